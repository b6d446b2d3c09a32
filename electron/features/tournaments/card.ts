import { isDeepStrictEqual } from 'node:util';
import type { DrawView, TournamentCard } from '../../api/tournament-view.ts';
import type { Store } from '../../database/store.ts';
import { CARD, isCurrent } from './repository.ts';

/** How closely the card keeps the time of the last play. */
const CLOCK_MS = 10 * 60_000;

/** Keeps a tournament's line in the list up to date, and knows whether it is being run. */
export class Card {
  /** Otherwise it is only being looked at, and has no tables. */
  running: boolean;
  rulingsDue: boolean;
  phones: string | null;

  readonly #id: string;
  #stored: TournamentCard | null;
  #activeAt: number | null;

  /** `stored` is null for a new tournament. */
  constructor(id: string, stored: TournamentCard | null) {
    this.#id = id;
    this.#stored = stored;
    this.running = !stored || isCurrent(stored);
    this.rulingsDue = stored?.rulingsDue ?? false;
    this.phones = stored?.phones ?? null;
    this.#activeAt = stored ? stored.activeAt : Date.now();
  }

  run(): void {
    this.running = true;
    this.#activeAt = Date.now();
  }

  notePlay(): void {
    if (this.running && Date.now() - (this.#activeAt ?? 0) > CLOCK_MS) this.run();
  }

  putAway(): void {
    this.running = false;
    this.phones = this.#activeAt = null;
  }

  async save(
    store: Store,
    { settings, phase, entrants, field, champion }: DrawView,
  ): Promise<void> {
    const card: TournamentCard = {
      id: this.#id,
      name: settings.name,
      format: settings.format.kind,
      phase,
      entrants: phase === 'entries' ? entrants.length : field,
      names:
        phase === 'finished'
          ? []
          : entrants.flatMap(({ name, partner }) => (partner ? [name, partner] : name)),
      champion: champion?.name ?? null,
      createdAt: this.#stored?.createdAt ?? Date.now(),
      activeAt: this.#activeAt,
      rulingsDue: this.rulingsDue,
      phones: this.phones,
    };
    if (isDeepStrictEqual(card, this.#stored)) return;
    await store.putDocument(CARD, this.#id, card);
    this.#stored = card;
  }
}
