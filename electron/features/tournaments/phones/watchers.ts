// The views that phones are reading. Only those are made, and a few at a time.
import { setImmediate } from 'node:timers/promises';
import type { Topic, Views } from '../../../api/topics.ts';
import type { DrawView } from '../../../api/tournament-view.ts';
import { isExpected } from '../../common/expected-errors.ts';
import type { TournamentNeeds } from '../needs.ts';
import type { StoredDraw } from '../stored-draw.ts';
import { liveTableOf } from './views/live-table.ts';

/** How many views are sent before the boxes get their turn. */
const AT_A_TIME = 16;
/** Tables are looked at this often, so that a flip costs nothing, however many watch. */
const LOOK_MS = 200;
const TABLE = /^table:(\d+)$/;

export class Watchers {
  readonly #needs: Pick<TournamentNeeds, 'topics' | 'shell'>;
  readonly #id: string;
  readonly #draw: StoredDraw;
  /** By the end of its topic: what each view was last made from. */
  readonly #madeFrom = new Map<string, { draw?: DrawView; source?: unknown }>();
  #looking: NodeJS.Timeout | undefined;
  #isSending = false;

  constructor(needs: Pick<TournamentNeeds, 'topics' | 'shell'>, id: string, draw: StoredDraw) {
    this.#needs = needs;
    this.#id = id;
    this.#draw = draw;
  }

  add(part: string): void {
    this.#madeFrom.set(part, {});
    if (TABLE.test(part)) {
      this.#showTable(part);
      this.#looking ??= setInterval(() => this.#showTables(), LOOK_MS);
    } else this.refresh();
  }

  remove(part: string): void {
    this.#madeFrom.delete(part);
    this.#show(part, null);
  }

  stop(): void {
    clearInterval(this.#looking);
    for (const part of [...this.#madeFrom.keys()]) this.remove(part);
  }

  refresh(): void {
    if (this.#isSending) return;
    this.#isSending = true;
    this.#send().catch((error: unknown) => isExpected(error) || this.#needs.shell.logError(error));
  }

  async #send(): Promise<void> {
    try {
      // A phone asks for several views at once.
      await Promise.resolve();
      while (!this.#draw.engineIsBehind) {
        const draw = this.#draw.view;
        const due = [...this.#madeFrom].filter(
          ([part, made]) => made.draw !== draw && !TABLE.test(part),
        );
        if (due.length === 0) return;
        const parts = due.map(([part]) => part);
        const views = await this.#draw.engine.phoneViews(this.#id, parts, draw.season);
        let sent = 0;
        for (const [index, [part, made]] of due.entries()) {
          const json = views[index] ?? 'null';
          made.draw = draw;
          if (json === made.source || this.#madeFrom.get(part) !== made) continue;
          made.source = json;
          this.#show(part, JSON.parse(json) as object | null);
          if (++sent % AT_A_TIME === 0) await setImmediate();
        }
      }
    } finally {
      this.#isSending = false;
    }
  }

  #showTables(): void {
    const parts = [...this.#madeFrom.keys()].filter((part) => TABLE.test(part));
    for (const part of parts) this.#showTable(part);
    if (parts.length > 0) return;
    clearInterval(this.#looking);
    this.#looking = undefined;
  }

  #showTable(part: string): void {
    const draw = this.#draw.view;
    const table = draw.tables[Number(TABLE.exec(part)?.[1])];
    const source = table && this.#needs.topics.view(`table:${table.id}`);
    const made = this.#madeFrom.get(part);
    if (made?.draw === draw && made.source === source) return;
    this.#madeFrom.set(part, { draw, source });
    this.#show(part, table ? liveTableOf(draw, table, source) : null);
  }

  #show(part: string, view: object | null): void {
    const topic = `watch:${this.#id}:${part}` as Topic;
    if (view) this.#needs.topics.publish(topic, view as Views[Topic]);
    else this.#needs.topics.withdraw(topic);
  }
}
