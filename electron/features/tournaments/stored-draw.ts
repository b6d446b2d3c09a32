import type { DrawView } from '../../api/tournament-view.ts';
import type { Action } from '../../core/tournament/commands.ts';
import type { TournamentCommit } from '../../database/tournaments.ts';
import type { Calls, Thread } from '../../workers/thread.ts';
import type { EngineApi } from './engine-worker.ts';
import type { DrawChange, TableAssignment } from './engine.ts';
import type { TournamentNeeds } from './needs.ts';

type DrawNeeds = Pick<TournamentNeeds, 'storage' | 'topics' | 'players'>;

/** One tournament's stored log, and the engine's view of it. Its calls must not overlap. */
export class StoredDraw {
  /** Empty until the first `catchUp`. */
  view = {} as DrawView;
  assignments: readonly TableAssignment[] = [];

  readonly #needs: DrawNeeds;
  readonly #thread: Thread<EngineApi>;
  readonly #id: string;
  /** How many times the engine's thread had crashed when it read the log. */
  #crashesAtRead: number | null = null;
  #stopped = false;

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
    this.#show(await this.engine.open(this.#id, stored));
    this.#crashesAtRead = crashes;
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

  #show({ parts, assignments }: DrawChange): void {
    this.view = { ...this.view, ...(JSON.parse(parts) as Partial<DrawView>) } as DrawView;
    this.assignments = assignments;
    if (!this.#stopped) this.#needs.topics.publish(`draw:${this.#id}`, this.view);
  }
}
