// The passes of one tournament: its link, a code for each table, and one for each phone.
import { randomUUID } from 'node:crypto';
import type { SharedLinks } from '../../../api/entrant-view.ts';
import { LIMITS } from '../../../api/network-limits.ts';
import type { Pass } from '../../../api/roles.ts';
import { Refusal } from '../../../core/game/refusal.ts';
import { Allowance } from '../../common/allowance.ts';
import type { Passes } from '../../common/passes.ts';
import type { PhoneRegister } from './register.ts';

/** Room for both of each of 512 pairs, and as many again who watch. */
const MAX_PHONES = 2048;
const CLOSED = 'The organiser has closed this tournament to phones.';
const TOO_MANY = `${LIMITS.phonesPerAddress} phones have joined from your address already. Ask at the desk.`;
const REPLACED = 'The organiser has replaced this code. Scan the new one.';

export class TournamentLinks {
  readonly #passes: Passes;
  readonly #subject: string;
  readonly #register: PhoneRegister;
  readonly #joins = new Allowance(LIMITS.phonesPerAddress);

  constructor(passes: Passes, tournament: string, register: PhoneRegister) {
    this.#passes = passes;
    this.#subject = tournament;
    this.#register = register;
  }

  /** Null while the tournament is closed to phones. */
  get view(): SharedLinks | null {
    const [link] = this.#list('follower');
    const codes = this.#list('scorer').map(({ member, token }) => [member, token] as const);
    return link ? { token: link.token, codes: Object.fromEntries(codes) } : null;
  }

  async open(): Promise<void> {
    await this.#passes.issue('follower', this.#subject);
  }

  async close(): Promise<void> {
    await this.#passes.revoke({ subject: this.#subject }, CLOSED);
    await this.#register.save({ phones: {}, allowsSignUp: false });
  }

  /** A new link also ends the watching of every phone that holds no name. */
  async renew(table: string | undefined): Promise<void> {
    const subject = this.#subject;
    if (!this.view) throw new Refusal('This tournament is not open to phones.');
    if (table !== undefined) {
      await this.#passes.revoke({ subject, role: 'scorer', member: table }, REPLACED);
      return;
    }
    await this.#passes.revoke({ subject, role: 'follower' }, REPLACED);
    await this.open();
    await this.#dismiss(this.#list('entrant').filter((pass) => !this.#holdsName(pass)));
  }

  /** Gives each table a code. A league has no tables between its nights, and keeps its codes. */
  async follow(tables: readonly string[]): Promise<void> {
    const { view } = this;
    if (!view || tables.length === 0) return;
    const subject = this.#subject;
    const added = tables.filter((table) => !(table in view.codes));
    const gone = Object.keys(view.codes).filter((table) => !tables.includes(table));
    await Promise.all([
      ...added.map((table) => this.#passes.issue('scorer', subject, table)),
      ...gone.map((member) => this.#passes.revoke({ subject, role: 'scorer', member })),
    ]);
  }

  /** The phone's own pass. One that came by a table's code has scanned that table. */
  async join({ role, token }: Pass, known: string, address?: string): Promise<Pass> {
    let own = this.#passes.find(known);
    if (own?.role !== 'entrant' || own.subject !== this.#subject) {
      if (!this.#joins.take(address)) throw new Refusal(TOO_MANY);
      await this.#makeRoom();
      own = await this.#passes.issue('entrant', this.#subject, randomUUID());
    }
    if (role === 'scorer' && this.#register.get(own.member).scanned !== token) {
      await this.#register.update({ [own.member]: { scanned: token } });
    }
    return own;
  }

  async #makeRoom(): Promise<void> {
    const phones = this.#list('entrant');
    if (phones.length < MAX_PHONES) return;
    const idle = phones.find((pass) => !this.#passes.isConnected(pass) && !this.#holdsName(pass));
    if (!idle) throw new Refusal(`A tournament has room for ${MAX_PHONES} phones, and no more.`);
    await this.#dismiss([idle]);
  }

  async #dismiss(phones: readonly Pass[]): Promise<void> {
    await this.#passes.revokeEach(phones, REPLACED);
    await this.#register.update(Object.fromEntries(phones.map(({ member }) => [member, null])));
  }

  #holdsName({ member }: Pass): boolean {
    const phone = this.#register.get(member);
    return phone.right === 'holds' && this.#register.entrantOf(phone) !== undefined;
  }

  #list(role: Pass['role']): Pass[] {
    return this.#passes.list({ subject: this.#subject, role });
  }
}
