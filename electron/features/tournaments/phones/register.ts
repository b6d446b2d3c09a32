import type { EntrantId } from '../../../core/tournament/events.ts';
import type { EntrantView } from '../../../core/tournament/views/types.ts';
import type { TournamentNeeds } from '../needs.ts';
import type { StoredDraw } from '../stored-draw.ts';
import { loadPhones, NEW_PHONE, NO_PHONES, savePhones } from './stored.ts';
import type { StoredPhone, StoredPhones } from './stored.ts';

type RegisterNeeds = Pick<TournamentNeeds, 'storage' | 'players' | 'passes'>;

/** Which phone is whose. A change counts only once it is on disk, and changes must not overlap. */
export class PhoneRegister {
  stored = NO_PHONES;

  readonly #needs: RegisterNeeds;
  readonly #id: string;
  readonly #draw: StoredDraw;
  #indexed: readonly EntrantView[] | null = null;
  #byPlayer = new Map<number, EntrantView>();

  constructor(needs: RegisterNeeds, id: string, draw: StoredDraw) {
    this.#needs = needs;
    this.#id = id;
    this.#draw = draw;
  }

  get all(): [member: string, phone: StoredPhone][] {
    return Object.entries(this.stored.phones);
  }

  get signUpIsOpen(): boolean {
    return this.stored.allowsSignUp && this.#draw.view.phase !== 'finished';
  }

  async load(): Promise<void> {
    this.stored = await loadPhones(this.#needs.storage, this.#id);
  }

  get(member: string): StoredPhone {
    return this.stored.phones[member] ?? NEW_PHONE;
  }

  /** Undefined if it has no name, or that name is no longer entered. */
  entrantOf({ players }: StoredPhone): EntrantView | undefined {
    const { entrants } = this.#draw.view;
    if (entrants !== this.#indexed) {
      this.#indexed = entrants;
      this.#byPlayer = new Map(entrants.flatMap((one) => one.people.map(({ id }) => [id, one])));
    }
    return players
      .map((id) => this.#byPlayer.get(this.#needs.players.find(id)?.id ?? id))
      .find((entrant) => entrant !== undefined);
  }

  /** A phone can be listed without a pass, after a restore or a kill. It holds nothing. */
  holdersOf(entrant: EntrantId): string[] {
    return this.all
      .filter(([, phone]) => phone.right === 'holds' && this.entrantOf(phone)?.id === entrant)
      .map(([member]) => member)
      .filter((member) => this.#needs.passes.list({ subject: this.#id, member }).length > 0);
  }

  /** The id of the table whose code it scanned last, unless that code has been revoked. */
  scannedBy({ scanned }: StoredPhone): string | undefined {
    return scanned === null ? undefined : this.#needs.passes.find(scanned)?.member;
  }

  async save(change: Partial<StoredPhones>): Promise<void> {
    const next = { ...this.stored, ...change };
    await savePhones(this.#needs.storage, this.#id, next);
    this.stored = next;
  }

  /** Changes these phones, by their members. Null forgets one. */
  update(changes: Record<string, Partial<StoredPhone> | null>): Promise<void> {
    const phones = new Map(this.all);
    for (const [member, change] of Object.entries(changes)) {
      if (change) phones.set(member, { ...this.get(member), ...change });
      else phones.delete(member);
    }
    return this.save({ phones: Object.fromEntries(phones) });
  }
}
