import { isCurrent, type StoredSummary, type TournamentRepository } from './repository.ts';

/** Whether a tournament is being run and where phones are served, which a restart needs to know. */
export class Activity {
  /** Otherwise it is only being looked at, and has no tables. */
  running: boolean;
  /** Where phones were being served when it was last open, until the organiser has answered. */
  phonesWereAt: string | null;

  readonly #repository: TournamentRepository;
  readonly #id: string;
  #unsaved: Partial<Pick<StoredSummary, 'activeAt' | 'phones'>> | null = null;

  constructor(repository: TournamentRepository, id: string, stored: StoredSummary | null) {
    this.#repository = repository;
    this.#id = id;
    this.running = !stored || isCurrent(stored);
    this.phonesWereAt = stored?.phones ?? null;
  }

  run(): void {
    this.running = true;
    this.#unsaved = { ...this.#unsaved, activeAt: Date.now() };
  }

  notePhones(address: string | null): void {
    this.phonesWereAt = null;
    this.#unsaved = { ...this.#unsaved, phones: address };
  }

  putAway(): void {
    this.running = false;
    this.#unsaved = { activeAt: null, phones: null };
  }

  /** It must not overlap a command, which writes the same document. */
  async save(): Promise<void> {
    const change = this.#unsaved;
    const stored = change && (await this.#repository.find(this.#id));
    if (stored) await this.#repository.save({ ...stored, ...change });
    if (this.#unsaved === change) this.#unsaved = null;
  }
}
