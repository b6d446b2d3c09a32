import type { Settings } from '../../core/tournament/settings.ts';
import type { Estimate } from '../../core/tournament/views/types.ts';
import { Phones } from '../../server/phones.ts';
import { Thread } from '../../workers/thread.ts';
import { isExpected } from '../common/expected-errors.ts';
import { Activity } from './activity.ts';
import { createAgain, createNew } from './create.ts';
import type { EngineApi } from './engine-worker.ts';
import type { TournamentNeeds } from './needs.ts';
import { wasInterrupted } from './repository.ts';
import { RunningTournament } from './running-tournament.ts';
import { Seasons } from './seasons.ts';
import { StoredDraw } from './stored-draw.ts';

/** How many tournaments stay open when they are only being looked at, besides the latest. */
const IDLE_KEPT = 2;

/** The tournaments that are open, and what they share. */
export class Tournaments {
  readonly phones: Phones;
  readonly seasons: Seasons;

  readonly #needs: TournamentNeeds;
  /** It keeps the open draws in memory, so it cannot be a job in the pool. */
  readonly #engine = new Thread<EngineApi>(new URL('./engine-worker.ts', import.meta.url), {
    job: 'Work on the tournament',
  });
  /** Those that are open or opening, in the order in which they were last asked for. */
  readonly #openings = new Map<string, Promise<RunningTournament>>();
  readonly #open = new Map<string, RunningTournament>();
  #onTv: string | null = null;
  /** What the phones were being served when `closeAll` stopped them. */
  #servedBefore: Phones['served'] = null;
  #endPause: (() => void) | null = null;

  constructor(needs: TournamentNeeds) {
    this.#needs = needs;
    this.phones = new Phones(needs.topics, needs.shell.phonePage);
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

  estimate(settings: Settings, field: number, tables: number): Promise<Estimate> {
    return this.#engine.calls.estimate(settings, field, tables);
  }

  async create(settings: Settings, tables: number, season?: string): Promise<string> {
    const id = await createNew(this.#needs, settings, tables);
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

  async showOnTv(id: string): Promise<void> {
    await this.get(id);
    this.#onTv = id;
    this.#needs.shell.showOnTv(`/tv/${id}`);
  }

  async startPhones(id: string, address: string): Promise<void> {
    const tournament = await this.get(id);
    await this.phones.start(id, address, (served) => tournament.notePhones(served));
  }

  async putAway(id: string): Promise<void> {
    const tournament = await this.#openings.get(id);
    if (!tournament) return;
    try {
      await tournament.putAway();
    } finally {
      if (tournament.stopped) await this.#forget(tournament);
    }
  }

  /** The games that were played stay in the players' records. */
  async delete(id: string): Promise<void> {
    const { storage, players } = this.#needs;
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

  /** Ends any pause, and opens those that were in play, on the TV or served to phones. */
  async resume(): Promise<void> {
    this.#endPause?.();
    if (!this.#needs.storage.isOpen) return;
    const served = this.#servedBefore;
    this.#servedBefore = null;
    const wanted = (await this.#needs.repository.list()).filter(
      (summary) =>
        wasInterrupted(summary) || summary.id === this.#onTv || summary.id === served?.tournament,
    );
    await Promise.all(
      wanted.map(({ id }) =>
        id === served?.tournament ? this.startPhones(id, served.address) : this.get(id),
      ),
    );
  }

  async close(): Promise<void> {
    await this.closeAll();
    await this.#engine.stop();
  }

  /** Writes nothing, since the database may have been replaced. */
  async closeAll(): Promise<void> {
    // One that is still opening would otherwise be left running.
    await Promise.allSettled(this.#openings.values());
    this.#servedBefore = this.phones.served;
    const open = [...this.#open.values()];
    for (const tournament of open) tournament.stop();
    this.#open.clear();
    this.#openings.clear();
    this.#publish();
    const tables = open.flatMap((tournament) => tournament.tables.all);
    await Promise.all([
      ...tables.map(({ table }) => this.#needs.tables.remove(table)),
      this.seasons.settled(),
      this.phones.stop(),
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
    await draw.catchUp();
    this.#open.set(id, tournament);
    await tournament.open();
    await this.seasons.refresh();
    await this.#closeIdle(id);
    return tournament;
  }

  /** Frees memory: a large draw takes megabytes, both here and in the engine. */
  async #closeIdle(justOpened: string): Promise<void> {
    const onShow = [justOpened, this.#onTv, this.phones.served?.tournament];
    const unwanted = [...this.#openings.keys()]
      .flatMap((id) => this.#open.get(id) ?? [])
      .filter(({ id, idle }) => idle && !onShow.includes(id))
      .slice(0, -IDLE_KEPT);
    for (const tournament of unwanted) tournament.stop();
    await Promise.allSettled(unwanted.map((tournament) => this.#forget(tournament)));
  }

  async #forget({ id }: RunningTournament): Promise<void> {
    this.#open.delete(id);
    this.#openings.delete(id);
    this.#publish();
    await this.#engine.calls.close(id);
    if (this.phones.served?.tournament === id) await this.phones.stop();
  }

  #publish(): void {
    this.#needs.topics.publish('tournaments', {
      open: [...this.#open.values()].map(({ outline }) => outline),
    });
  }
}
