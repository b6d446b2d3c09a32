import { createApp, watch, type App } from 'vue';
import type { Views } from '../../electron/api/topics.ts';
import UpgradeScreen from './UpgradeScreen.vue';
import { views } from './views.ts';

/** Waits for the data to open. Should it need an upgrade first, the page shows the progress. */
export async function showingUpgrade(opening: Promise<void>): Promise<void> {
  const arrived: Partial<Views> = views;
  let screen: App | undefined;
  const stop = watch(
    () => typeof arrived.storage?.upgrade === 'number',
    () => {
      screen = createApp(UpgradeScreen);
      screen.mount('#app');
    },
    { once: true },
  );
  await opening;
  stop();
  screen?.unmount();
}
