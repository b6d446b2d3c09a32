import { isCurrent, type StoredSummary, type TournamentRepository } from './repository.ts';

/** Whether a tournament is being run, which a restart needs to know. */
export class Activity {
  /** Otherwise it is only being looked at, and has no tables. */
  running: boolean;

  readonly #repository: TournamentRepository;
  readonly #id: string;
  #unsaved: Pick<StoredSummary, 'activeAt'> | null = null;

  constructor(repository: TournamentRepository, id: string, stored: StoredSummary | null) {
    this.#repository = repository;
    this.#id = id;
    this.running = !stored || isCurrent(stored);
  }

  run(): void {
    this.running = true;
    this.#unsaved = { activeAt: Date.now() };
  }

  putAway(): void {
    this.running = false;
    this.#unsaved = { activeAt: null };
  }

  /** It must not overlap a command, which writes the same document. */
  async save(): Promise<void> {
    const change = this.#unsaved;
    const stored = change && (await this.#repository.find(this.#id));
    if (stored) await this.#repository.save({ ...stored, ...change });
    if (this.#unsaved === change) this.#unsaved = null;
  }
}
