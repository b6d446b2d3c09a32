import { isDeepStrictEqual } from 'node:util';
import type { DrawView } from '../../api/tournament-view.ts';
import { isCurrent, type StoredSummary, type TournamentRepository } from './repository.ts';

/** The time of the last play is stored no more often than this. */
const ACTIVE_STEP_MS = 10 * 60_000;

/** Keeps a tournament's line in the list up to date, and knows whether it is being run. */
export class SummaryWriter {
  /** Otherwise it is only being looked at, and has no tables. */
  running: boolean;
  /** The address at which phones are served. */
  phones: string | null;

  readonly #repository: TournamentRepository;
  readonly #id: string;
  #stored: StoredSummary | null;
  #activeAt: number | null;

  /** `stored` is null for a new tournament. */
  constructor(repository: TournamentRepository, id: string, stored: StoredSummary | null) {
    this.#repository = repository;
    this.#id = id;
    this.#stored = stored;
    this.running = !stored || isCurrent(stored);
    this.phones = stored?.phones ?? null;
    this.#activeAt = stored ? stored.activeAt : Date.now();
  }

  run(): void {
    this.running = true;
    this.#activeAt = Date.now();
  }

  notePlay(): void {
    if (this.running && Date.now() - (this.#activeAt ?? 0) > ACTIVE_STEP_MS) this.run();
  }

  putAway(): void {
    this.running = false;
    this.phones = this.#activeAt = null;
  }

  async save({ settings, phase, entrants, field, champion }: DrawView): Promise<void> {
    const summary: StoredSummary = {
      id: this.#id,
      name: settings.name,
      format: settings.format.kind,
      phase,
      entrants: phase === 'entries' ? entrants.length : field,
      champion:
        entrants.find(({ id }) => id === champion?.entrant)?.people.map(({ id }) => id) ?? [],
      createdAt: this.#stored?.createdAt ?? Date.now(),
      activeAt: this.#activeAt,
      phones: this.phones,
    };
    if (isDeepStrictEqual(summary, this.#stored)) return;
    await this.#repository.save(summary);
    this.#stored = summary;
  }
}
