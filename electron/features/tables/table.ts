import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import { isWired, lastBox } from '../../api/box-ids.ts';
import type { BoxChoice } from '../../api/schemas.ts';
import type { TableView } from '../../api/table-view.ts';
import type { Random } from '../../core/game/dice.ts';
import { Refusal } from '../../core/game/refusal.ts';
import type { Setup } from '../../core/game/setup.ts';
import { fullBox, MAX_TILE, NO_TILES, type Tiles } from '../../core/game/tiles.ts';
import type { Command } from '../../core/referee/commands.ts';
import { judge, type Input } from '../../core/referee/referee.ts';
import type { Announcement } from '../../core/referee/judging.ts';
import { afterEvent, openOnBox } from '../../core/referee/state.ts';
import { moveInHand } from '../../core/referee/verdict.ts';
import type { GameHeader, StoredGame } from '../../database/queries.ts';
import { resultOf } from '../../core/game/result.ts';
import { Recorder, type Entry, type Journal } from './recorder.ts';
import { addHappening, sittingOf, storedGameOf, type Sitting } from './game-in-play.ts';
import { requirePlayableOn, sourceOf, TableBox } from '../../devices/link/linked-box.ts';
import { tooFewTiles, wrongBox } from './views/box.ts';
import { lampFor } from './views/lamp.ts';
import { TableViewer } from './views/table.ts';

/** The state of a table, and what the referee said on the way there. */
interface Moment {
  readonly sitting: Sitting | null;
  readonly calls: readonly Announcement[];
}

export interface TableOptions {
  readonly id: string;
  readonly name: string;
  readonly journal: Journal;
  /** Throws a Refusal while no game may be put on the table. */
  readonly admit?: () => void;
  readonly random: Random;
}

export type GameOptions = Partial<Pick<GameHeader, 'id' | 'practice' | 'tournament'>>;

/** A box, a game and a referee. `change` tells of nothing that is not yet on disk. */
export class Table extends EventEmitter<{ change: [view: TableView, calls: readonly Announcement[]] }> {
  readonly id: string;
  name: string;
  box: TableBox;
  /** As the referee knows it. This runs ahead of `shown` while a write is under way. */
  live: Sitting | null = null;
  shown: Sitting | null = null;
  readonly recorder: Recorder<Moment>;
  readonly admit: TableOptions['admit'];

  readonly #random: Random;
  readonly #viewer = new TableViewer();
  /** The box that this game is being played on. Another on the same port is not listened to. */
  #boxId: string | null = null;

  constructor({ id, name, journal, admit, random }: TableOptions) {
    super();
    this.id = id;
    this.name = name;
    this.#random = random;
    this.admit = admit;
    this.box = new TableBox({ kind: 'none' }, random, () => undefined);
    this.recorder = new Recorder(journal, {
      onRelease: (moments) => this.#show(moments),
      onTrouble: () => this.refresh(),
    });
  }

  get view(): TableView {
    return this.#viewer.view(this);
  }

  /** Whether a game is on, and not yet over. */
  get playing(): boolean {
    return this.live !== null && this.live.referee.timeline.game.phase.kind !== 'over';
  }

  /** Why the box that answers cannot be used for this game, if it cannot. */
  get misfit(): string | null {
    const { box, live } = this;
    if (!live) return null;
    const own = this.playing ? this.#boxId : null;
    return wrongBox(box, own) ?? tooFewTiles(box, live.header.setup.rules.tiles);
  }

  /** Changes the box, in the middle of a game if need be. */
  async connect(choice: BoxChoice): Promise<void> {
    if (this.live && this.playing) requirePlayableOn(this.live.header, choice);
    this.#boxId = null;
    if (isDeepStrictEqual(choice, this.box.choice)) {
      this.#hearBox();
      return;
    }
    const old = this.box;
    this.box = new TableBox(choice, this.#random, () => this.#hearBox());
    this.lineUp(this.live ? moveInHand(this.live.referee) : NO_TILES);
    this.#hearBox();
    await old.close();
  }

  start(setup: Setup, options: GameOptions = {}): void {
    const source = sourceOf(this.box.choice);
    if (!source) throw new Refusal('Choose a box first.');
    const { id = randomUUID(), practice = false, tournament = null } = options;
    const game = { id, setup, source, practice, tournament, startedAt: Date.now() };
    this.resume({ game, events: [], times: [] });
  }

  resume(stored: StoredGame): void {
    this.admit?.();
    const { game: header, events } = stored;
    const problem = tooFewTiles(this.box, header.setup.rules.tiles);
    if (problem) throw new Refusal(problem);

    // A box on the screen does not outlast its table, although a seeded one has the same id again.
    const sitting = sittingOf(isWired(lastBox(events)) ? stored : { ...stored, boxMovedOn: true });
    if (this.live?.header.id !== header.id) this.#leaveBox();
    this.#boxId = null;
    this.live = sitting;
    // With a reading at hand, the first thing to show and to store is the verdict on it.
    if (!this.box.reading) {
      this.recorder.add({ sitting, calls: [] }, events.length > 0 ? null : entryFor(sitting, []));
    }
    this.lineUp();
    this.#hearBox();
  }

  /** Takes the game off the table. If it is unfinished it stays stored. */
  clear(): void {
    this.#leaveBox();
    this.lift();
  }

  /** Takes the game off for a moment, in which its box's rolls are still its own. */
  lift(): void {
    this.live = null;
    this.recorder.add({ sitting: null, calls: [] }, null);
  }

  /** Makes sure that a store which has been opened anew has the game. */
  saveAgain({ replaces }: Pick<Entry, 'replaces'>): void {
    const sitting = this.live;
    if (sitting) this.recorder.add({ sitting, calls: [] }, { ...entryFor(sitting, []), replaces });
  }

  command(command: Command): void {
    if (!this.live) throw new Refusal('There is no game at this table.');
    requirePlayableOn(this.live.header, this.box.choice);
    this.#judge(this.live, command);
    if (this.live.referee.handover && command.type !== 'typed-roll') this.lineUp();
  }

  /** Puts a simulated box's tiles where the game has them. A wooden one needs hands. */
  lineUp(alsoDown: Tiles = NO_TILES): void {
    if (!this.live || !this.playing) return;
    const { timeline, bound } = this.live.referee;
    const { rules, phase } = timeline.game;
    const down = phase.kind === 'turn' ? (fullBox(rules.tiles) & ~phase.open) | bound : NO_TILES;
    this.box.rig?.box.setTiles(fullBox(MAX_TILE) & ~(down | alsoDown));
  }

  /** Tells the listeners of a change that the referee had no part in. */
  refresh(): void {
    this.#show([]);
  }

  async close(): Promise<void> {
    await this.box.close();
    await this.recorder.stop();
  }

  /** What is rolled in a wooden box while its game is off the table is somebody else's. */
  #leaveBox(): void {
    const { live } = this;
    if (!live || !this.playing || !isWired(live.referee.seen?.box)) return;
    const event = { type: 'left-box' } as const;
    const referee = afterEvent(live.referee, event);
    const change = { event, before: live.referee.timeline, after: referee.timeline };
    const sitting = { ...live, referee, latest: addHappening(live.latest, change, Date.now()) };
    this.recorder.add({ sitting, calls: [] }, entryFor(sitting, [event]));
  }

  #hearBox(): void {
    const { live, box } = this;
    const reading = this.misfit ? null : box.reading;
    if (live && reading) {
      this.#boxId = reading.box.id;
      this.#judge(live, { type: 'reading', ...reading });
    } else if (live?.referee.contact && (!box.hello || this.misfit)) {
      this.#judge(live, { type: 'link-down' });
    } else {
      this.refresh();
    }
  }

  #judge(before: Sitting, input: Input): void {
    const { referee, calls } = judge(before.referee, input, performance.now(), this.#random);
    const events = calls.filter((call) => call.type === 'event');
    const latest = events.reduce(
      (last, call) => addHappening(last, call, Date.now()),
      before.latest,
    );
    const sitting = { header: before.header, referee, latest };
    this.live = sitting;

    if (calls.length === 0 && this.recorder.holding) {
      this.recorder.amendLast((moment) => ({ ...moment, sitting }));
    } else {
      const entry =
        events.length > 0
          ? entryFor(
              sitting,
              events.map(({ event }) => event),
            )
          : null;
      this.recorder.add({ sitting, calls }, entry);
    }
    // The tiles show at once, even when the verdict on them has to wait for the disk.
    if (this.recorder.holding && openOnBox(referee) !== openOnBox(before.referee)) this.refresh();
    if (events.length > 0) setImmediate(() => this.#viewer.prepare(sitting));
    const turnChanged = referee.handover && referee.timeline !== before.referee.timeline;
    if (turnChanged && this.box.choice.kind === 'plain') this.lineUp();
  }

  #show(moments: readonly Moment[]): void {
    const last = moments.at(-1);
    if (last) this.shown = last.sitting;
    this.emit(
      'change',
      this.view,
      moments.flatMap(({ calls }) => calls),
    );
    this.box.link?.show(...lampFor(this.shown?.referee));
  }
}

function entryFor(sitting: Sitting, events: Entry['events']): Entry {
  const { header: game, referee, latest } = sitting;
  const from = (latest?.count ?? 0) - events.length;
  const result = resultOf(referee.timeline.game);
  return { game, from, at: Date.now(), events, result, whole: () => storedGameOf(sitting) };
}
