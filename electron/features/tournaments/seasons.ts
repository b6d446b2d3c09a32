import { randomUUID } from 'node:crypto';
import { tidyName } from '../../core/game/players.ts';
import { Refusal } from '../../core/game/refusal.ts';
import { USUAL_SEASON_POINTS, type Season } from '../../core/tournament/season.ts';
import { JobQueue } from '../../workers/job-queue.ts';
import { isExpected } from '../common/expected-errors.ts';
import type { TournamentJobs } from './jobs.ts';
import type { TournamentNeeds } from './needs.ts';
import type { RunningTournament } from './running-tournament.ts';

type SeasonNeeds = Pick<TournamentNeeds, 'storage' | 'repository' | 'shell'>;

/** Stores the seasons of weekly events, and shows each one's table with its open tournaments. */
export class Seasons {
  readonly #needs: SeasonNeeds;
  readonly #open: () => readonly RunningTournament[];
  readonly #refreshes = new JobQueue();
  /** What each tournament added to its season when the tables were last worked out. */
  readonly #seen = new WeakMap<RunningTournament, unknown>();

  constructor(needs: SeasonNeeds, open: () => readonly RunningTournament[]) {
    this.#needs = needs;
    this.#open = open;
  }

  async of(tournament: string): Promise<Season | undefined> {
    return (await this.#needs.repository.seasons()).find(({ events }) =>
      events.includes(tournament),
    );
  }

  async create(name: string, events: string[] = []): Promise<string> {
    const id = randomUUID();
    await this.save({ id, name, points: USUAL_SEASON_POINTS, events });
    return id;
  }

  async addEvent(id: string, tournament: string): Promise<void> {
    const season = (await this.#needs.repository.seasons()).find((one) => one.id === id);
    if (season) await this.save({ ...season, events: [...season.events, tournament] });
  }

  async save(season: Season): Promise<void> {
    const { storage, repository } = this.#needs;
    storage.requireSettled();
    const rival = (await repository.seasons()).find(
      ({ id, events }) => id !== season.id && events.some((one) => season.events.includes(one)),
    );
    if (rival) throw new Refusal(`That tournament counts towards ${rival.name} already.`);
    await repository.saveSeason({ ...season, name: tidyName(season.name) });
    await this.refresh();
  }

  /** Its tournaments stay. */
  async delete(id: string): Promise<void> {
    this.#needs.storage.requireSettled();
    await this.#needs.repository.deleteSeason(id);
    await this.refresh();
  }

  /** Only a finished tournament earns points, so play in the others reads no logs. */
  follow(tournament: RunningTournament): void {
    const { phase, revision, settings } = tournament.draw.view;
    const adds = phase === 'finished' ? revision : settings.night;
    const changed = this.#seen.has(tournament) && this.#seen.get(tournament) !== adds;
    this.#seen.set(tournament, adds);
    if (changed) void this.refresh();
  }

  /** A table that cannot be worked out is left off. The season's own screen says why. */
  refresh(): Promise<void> {
    return this.#refreshes.add(async () => {
      const { repository, storage } = this.#needs;
      const seasons = (await repository.seasons().catch(this.#fail)) ?? [];
      const bySeason = Map.groupBy(this.#open(), ({ id }) =>
        seasons.find(({ events }) => events.includes(id)),
      );
      const jobs = storage.jobs<TournamentJobs>('tournaments');
      for (const [season, tournaments] of bySeason) {
        const view = season ? await jobs.seasonView(season).catch(this.#fail) : null;
        for (const { draw } of tournaments) draw.showSeason(view);
      }
    });
  }

  settled(): Promise<void> {
    return this.#refreshes.settled();
  }

  readonly #fail = (error: unknown): null => {
    if (!isExpected(error)) this.#needs.shell.logError(error);
    return null;
  };
}
