import type { Settings } from '../../core/tournament/settings.ts';
import type { Estimate } from '../../core/tournament/views/types.ts';
import { Thread } from '../../workers/thread.ts';
import { isExpected } from '../common/expected-errors.ts';
import { Activity } from './activity.ts';
import { createAgain, createNew } from './create.ts';
import type { EngineApi } from './engine-worker.ts';
import type { TournamentNeeds } from './needs.ts';
import { PhoneDemand } from './phones/demand.ts';
import { wasInterrupted } from './repository.ts';
import { RunningTournament } from './running-tournament.ts';
import { Seasons } from './seasons.ts';
import { StoredDraw } from './stored-draw.ts';

/** How many tournaments stay open when they are only being looked at, besides the latest. */
const IDLE_KEPT = 2;

/** The tournaments that are open, and what they share. */
export class Tournaments {
  readonly seasons: Seasons;

  readonly #needs: TournamentNeeds;
  /** It keeps the open draws in memory, so it cannot be a job in the pool. */
  readonly #engine = new Thread<EngineApi>(new URL('./engine-worker.ts', import.meta.url), {
    job: 'Work on the tournament',
  });
  /** Those that are open or opening, in the order in which they were last asked for. */
  readonly #openings = new Map<string, Promise<RunningTournament>>();
  readonly #open = new Map<string, RunningTournament>();
  readonly #onPhones: PhoneDemand;
  #onTv: string | null = null;
  #endPause: (() => void) | null = null;

  constructor(needs: TournamentNeeds) {
    this.#needs = needs;
    this.#onPhones = new PhoneDemand(needs.topics, (id) => this.#open.get(id)?.phones);
    this.seasons = new Seasons(needs, () => [...this.#open.values()]);
    needs.players.on('change', () => {
      void this.seasons.refresh();
      // One that is still opening may have read the names already.
      for (const opening of this.#openings.values()) {
        opening
          .then((tournament) => tournament.showNewNames())
          .catch((error: unknown) => isExpected(error) || needs.shell.logError(error));
      }
    });
  }

  prepare(): Promise<void> {
    return this.#engine.calls.start();
  }

  estimate(settings: Settings, field: number, tables: number): Promise<Estimate> {
    return this.#engine.calls.estimate(settings, field, tables);
  }

  async create(settings: Settings, tables: number, season?: string): Promise<string> {
    const id = await createNew(this.#needs, this.#engine.calls, settings, tables);
    if (season !== undefined) await this.seasons.addEvent(season, id);
    await this.get(id);
    return id;
  }

  async again(id: string): Promise<string> {
    return createAgain(this.#needs, this.seasons, await this.get(id));
  }

  /** Opens it if need be. */
  get(id: string): Promise<RunningTournament> {
    let opening = this.#openings.get(id);
    if (!opening) {
      opening = this.#load(id);
      opening.catch(() => this.#openings.delete(id));
    }
    this.#openings.delete(id);
    this.#openings.set(id, opening);
    return opening;
  }

  /** Null when the TV shows none. */
  async keepOpenForTv(id: string | null): Promise<void> {
    if (id !== null) await this.get(id);
    this.#onTv = id;
  }

  /** One that is not over stays open to phones, so that its printed codes work on the next night. */
  async putAway(id: string): Promise<void> {
    const tournament = await this.#openings.get(id);
    if (!tournament) return;
    try {
      await tournament.putAway();
    } finally {
      if (tournament.stopped) await this.#forget(tournament);
    }
    if (tournament.draw.view.phase === 'finished') await this.#closeToPhones(id);
    else if (this.#onPhones.has(id)) await this.get(id);
  }

  /** The games that were played stay in the players' records. */
  async delete(id: string): Promise<void> {
    const { storage, players } = this.#needs;
    storage.requireSettled();
    await this.#closeToPhones(id);
    await this.putAway(id);
    storage.requireSettled();
    await storage.writer.deleteTournament(id);
    await players.reload();
    await this.seasons.refresh();
    storage.emit('records');
  }

  /** Resolves once no tournament is writing. None writes again until `resume`. */
  async pause(): Promise<void> {
    await Promise.allSettled(this.#openings.values());
    const ended = new Promise<void>((resolve) => (this.#endPause = resolve));
    await Promise.all(this.#open.values().map((tournament) => tournament.pauseUntil(ended)));
  }

  /** Ends any pause, and opens those that were in play, on the TV or on phones. */
  async resume(): Promise<void> {
    this.#endPause?.();
    if (!this.#needs.storage.isOpen) return;
    const wanted = (await this.#needs.repository.list()).filter(
      (summary) => wasInterrupted(summary) || this.#isOnShow(summary.id),
    );
    await Promise.all(wanted.map(({ id }) => this.get(id)));
  }

  async close(): Promise<void> {
    await this.closeAll();
    await this.#engine.stop();
  }

  /** Writes nothing, since the database may have been replaced. */
  async closeAll(): Promise<void> {
    // One that is still opening would otherwise be left running.
    await Promise.allSettled(this.#openings.values());
    const open = [...this.#open.values()];
    for (const tournament of open) tournament.stop();
    this.#open.clear();
    this.#openings.clear();
    this.#publish();
    const tables = open.flatMap((tournament) => tournament.tables.all);
    await Promise.all([
      ...tables.map(({ table }) => this.#needs.tables.remove(table)),
      this.seasons.settled(),
    ]);
  }

  async #load(id: string): Promise<RunningTournament> {
    const needs = this.#needs;
    needs.storage.requireSettled();
    const activity = new Activity(needs.repository, id, await needs.repository.find(id));
    const draw = new StoredDraw(needs, this.#engine, id);
    const tournament: RunningTournament = new RunningTournament(needs, id, draw, activity, () => {
      this.seasons.follow(tournament);
      this.#publish();
    });
    await tournament.tables.boxes.load();
    await tournament.phones.register.load();
    await draw.catchUp();
    this.#open.set(id, tournament);
    this.#onPhones.tell(id, tournament.phones);
    await tournament.open();
    await this.seasons.refresh();
    await this.#closeIdle(id);
    return tournament;
  }

  /** Frees memory: a large draw takes megabytes, both here and in the engine. */
  async #closeIdle(justOpened: string): Promise<void> {
    const unwanted = [...this.#openings.keys()]
      .flatMap((id) => this.#open.get(id) ?? [])
      .filter(({ id, idle }) => idle && id !== justOpened && !this.#isOnShow(id))
      .slice(0, -IDLE_KEPT);
    for (const tournament of unwanted) tournament.stop();
    await Promise.allSettled(unwanted.map((tournament) => this.#forget(tournament)));
  }

  #isOnShow(id: string): boolean {
    return id === this.#onTv || this.#onPhones.has(id);
  }

  #closeToPhones(id: string): Promise<void> {
    return this.#needs.passes.revoke({ subject: id }, 'This tournament is over.');
  }

  async #forget({ id }: RunningTournament): Promise<void> {
    this.#open.delete(id);
    this.#openings.delete(id);
    this.#publish();
    await this.#engine.calls.close(id);
  }

  #publish(): void {
    this.#needs.topics.publish('tournaments', {
      open: [...this.#open.values()].map(({ outline }) => outline),
    });
  }
}
