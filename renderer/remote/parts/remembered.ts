import { customRef, type Ref } from 'vue';

/** Text that outlasts a reload. A browser that refuses storage keeps it only until then. */
export function remembered(name: string): Ref<string> {
  const key = `shutbox.${name}`;
  let text = '';
  try {
    text = localStorage.getItem(key) ?? '';
  } catch {
    // Safari throws when cookies are blocked.
  }
  return customRef((track, trigger) => ({
    get() {
      track();
      return text;
    },
    set(next) {
      text = next;
      trigger();
      try {
        localStorage.setItem(key, next);
      } catch {
        // As above.
      }
    },
  }));
}
