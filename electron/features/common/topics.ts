import type { Topic, Update, Views } from '../../api/contract.ts';
import type { Cue } from '../../api/table-view.ts';

/** Holds the current views, and tells its listeners only the parts that change. */
export class Broadcaster {
  readonly #views = new Map<Topic, object>();
  readonly #listeners = new Set<(update: Update) => void>();

  snapshot(): Record<string, object> {
    return Object.fromEntries(this.#views);
  }

  /** Returns the function that ends the subscription. */
  subscribe(listener: (update: Update) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  publish<T extends Topic>(topic: T, view: Views[T], cues: readonly Cue[] = []): void {
    const old = (this.#views.get(topic) ?? {}) as Record<string, unknown>;
    this.#views.set(topic, view);
    // Views travel as JSON, and that is also the quickest way to compare them.
    const changed = Object.entries(view).filter(
      ([key, part]) => part !== old[key] && JSON.stringify(part) !== JSON.stringify(old[key]),
    );
    if (changed.length === 0 && cues.length === 0) return;
    this.#send({ topic, patch: Object.fromEntries(changed), ...(cues.length > 0 && { cues }) });
  }

  withdraw(topic: Topic): void {
    if (this.#views.delete(topic)) this.#send({ topic, patch: null });
  }

  #send(update: Update): void {
    for (const listener of this.#listeners) listener(update);
  }
}
