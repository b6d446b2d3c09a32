// How a phone comes by a name: it finds one in the list, or signs up.
import type { PhoneRequest } from '../../../api/entrant-view.ts';
import { LIMITS } from '../../../api/network-limits.ts';
import { nameKey, tidyName, type PlayerId } from '../../../core/game/players.ts';
import { Refusal } from '../../../core/game/refusal.ts';
import { searchKey } from '../../../core/game/search-key.ts';
import { repeatedEntries } from '../../../core/tournament/identify.ts';
import type { EntrantId } from '../../../core/tournament/events.ts';
import type { EntrantView, Named } from '../../../core/tournament/views/types.ts';
import { Allowance } from '../../common/allowance.ts';
import { regularsClaimed, settleClaim } from '../../players/claims.ts';
import type { Players } from '../../players/players.ts';
import type { StoredDraw } from '../stored-draw.ts';
import type { PhoneRegister } from './register.ts';
import type { StoredPhone } from './stored.ts';
import type { Act } from './turn.ts';

const MOST_FOUND = 24;
/** So that nobody can bury the desk, or fill the list from one phone. */
const MAX_REQUESTS = 50;
const MAX_SIGN_UPS_A_PHONE = 5;

interface Entry {
  readonly name: string;
  readonly partner: string | null;
}

interface Answer extends Pick<PhoneRequest, 'phone' | 'name'> {
  readonly agreed: boolean;
  readonly regulars: readonly (PlayerId | null)[];
}

export class PhoneNames {
  readonly #players: Players;
  readonly #draw: StoredDraw;
  readonly #register: PhoneRegister;
  readonly #signUps = new Allowance(LIMITS.signUpsPerAddress);
  readonly #searchKeys = new WeakMap<EntrantView, string>();

  constructor(players: Players, draw: StoredDraw, register: PhoneRegister) {
    this.#players = players;
    this.#draw = draw;
    this.#register = register;
  }

  get requests(): PhoneRequest[] {
    return this.#register.all.flatMap(([phone, stored]): PhoneRequest | [] => {
      if (stored.signUp && !stored.signUp.refused) {
        const people = this.#peopleIn(stored.signUp);
        return { kind: 'sign-up', phone, name: wordsFor(stored.signUp), people };
      }
      const entrant = stored.right === 'asks' && this.#register.entrantOf(stored);
      return entrant ? { kind: 'take-over', phone, name: entrant.label } : [];
    });
  }

  find(text: string): { found: Named[]; more: number } {
    const sought = searchKey(text);
    const fitting = this.#draw.view.entrants.filter((entrant) => {
      const key = this.#searchKeys.get(entrant) ?? searchKey(entrant.label);
      this.#searchKeys.set(entrant, key);
      return key.includes(sought);
    });
    // "Al" must be found, however many are called Alan.
    const found = fitting
      .toSorted((a, b) => a.label.length - b.label.length)
      .slice(0, MOST_FOUND)
      .map(({ id, label }) => ({ entrant: id, name: label }))
      .sort((a, b) => a.name.localeCompare(b.name));
    return { found, more: fitting.length - found.length };
  }

  /** The first phone to take a name holds it, or the first two for a pair. A later one follows. */
  pick(member: string, id: EntrantId, follows: boolean): Promise<void> {
    const entrant = this.#draw.view.entrants.find((one) => one.id === id);
    if (!entrant) throw new Refusal('That name is no longer entered.');
    const holds = !follows && this.#surplusHolders(entrant, member).length === 0;
    return this.#register.update({ [member]: named(entrant, holds ? 'holds' : 'follows') });
  }

  forget(member: string): Promise<void> {
    return this.#register.update({ [member]: { players: [], right: 'follows', signUp: null } });
  }

  takeOver(member: string): Promise<void> {
    const entrant = this.#register.entrantOf(this.#register.get(member));
    if (!entrant) throw new Refusal('Find your name first.');
    const isFree = this.#surplusHolders(entrant, member).length === 0;
    if (!isFree) this.#requireRoomAtDesk();
    return this.#register.update({ [member]: { right: isFree ? 'holds' : 'asks' } });
  }

  /** The desk decides on a regular's name, and on a latecomer, who changes the draw. */
  async signUp(member: string, typed: Entry, act: Act, address?: string): Promise<void> {
    const { phase, settings } = this.#draw.view;
    const phone = this.#register.get(member);
    if (!this.#register.signUpIsOpen) throw new Refusal('To enter, ask at the desk.');
    if (this.#register.entrantOf(phone)) throw new Refusal('This phone has a name already.');
    if (phone.signUps >= MAX_SIGN_UPS_A_PHONE) {
      throw new Refusal(`A phone can sign up ${MAX_SIGN_UPS_A_PHONE} times. Ask at the desk.`);
    }
    const partner = settings.pairs ? tidyName(typed.partner ?? '') : null;
    const entry = { name: tidyName(typed.name), partner };
    if (partner !== null && nameKey(partner) === nameKey(entry.name)) {
      throw new Refusal('You and your partner need different names. Add an initial.');
    }
    const [repeated] = repeatedEntries(
      [{ ...entry, seed: null }],
      this.#draw.view.entrants,
    ).values();
    if (repeated) {
      throw new Refusal(
        `${repeated} is entered already. If that is you, find the name. If not, add an initial.`,
      );
    }
    if (!this.#signUps.take(address)) {
      throw new Refusal(
        `${LIMITS.signUpsPerAddress} have signed up from your address. Ask at the desk.`,
      );
    }
    const signUps = phone.signUps + 1;
    const isNew = this.#peopleIn(entry).every(({ regulars }) => regulars.length === 0);
    if (isNew && (phase === 'entries' || this.#draw.view.board)) {
      const entered = await this.#enter(entry, [], act);
      await this.#register.update({ [member]: { ...entered, signUps } });
    } else {
      this.#requireRoomAtDesk();
      await this.#register.update({ [member]: { signUp: { ...entry, refused: false }, signUps } });
    }
  }

  /** `name` is what the desk was shown, in case the phone has asked for another since. */
  async answer({ phone, name, agreed, regulars }: Answer, act: Act): Promise<void> {
    if (!this.requests.some((one) => one.phone === phone && one.name === name)) {
      throw new Refusal('That phone is no longer asking.');
    }
    const stored = this.#register.get(phone);
    const [entrant, { signUp }] = [this.#register.entrantOf(stored), stored];
    if (signUp) {
      const change = agreed
        ? await this.#enter(signUp, regulars, act)
        : { signUp: { ...signUp, refused: true } };
      await this.#register.update({ [phone]: change });
    } else if (entrant && agreed) {
      const ousted = this.#surplusHolders(entrant, phone).map(
        (other) => [other, { right: 'follows' }] as const,
      );
      await this.#register.update({ ...Object.fromEntries(ousted), [phone]: { right: 'holds' } });
    } else await this.#register.update({ [phone]: { right: 'follows' } });
  }

  async #enter(
    entry: Entry,
    regulars: Answer['regulars'],
    act: Act,
  ): Promise<Partial<StoredPhone>> {
    const [player = null, mate = null] = regulars;
    const name = settleClaim(this.#players, entry.name, player).name;
    const partner = entry.partner && settleClaim(this.#players, entry.partner, mate).name;
    const newness = { isNew: player === null, partnerIsNew: mate === null };
    await act({ type: 'enter', entrants: [{ name, partner, seed: null, ...newness }] });
    const entrant = this.#draw.view.entrants.at(-1);
    return entrant ? named(entrant, 'holds') : {};
  }

  /** Those that would have to give the name up, for this phone to hold it. */
  #surplusHolders({ id, people }: EntrantView, member: string): string[] {
    const others = this.#register.holdersOf(id).filter((other) => other !== member);
    return others.slice(0, Math.max(0, others.length + 1 - people.length));
  }

  #peopleIn({ name, partner }: Entry): Extract<PhoneRequest, { kind: 'sign-up' }>['people'] {
    return [name, ...(partner === null ? [] : [partner])].map((one) => ({
      name: one,
      regulars: regularsClaimed(this.#players, one),
    }));
  }

  #requireRoomAtDesk(): void {
    if (this.requests.length >= MAX_REQUESTS) {
      throw new Refusal(`${MAX_REQUESTS} phones are waiting for the organiser. Ask at the desk.`);
    }
  }
}

export function wordsFor({ name, partner }: Entry): string {
  return partner === null ? name : `${name} & ${partner}`;
}

function named({ people }: EntrantView, right: StoredPhone['right']): Partial<StoredPhone> {
  return { players: people.map(({ id }) => id), right, signUp: null };
}
