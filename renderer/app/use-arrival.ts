import { watch, watchEffect } from 'vue';
import { useRoute } from 'vue-router';

/** Names the window after its screen, and starts the keyboard at the top of a new one. */
export function useArrival(): void {
  const route = useRoute();

  watchEffect(() => {
    const name = route.meta.title ?? route.meta.section;
    document.title = name && route.path !== '/' ? `${name} · Shutbox` : 'Shutbox';
  });

  watch(
    () => route.fullPath,
    () => {
      const main = document.querySelector('main');
      if (!main || main.contains(document.activeElement)) return;
      main.tabIndex = -1;
      main.focus({ preventScroll: true });
    },
    { flush: 'post' },
  );
}
