import type { TableNote } from '../../api/tournament-view.ts';
import { Refusal } from '../../core/game/refusal.ts';
import { canMoveTo, type StoredGame } from '../../core/game/stored-game.ts';
import { fullBox } from '../../core/game/tiles.ts';
import { openOnBox } from '../../core/referee/state.ts';
import type { TableReport } from '../../core/tournament/commands.ts';
import { gameIdFrom } from '../../database/game-id.ts';
import type { NewGame, Table } from '../tables/table.ts';
import type { TableAssignment } from './engine.ts';

/** How long a finished game stays at its table, unless the players raise the tiles sooner. */
const RESULT_SHOWN_MS = 10_000;
const QUIET_MS = 3 * 60_000;

/** One table of a tournament: the game that it should have, and what it has to report. */
export class TournamentTable {
  readonly table: Table;
  assignment: TableAssignment | null = null;
  problem: string | null = null;

  readonly #onNews: () => void;
  /** What was last seen of the table, so that a mere flip is no news. */
  #state = '';
  /** The game that was put on the table from here. */
  #seated: string | null = null;

  #timeline: unknown = null;
  #timer: NodeJS.Timeout | undefined;
  #quiet = false;
  #resultSeen = false;
  #tilesWereDown = false;
  #excused = new Set<number>();

  constructor(table: Table, onNews: () => void) {
    this.table = table;
    this.#onNews = onNews;
    table.on('box', ({ frames }) => frames?.on('address', onNews));
    table.on('change', () => this.#watch());
  }

  get note(): TableNote {
    return { problem: this.problem, quiet: this.#quiet };
  }

  get gameId(): string | null {
    return this.table.live?.header.id ?? null;
  }

  /**
   * The id of a game that has not begun follows from the draw. So a first roll that reached the
   * disk is found again, even if the crash came before the draw heard of it.
   */
  get wantedId(): string | null {
    const { assignment } = this;
    if (!assignment || assignment.game) return assignment?.game ?? null;
    const { box, tournament } = this.table;
    return (
      box.source &&
      gameIdFrom(`${tournament?.id ?? ''} ${box.source === 'simulated'} ${assignment.ticket}`)
    );
  }

  /** Restoring a backup takes every game off its table, and none may be put back meanwhile. */
  get needsAnotherGame(): boolean {
    const wanted = this.wantedId;
    return this.gameId !== wanted && (wanted === null || wanted !== this.#seated);
  }

  /** Nothing has ever been played in the game that is on the table. */
  get isUntouched(): boolean {
    const timeline = this.table.live?.referee.timeline;
    return timeline?.done === null && timeline.undone === null;
  }

  get isOver(): boolean {
    return this.table.shown?.referee.timeline.game.phase.kind === 'over';
  }

  /** Null while it is too soon to say. */
  get boxDown(): boolean | null {
    const { source, view } = this.table.box;
    const phase = source ? view.phase : 'trouble';
    return phase === 'connecting' ? null : phase === 'trouble';
  }

  /** What the draw has yet to hear. It hears only of play that is on disk. */
  get report(): TableReport | null {
    const { assignment } = this;
    const { shown, live, recorder } = this.table;
    if (!assignment || !shown || shown.header.id !== this.wantedId || recorder.trouble) return null;
    const { timeline } = shown.referee;
    const named = { match: assignment.match, id: shown.header.id };
    if (!assignment.game) return timeline.done ? { type: 'game-begun', ...named } : null;
    const stands = this.#resultSeen && live?.referee.timeline === timeline;
    return stands ? { type: 'game-over', ...named, game: timeline.game } : null;
  }

  takeResult(): void {
    if (!this.isOver) throw new Refusal(`No finished game is waiting at ${this.table.name}.`);
    this.#resultSeen = true;
  }

  /** Puts the wanted game on the table: as it is stored, or else new. */
  seat(game: Required<Omit<NewGame, 'practice'>>, stored: StoredGame | null): void {
    const { table } = this;
    if (stored && !canMoveTo(stored.game, table.box.source)) {
      const simulated = stored.game.source === 'simulated';
      throw new Refusal(
        `This game began on a ${simulated ? 'simulated' : 'real'} box. Move it to one, or start it afresh.`,
      );
    }
    if (stored) table.resume(stored);
    else table.start(game);
    this.#seated = game.id;
    this.#excused = new Set();
  }

  clear(): void {
    this.#seated = null;
    if (this.gameId) this.table.clear();
  }

  /** Once each, so that the scorer can still undo past it. */
  excuseLeavers(): void {
    const { table } = this;
    if (this.gameId !== this.wantedId) return;
    for (const player of this.assignment?.away ?? []) {
      const status = table.live?.referee.timeline.game.players[player]?.status;
      if (!table.playing || status !== 'in' || this.#excused.has(player)) continue;
      this.#excused.add(player);
      table.command({ type: 'play', play: { type: 'leave', player } });
    }
  }

  /** What one table cannot do shows at that table, and stops no other. */
  async noteRefusal(work: () => Promise<unknown>): Promise<void> {
    try {
      await work();
      this.problem = null;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.problem = error.message;
    }
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #watch(): void {
    const { shown, box, recorder } = this.table;

    const timeline = shown?.referee.timeline ?? null;
    if (timeline !== this.#timeline) {
      this.#timeline = timeline;
      this.#restartClock();
    }
    if (shown && this.isOver) {
      const allUp = openOnBox(shown.referee) === fullBox(shown.header.setup.rules.tiles);
      this.#resultSeen ||= allUp && this.#tilesWereDown;
      this.#tilesWereDown = !allUp;
    }
    const state = JSON.stringify([
      [box.choice, box.frames?.hello?.id, this.boxDown, recorder.trouble],
      [shown?.header.id, !timeline?.done, this.#resultSeen, this.#quiet],
    ]);
    if (state === this.#state) return;
    this.#state = state;
    this.#onNews();
  }

  #restartClock(): void {
    clearTimeout(this.#timer);
    this.#quiet = this.#resultSeen = this.#tilesWereDown = false;
    if (!this.table.shown) return;
    const over = this.isOver;
    this.#timer = setTimeout(
      () => {
        if (over) this.#resultSeen = true;
        // An ordinary box has no way to show that it is being played on.
        else this.#quiet = this.table.box.reading?.tiles !== null;
        this.#watch();
      },
      over ? RESULT_SHOWN_MS : QUIET_MS,
    );
  }
}
