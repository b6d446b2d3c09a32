import { isWindow, type Identity, type Role } from '../../api/roles.ts';
import { LIMITS } from '../../api/network-limits.ts';
import type { Cue } from '../../api/table-view.ts';
import { mayRead, type Topic, type Update, type Views } from '../../api/topics.ts';
import { Refusal } from '../../core/game/refusal.ts';

/** A window, or a browser under one pass. */
export type Caller<R extends Role = Role> = Identity<R> & {
  /** Where a browser is, for limits by address. None of those apply to this computer. */
  readonly address?: string;
  /** `json` is the update as text, made once for all its subscribers. */
  send(update: Update, json: string): void;
};

interface Audience {
  readonly callers: Set<Caller>;
  /** Each part of the view as it was last sent. Views travel as JSON, and compare quickest so. */
  readonly parts: Map<string, string>;
}

/** Holds the current views, and sends each subscriber only the parts that change. */
export class Topics {
  readonly #views = new Map<string, object>();
  readonly #audiences = new Map<string, Audience>();
  readonly #followed = new Map<Caller, Set<string>>();
  readonly #demands = new Map<string, (topic: string, wanted: boolean) => void>();

  view<T extends Topic>(topic: T): Views[T] | undefined {
    return this.#views.get(topic) as Views[T] | undefined;
  }

  isWanted(topic: Topic): boolean {
    return this.#audiences.has(topic);
  }

  /**
   * For views that are made only while somebody reads them. `listener` hears of each `kind:…` topic
   * just before its first subscriber is answered, and after its last has gone.
   */
  onDemand(kind: string, listener: (topic: string, wanted: boolean) => void): void {
    this.#demands.set(kind, listener);
  }

  subscribe(caller: Caller, topics: readonly string[]): void {
    const forbidden = topics.find((topic) => !mayRead(caller, topic));
    if (forbidden !== undefined) throw new Refusal(`This screen may not read ${forbidden}.`);
    const asked = new Set(topics);
    const followed = this.#followed.get(caller) ?? new Set();
    if (!isWindow(caller.role) && new Set([...followed, ...asked]).size > LIMITS.topics) {
      throw new Refusal(`A phone can follow ${LIMITS.topics} things at once, and no more.`);
    }
    this.#followed.set(caller, followed);
    for (const topic of asked) {
      if (!this.#audiences.has(topic)) this.#tellDemand(topic, true);
      const audience = this.#audiences.get(topic) ?? { callers: new Set(), parts: new Map() };
      this.#audiences.set(topic, audience);
      audience.callers.add(caller);
      followed.add(topic);
      const view = this.#views.get(topic);
      if (view) caller.send(...whole(topic as Topic, view, audience));
    }
  }

  /** Without `topics`, from all of them. */
  unsubscribe(caller: Caller, topics?: readonly string[]): void {
    const followed = this.#followed.get(caller);
    if (!followed) return;
    for (const topic of topics ?? [...followed]) {
      if (!followed.delete(topic)) continue;
      const callers = this.#audiences.get(topic)?.callers;
      if (!callers?.delete(caller) || callers.size > 0) continue;
      this.#audiences.delete(topic);
      this.#tellDemand(topic, false);
    }
    if (followed.size === 0) this.#followed.delete(caller);
  }

  /** `asJson` has any parts that are JSON already, since a large one is slow to write again. */
  publish<T extends Topic>(
    topic: T,
    view: Views[T],
    cues: readonly Cue[] = [],
    asJson?: ReadonlyMap<string, string>,
  ): void {
    const old = this.#views.get(topic) as Record<string, unknown> | undefined;
    this.#views.set(topic, view);
    const audience = this.#audiences.get(topic);
    if (!audience) return;
    if (!old) {
      tell(audience, ...whole(topic, view, audience));
      return;
    }
    const patch: Record<string, unknown> = {};
    const members: string[] = [];
    for (const [key, part] of Object.entries(view)) {
      if (part === old[key]) continue;
      const json = asJson?.get(key) ?? JSON.stringify(part ?? null);
      if (json === audience.parts.get(key)) continue;
      audience.parts.set(key, json);
      patch[key] = part;
      members.push(member(key, json));
    }
    if (cues.length > 0) {
      const json = message(topic, members, member('cues', JSON.stringify(cues)));
      tell(audience, { topic, patch, cues }, json);
    } else if (members.length > 0) tell(audience, { topic, patch }, message(topic, members));
  }

  withdraw(topic: Topic): void {
    const audience = this.#audiences.get(topic);
    if (!this.#views.delete(topic) || !audience) return;
    audience.parts.clear();
    const update = { topic, patch: null };
    tell(audience, update, JSON.stringify(update));
  }

  #tellDemand(topic: string, wanted: boolean): void {
    const [kind = ''] = topic.split(':', 1);
    this.#demands.get(kind)?.(topic, wanted);
  }
}

function tell({ callers }: Audience, update: Update, json: string): void {
  for (const caller of callers) caller.send(update, json);
}

function whole(topic: Topic, view: object, { parts }: Audience): [Update, string] {
  const members = Object.entries(view).map(([key, part]) => {
    const json = parts.get(key) ?? JSON.stringify(part ?? null);
    parts.set(key, json);
    return member(key, json);
  });
  return [{ topic, patch: view, whole: true }, message(topic, members, member('whole', 'true'))];
}

function member(key: string, json: string): string {
  return `${JSON.stringify(key)}:${json}`;
}

/** An `Update` as JSON, from parts that are JSON already. */
function message(topic: Topic, patch: readonly string[], ...rest: string[]): string {
  const members = [member('topic', JSON.stringify(topic)), `"patch":{${patch.join()}}`, ...rest];
  return `{${members.join()}}`;
}
