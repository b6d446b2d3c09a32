import { randomUUID } from 'node:crypto';
import type { OpenTournament } from '../../api/tournament-view.ts';
import { nameKey } from '../../core/game/players.ts';
import { Refusal } from '../../core/game/refusal.ts';
import type { Action, CheckedCommand } from '../../core/tournament/commands.ts';
import { identify, repeatedEntries } from '../../core/tournament/identify.ts';
import type { Consequences } from '../../core/tournament/views/types.ts';
import { JobQueue } from '../../workers/job-queue.ts';
import type { Calls } from '../../workers/thread.ts';
import { isExpected } from '../common/expected-errors.ts';
import {
  checkMove,
  checkTable,
  hasNothingToMove,
  interrupts,
  isSimulated,
} from './command-checks.ts';
import type { StoredDraw } from './stored-draw.ts';
import type { EngineApi } from './engine-worker.ts';
import type { TournamentNeeds } from './needs.ts';
import { TournamentPhones } from './phones/tournament-phones.ts';
import type { Act } from './phones/turn.ts';
import { withRulesName } from './rules-name.ts';
import type { Activity } from './activity.ts';
import { TableAssigner } from './table-assigner.ts';
import type { Unwired } from './table-boxes.ts';
import type { TournamentTable } from './tournament-table.ts';

const RETRY_MS = 1000;
/** A timer set for the morning would be wrong after a sleep, or a change of the clock or its zone. */
const CLOCK_CHECK_MS = 60_000;
const SETS_OUT_TABLES: readonly Action['type'][] = ['start', 'start-night'];

/** An open tournament. Its changes are made one at a time, and show only once they are on disk. */
export class RunningTournament {
  readonly id: string;
  readonly draw: StoredDraw;
  readonly tables: TableAssigner;
  readonly phones: TournamentPhones;
  stopped = false;

  readonly #needs: TournamentNeeds;
  readonly #activity: Activity;
  readonly #onChange: () => void;
  readonly #jobs = new JobQueue();
  #syncIsDue = false;
  #nextSync: NodeJS.Timeout | undefined;

  constructor(
    needs: TournamentNeeds,
    id: string,
    draw: StoredDraw,
    activity: Activity,
    onChange: () => void,
  ) {
    this.id = id;
    this.draw = draw;
    this.#needs = needs;
    this.#activity = activity;
    this.#onChange = onChange;
    this.tables = new TableAssigner(needs, id, () => this.#syncSoon());
    this.phones = new TournamentPhones(needs, id, draw, this.tables);
  }

  /** It is only being looked at, so it can be stopped and opened again with nothing lost. */
  get idle(): boolean {
    return !this.#inPlay && this.tables.all.length === 0 && !this.#jobs.busy;
  }

  get outline(): OpenTournament {
    const { settings, phase, tables, league } = this.draw.view;
    return {
      id: this.id,
      name: settings.name,
      phase,
      putAway: !this.#activity.running || league?.playing === false,
      tables: tables.map(({ id }) => id),
    };
  }

  /** Sets up its tables, unless it has been put away, and publishes its views. */
  open(): Promise<void> {
    return this.#enqueue(() => undefined);
  }

  /** For queries, which do not wait behind commands. */
  async engine(): Promise<Calls<EngineApi>> {
    if (this.draw.engineIsBehind) await this.#enqueue(() => this.draw.catchUp());
    return this.draw.engine;
  }

  carryOn(): Promise<void> {
    return this.#command(() => this.#activity.run());
  }

  async preview(command: CheckedCommand): Promise<Consequences> {
    const engine = await this.engine();
    const entries = command.type === 'enter' ? command.entrants : [];
    const repeated = [...repeatedEntries(entries, this.draw.view.entrants).values()];
    const action = this.#toAction(
      command.type === 'enter' ? { ...command, repeats: command.repeats ?? 'skip' } : command,
    );
    return { ...(await engine.preview(this.id, action)), repeated };
  }

  act(command: CheckedCommand): Promise<void> {
    return this.#command(() => this.#act(command));
  }

  /** For work that reads the draw and then changes it, with no other change in between. */
  inTurn<Result>(work: (act: Act) => Promise<Result>): Promise<Result> {
    return this.#command(() => work((command) => this.#act(command)));
  }

  addTable(): Promise<void> {
    return this.#command(() => {
      const taken = this.draw.view.tables.map(({ name }) => nameKey(name));
      let number = taken.length + 1;
      while (taken.includes(`table ${number}`)) number++;
      return this.#record({ type: 'name-table', table: randomUUID(), name: `Table ${number}` });
    });
  }

  setBox(table: string, choice: Unwired): Promise<void> {
    return this.#command(() => this.tables.setBox(table, choice));
  }

  takeResult(table: string): Promise<void> {
    return this.#command(() => this.tables.get(table).takeResult());
  }

  showNewNames(): Promise<void> {
    return this.#enqueue(() => this.draw.showNewNames());
  }

  /** Frees the tables. It is refused while any of their play is unsaved. */
  putAway(): Promise<void> {
    return this.#command(async () => {
      await this.#takeResults(this.tables.all);
      await this.tables.arrange(this.draw, false);
      this.#activity.putAway();
      this.stop();
      await this.#activity.save();
    });
  }

  /** Resolves once the work in hand is done. Afterwards it catches up with what the tables did. */
  pauseUntil(ended: Promise<void>): Promise<void> {
    const drained = this.#jobs.settled();
    void this.#jobs.add(() => ended.then(() => this.#sync()));
    return drained;
  }

  /** Writes nothing more. What the tables had yet to report is found when it is next opened. */
  stop(): void {
    this.stopped = true;
    clearTimeout(this.#nextSync);
    this.tables.stop();
    this.draw.stop();
    this.phones.stop();
    this.#needs.topics.withdraw(`desk:${this.id}`);
  }

  get #inPlay(): boolean {
    const { phase, league } = this.draw.view;
    return this.#activity.running && phase !== 'finished' && league?.playing !== false;
  }

  async #act(command: CheckedCommand): Promise<void> {
    // The command applies to the games as they stand now, so the draw hears of them first.
    await this.#followClock();
    await this.#takeReports();
    const action = this.#toAction(command);
    const interrupted = this.tables.all.filter((table) => interrupts(action, table));
    await this.#takeResults(interrupted);
    if (interrupted.length > 0 && hasNothingToMove(action, this.draw.assignments)) return;
    checkTable(action, this.draw.view);
    if (this.#activity.running) checkMove(action, this.tables);
    await this.#record(action);
    if (SETS_OUT_TABLES.includes(action.type)) this.#activity.run();
  }

  #toAction(command: CheckedCommand): Action {
    const { players, savedRules } = this.#needs;
    const { entrants, settings } = this.draw.view;
    if (command.type !== 'configure') return identify(command, entrants, players);
    return { ...command, settings: withRulesName(command.settings, savedRules, settings) };
  }

  /** Enters the finished games that are still showing at these tables. */
  async #takeResults(tables: readonly TournamentTable[]): Promise<void> {
    if (tables.length === 0) return;
    if (!(await this.tables.flush(tables))) {
      throw new Refusal('The latest play is not saved yet. Mend that first.');
    }
    for (const table of tables) if (table.isOver) table.takeResult();
    await this.#takeReports();
  }

  async #command<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    this.#needs.storage.requireSettled();
    return this.#enqueue(work);
  }

  #enqueue<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    return this.#jobs.add(async () => {
      if (this.stopped) throw new Refusal('That tournament has been put away. Open it again.');
      try {
        return await work();
      } finally {
        await this.#sync();
      }
    });
  }

  #syncSoon(): void {
    if (this.#syncIsDue) return;
    this.#syncIsDue = true;
    void this.#jobs.add(() => {
      this.#syncIsDue = false;
      return this.#sync();
    });
  }

  /** Brings the draw and the tables into step. It is safe to repeat after a failure or a crash. */
  async #sync(): Promise<void> {
    if (this.stopped) return;
    clearTimeout(this.#nextSync);
    try {
      await this.#followClock();
      await this.#arrange();
      await this.#takeReports();
      await this.tables.boxes.review(this.tables.all.map(({ table }) => table));
      await this.#activity.save();
      await this.phones.review();
      this.#publishDesk(null);
    } catch (error) {
      if (!isExpected(error)) this.#needs.shell.logError(error);
      this.#publishDesk((error as Error).message);
    }
  }

  #publishDesk(unsaved: string | null): void {
    if (this.stopped) return;
    if (unsaved || this.draw.view.league) {
      this.#nextSync = setTimeout(() => this.#syncSoon(), unsaved ? RETRY_MS : CLOCK_CHECK_MS);
    }
    const notes = Object.fromEntries(this.tables.all.map(({ table, note }) => [table.id, note]));
    const desk = {
      putAway: !this.#activity.running,
      unsaved,
      notes,
    };
    this.#needs.topics.publish(`desk:${this.id}`, desk);
    this.phones.publish();
    this.#onChange();
  }

  /** A league night that nobody ended is over by the morning, and gives its boxes back. */
  async #followClock(): Promise<void> {
    if (!(await this.draw.followClock())) return;
    await this.#takeResults(this.tables.all);
    await this.#record({ type: 'end-night' });
    await this.#arrange();
  }

  async #arrange(): Promise<void> {
    if (!this.stopped) await this.tables.arrange(this.draw, this.#inPlay);
  }

  async #reportBoxes(): Promise<void> {
    for (const { table, boxDown: down } of this.tables.all) {
      const known = this.draw.view.tables.find(({ id }) => id === table.id);
      if (down === null || !known || known.boxDown === down || this.stopped) continue;
      await this.#record({ type: 'box-down', table: table.id, down });
      await this.#arrange();
    }
  }

  async #takeReports(): Promise<void> {
    await this.#reportBoxes();
    for (const table of this.tables.all) {
      // A game can have both begun and ended since the last report.
      while (!this.stopped) {
        const { report } = table;
        if (!report) break;
        await table.catchRefusal(() => this.#record(report));
        if (table.problem) break;
        await this.#arrange();
      }
    }
  }

  async #record(action: Action): Promise<void> {
    await this.draw.record(action, {
      running: this.#activity.running || SETS_OUT_TABLES.includes(action.type),
      simulated: isSimulated(action, this.draw.view, this.tables.boxes),
    });
  }
}
