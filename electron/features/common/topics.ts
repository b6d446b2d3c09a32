import type { Role } from '../../api/call.ts';
import type { Cue } from '../../api/table-view.ts';
import { mayRead, visibleTo, type Topic, type Update, type Views } from '../../api/topics.ts';
import { Refusal } from '../../core/game/refusal.ts';

/** A window, or the phones. */
export interface Caller {
  readonly role: Role;
  send(update: Update): void;
}

/** Holds the current views, and sends each subscriber only the parts that change. */
export class Topics {
  readonly #views = new Map<string, object>();
  readonly #subscribers = new Map<string, Set<Caller>>();

  view<T extends Topic>(topic: T): Views[T] | undefined {
    return this.#views.get(topic) as Views[T] | undefined;
  }

  /** The whole of each view that there is, as the role may see it. */
  current(role: Role, topics: readonly string[]): Update[] {
    return topics.flatMap((topic) => {
      const patch = this.#views.get(topic);
      return patch ? visibleTo(role, { topic: topic as Topic, patch, whole: true }) : [];
    });
  }

  subscribe(caller: Caller, topics: readonly string[]): void {
    const forbidden = topics.find((topic) => !mayRead(caller.role, topic));
    if (forbidden !== undefined) throw new Refusal(`This screen may not read ${forbidden}.`);
    for (const topic of topics) {
      this.#subscribers.set(topic, (this.#subscribers.get(topic) ?? new Set()).add(caller));
    }
    for (const update of this.current(caller.role, topics)) caller.send(update);
  }

  /** Without `topics`, from all of them. */
  unsubscribe(caller: Caller, topics: readonly string[] = [...this.#subscribers.keys()]): void {
    for (const topic of topics) {
      const callers = this.#subscribers.get(topic);
      if (callers?.delete(caller) && callers.size === 0) this.#subscribers.delete(topic);
    }
  }

  publish<T extends Topic>(topic: T, view: Views[T], cues: readonly Cue[] = []): void {
    const old = this.#views.get(topic) as Record<string, unknown> | undefined;
    this.#views.set(topic, view);
    if (!this.#subscribers.has(topic)) return;
    if (!old) {
      this.#send({ topic, patch: view, whole: true });
      return;
    }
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
    for (const caller of this.#subscribers.get(update.topic) ?? []) {
      caller.send(visibleTo(caller.role, update));
    }
  }
}
