import { isDeepStrictEqual } from 'node:util';
import type { DrawView, SeasonView } from '../../api/tournament-view.ts';
import type { Action } from '../../core/tournament/commands.ts';
import { nightAt, type Night } from '../../core/tournament/nights.ts';
import type { TournamentCommit } from '../../database/tournaments.ts';
import type { Calls, Thread } from '../../workers/thread.ts';
import type { EngineApi } from './engine-worker.ts';
import type { DrawChange, TableAssignment } from './engine.ts';
import type { TournamentNeeds } from './needs.ts';

type DrawNeeds = Pick<TournamentNeeds, 'storage' | 'topics' | 'players'>;

/** One tournament's stored log, and the engine's view of it. Its calls must not overlap. */
export class StoredDraw {
  /** Empty until the first `catchUp`. */
  view = { season: null } as DrawView;
  assignments: readonly TableAssignment[] = [];

  readonly #needs: DrawNeeds;
  readonly #thread: Thread<EngineApi>;
  readonly #id: string;
  /** How many times the engine's thread had crashed when it read the log. */
  #crashesAtRead: number | null = null;
  #stopped = false;
  /** The date that the engine was last told, and the night whose fixtures it is calling. */
  #today: Night | null = null;
  #night: Night | null = null;

  constructor(needs: DrawNeeds, engine: Thread<EngineApi>, id: string) {
    this.#needs = needs;
    this.#thread = engine;
    this.#id = id;
  }

  get engine(): Calls<EngineApi> {
    return this.#thread.calls;
  }

  get engineIsBehind(): boolean {
    return this.#crashesAtRead !== this.#thread.crashes;
  }

  /** Has the engine read the log: at first, and again after a crash of its thread. */
  async catchUp(): Promise<void> {
    if (!this.engineIsBehind) return;
    const stored = await this.#needs.storage.writer.loadTournament(this.#id);
    const { crashes } = this.#thread;
    this.#today = nightAt(Date.now());
    this.#show(await this.engine.open(this.#id, stored, this.#today));
    this.#crashesAtRead = crashes;
  }

  /** Keeps a league's date up to the clock. True if the night that it is calling has gone. */
  async followClock(): Promise<boolean> {
    await this.catchUp();
    const today = nightAt(Date.now());
    if (today !== this.#today) {
      this.#show(await this.engine.setToday(this.#id, today));
      this.#today = today;
    }
    return this.#night !== null && this.#night !== today;
  }

  /** Stores the action, with the official results that it changes, in one transaction. */
  async record(
    action: Action,
    facts: Pick<TournamentCommit, 'running' | 'simulated'>,
  ): Promise<void> {
    const { storage, players } = this.#needs;
    await this.catchUp();
    const proposal = await this.engine.propose(this.#id, action);
    if (this.#stopped) return;
    await storage.writer.commitTournament({
      ...proposal,
      ...facts,
      id: this.#id,
      from: this.view.revision,
      at: Date.now(),
    });
    try {
      if (proposal.entered) await players.reload();
    } finally {
      await this.#commit();
    }
    if (proposal.entered || proposal.rulings.length > 0) storage.emit('records');
  }

  async showNewNames(): Promise<void> {
    await this.catchUp();
    const people = await this.#needs.storage.writer.tournamentPeople(this.#id);
    this.#show(await this.engine.rename(this.#id, people));
  }

  showSeason(season: SeasonView | null): void {
    if (!isDeepStrictEqual(season, this.view.season)) this.#publish({ season });
  }

  /** Nothing more is written or shown. */
  stop(): void {
    this.#stopped = true;
    this.#needs.topics.withdraw(`draw:${this.#id}`);
  }

  async #commit(): Promise<void> {
    try {
      this.#show(await this.engine.commit(this.#id));
    } catch (error) {
      // The engine crashed, but the command is on disk, so reading the log again applies it.
      if (!this.engineIsBehind) throw error;
      await this.catchUp();
    }
  }

  #show({ parts, assignments, night }: DrawChange): void {
    this.assignments = assignments;
    this.#night = night;
    const parsed = [...parts].map(([key, json]): [string, unknown] => [key, JSON.parse(json)]);
    this.#publish(Object.fromEntries(parsed) as Partial<DrawView>, parts);
  }

  #publish(parts: Partial<DrawView>, asJson?: DrawChange['parts']): void {
    this.view = { ...this.view, ...parts } as DrawView;
    if (!this.#stopped) this.#needs.topics.publish(`draw:${this.#id}`, this.view, [], asJson);
  }
}
