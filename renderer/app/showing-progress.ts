import { createApp, watch, type App } from 'vue';
import type { Views } from '../../electron/api/topics.ts';
import OpeningScreen from './OpeningScreen.vue';
import { views } from './views.ts';

/** Waits for the data to open. Should it need an upgrade or a repair first, the page shows the progress. */
export async function showingProgress(opening: Promise<void>): Promise<void> {
  const arrived: Partial<Views> = views;
  let screen: App | undefined;
  const stop = watch(
    () => Boolean(arrived.storage?.progress),
    () => {
      screen = createApp(OpeningScreen);
      screen.mount('#app');
    },
    { once: true },
  );
  await opening;
  stop();
  screen?.unmount();
}
