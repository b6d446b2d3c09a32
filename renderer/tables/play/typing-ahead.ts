// On an ordinary box a digit is a die or a tile, depending on what was entered before it. An entry
// shows only once it is stored, so the keys of a quick typist wait for that.
import { nextTick, onScopeDispose } from 'vue';

type KeyHandler = (event: KeyboardEvent) => boolean;

const entries = new Set<Promise<void>>();

/** Marks a request as one that later keys wait for. */
export function entering(request: Promise<void>): Promise<void> {
  entries.add(request);
  return request.finally(() => entries.delete(request));
}

export function useTypingAhead(handle: KeyHandler): KeyHandler {
  const waiting: KeyboardEvent[] = [];
  onScopeDispose(() => (waiting.length = 0));

  async function catchUp(): Promise<void> {
    while (waiting.length > 0) {
      await Promise.allSettled(entries);
      await nextTick();
      const event = waiting.shift();
      if (event) handle(event);
    }
  }

  return (event) => {
    if (entries.size === 0 && waiting.length === 0) return handle(event);
    if (waiting.push(event) === 1) void catchUp();
    return true;
  };
}
