import { shallowRef, watch, type Ref } from 'vue';

/** False until `source`'s latest value has been on screen, so that slow extras don't hold it up. */
export function useAfterPaint(source: () => unknown): Readonly<Ref<boolean>> {
  const painted = shallowRef(false);
  watch(
    source,
    (_now, _before, onCleanup) => {
      painted.value = false;
      const request = requestIdleCallback(() => (painted.value = true), { timeout: 100 });
      onCleanup(() => cancelIdleCallback(request));
    },
    { immediate: true },
  );
  return painted;
}
