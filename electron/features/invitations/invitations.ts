import type { NewPass } from '../../api/invitation-calls.ts';
import { LIMITS } from '../../api/network-limits.ts';
import { Refusal } from '../../core/game/refusal.ts';
import type { ChosenRules } from '../../core/game/rules-title.ts';
import { isExpected } from '../common/expected-errors.ts';
import { rematch } from './games.ts';
import { HomeVenue, type HomeVenueNeeds } from './home-venue.ts';
import { ENDED, Invitation, type InvitationNeeds } from './invitation.ts';
import { hasExpired, oneToGiveWay, type Place } from './limits.ts';
import { nextMemberId, withGuest } from './members.ts';
import { OwnVenue, type OwnVenueNeeds } from './own-venue.ts';
import { deleteRecord, newRecord, readRecords, saveRecord } from './record.ts';
import { changesOfHands, positionKey } from './seat-play.ts';
import { SharedSolver } from './shared-solver.ts';

const TIDY_MS = 60_000;
const EXPIRED = `This game was closed after ${LIMITS.gameIdleMs / 3_600_000} hours with no play.`;

export interface InvitationsNeeds extends InvitationNeeds, HomeVenueNeeds, OwnVenueNeeds {
  readonly closing: AbortSignal;
}

interface Entry extends Place {
  /** Set from the moment that it is wanted until it is put away. */
  opening?: Promise<Invitation>;
  /** Its table is still being closed. */
  closing?: Promise<void>;
}

/** Every open invitation. One gets its table and its views when it is first wanted. */
export class Invitations {
  readonly #needs: InvitationsNeeds;
  readonly #entries = new Map<string, Entry>();
  readonly #solver = new SharedSolver((error) => this.#report(error));
  readonly #timer = setInterval(() => void this.tidy(), TIDY_MS).unref();
  #home: Entry | undefined;
  /** Unset until the records are first read, and again once the data is about to be replaced. */
  #loading: Promise<void> | null = null;
  #paused = true;

  constructor(needs: InvitationsNeeds) {
    const { passes, players, home } = (this.#needs = needs);
    passes.on('presence', ({ subject, member }, connected) => {
      const invitation = this.#entries.get(subject)?.invitation;
      if (!connected) invitation?.stopWaitingFor(member);
      invitation?.refresh();
    });
    players.on('change', () => this.#home?.invitation?.refresh());
    home.table.on('change', () => queueMicrotask(() => this.#freeOrphanedSeats()));
    home.takeOverRematch = () => {
      const invitation = this.#home?.invitation;
      return invitation?.live ? rematch(invitation, positionKey(invitation.live)) : undefined;
    };
  }

  /** Takes up the home table's invitation, and any that were paused, if the data can be read. */
  wake(): Promise<void> {
    return this.#loaded().catch(this.#report);
  }

  /** Makes its views ready. The passes to one that has gone, or been idle too long, are revoked. */
  async arrive(id: string): Promise<void> {
    await this.#loaded();
    await this.#admit(id);
  }

  /** Without `id`, the home table's. */
  async get(id?: string): Promise<Invitation> {
    await this.#loaded();
    const entry = id === undefined ? this.#home : this.#entries.get(id);
    if (!entry) throw new Refusal(ENDED);
    return this.#open(entry);
  }

  async openAtHome(rules: ChosenRules): Promise<void> {
    await this.#loaded();
    if (!this.#home) await this.#create({ record: newRecord(rules, true), wantedAt: 0 });
  }

  async createWithHost(name: string, rules: ChosenRules, address?: string): Promise<NewPass> {
    await this.#loaded();
    const empty = newRecord(rules, false);
    const record = withGuest(empty, name, true);
    // Nothing may be awaited between finding that there is room and taking it.
    const inTheWay = (): Entry | undefined => oneToGiveWay([...this.#entries.values()], address);
    for (let old = inTheWay(); old; old = inTheWay()) await this.#dismiss(old, ENDED);
    const [{ token }] = await Promise.all([
      this.#needs.passes.issue('host', record.id, nextMemberId(empty)),
      this.#create({ record, wantedAt: 0, address }),
    ]);
    return { token };
  }

  /** An unfinished game goes on at the home table, and is abandoned at any other. */
  async end(invitation: Invitation, why: string): Promise<void> {
    const { passes, storage } = this.#needs;
    await invitation.inTurn(async () => {
      const { record, venue, isPlaying } = invitation;
      if (isPlaying && !record.atHome)
        venue.table.command({ type: 'play', play: { type: 'abandon' } });
      await Promise.all([
        passes.revoke({ subject: record.id }, why),
        deleteRecord(storage, record.id),
        record.game && venue.retire(record.game.id),
      ]);
      const entry = this.#entries.get(record.id);
      this.#forget(record.id);
      if (entry) await this.#putAway(entry);
    });
    this.#freeOrphanedSeats();
  }

  /** Ends those that have been idle too long, and frees the tables that nobody is at. */
  async tidy(): Promise<void> {
    for (const entry of this.#entries.values()) {
      if (this.#paused) return;
      const isDeserted =
        entry !== this.#home &&
        entry.invitation?.connected.length === 0 &&
        !entry.invitation.venue.table.recorder.trouble &&
        Date.now() - entry.wantedAt >= TIDY_MS;
      try {
        if (hasExpired(entry)) await this.#dismiss(entry, EXPIRED);
        else if (isDeserted) await this.#putAway(entry);
      } catch (error) {
        this.#report(error);
      }
    }
  }

  /** Nothing more is written until the records are read again. The games stay on their tables. */
  async pause(): Promise<void> {
    await Promise.allSettled([this.#loading]);
    this.#loading = null;
    this.#paused = true;
    const entries = [...this.#entries.values()];
    await Promise.allSettled(entries.flatMap(({ opening }) => opening ?? []));
    for (const { invitation } of entries) invitation?.stop();
    await Promise.all(entries.flatMap(({ invitation }) => invitation?.settled() ?? []));
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    await this.pause();
    await Promise.all([...this.#entries.values()].map((entry) => this.#putAway(entry)));
    await this.#solver.close();
  }

  readonly #report = (error: unknown): void => {
    if (!isExpected(error)) this.#needs.shell.logError(error);
  };

  async #loaded(): Promise<void> {
    this.#needs.storage.requireSettled();
    if (this.#needs.closing.aborted) throw new Refusal('Shutbox is closing.');
    await (this.#loading ??= this.#load().catch((error: unknown) => {
      this.#loading = null;
      throw error;
    }));
  }

  async #load(): Promise<void> {
    const records = await readRecords(this.#needs.storage);
    const inUse = [...this.#entries.values()].filter(({ invitation }) => invitation);
    await Promise.all(inUse.map((entry) => this.#putAway(entry)));
    this.#entries.clear();
    this.#home = undefined;
    for (const record of records) this.#add({ record, wantedAt: 0 });
    this.#paused = false;
    const wanted = [this.#home, ...inUse].flatMap((entry) => entry?.record.id ?? []);
    await Promise.all([...new Set(wanted)].map((id) => this.#admit(id)));
    this.#freeOrphanedSeats();
  }

  async #admit(id: string): Promise<void> {
    const entry = this.#entries.get(id);
    if (!entry) await this.#needs.passes.revoke({ subject: id }, ENDED);
    else if (hasExpired(entry)) await this.#dismiss(entry, EXPIRED);
    else await this.#open(entry);
  }

  async #dismiss(entry: Entry, why: string): Promise<void> {
    // Its game must not come back to the window's table, days later, only to be left there.
    if (entry.record.atHome && !entry.opening) entry.record = { ...entry.record, game: null };
    await this.end(await this.#open(entry), why);
  }

  async #create(entry: Entry): Promise<void> {
    const { storage, passes } = this.#needs;
    const { record } = entry;
    this.#add(entry);
    try {
      await Promise.all([saveRecord(storage, record), passes.issue('invitee', record.id)]);
    } catch (error) {
      this.#forget(record.id);
      throw error;
    }
    await this.#open(entry);
  }

  #add(entry: Entry): void {
    this.#entries.set(entry.record.id, entry);
    if (entry.record.atHome) this.#home = entry;
  }

  #forget(id: string): void {
    this.#entries.delete(id);
    if (this.#home?.record.id === id) this.#home = undefined;
  }

  #open(entry: Entry): Promise<Invitation> {
    entry.wantedAt = Date.now();
    return (entry.opening ??= this.#setOut(entry).catch((error: unknown) => {
      entry.opening = undefined;
      throw error;
    }));
  }

  async #setOut(entry: Entry): Promise<Invitation> {
    await entry.closing;
    const needs = this.#needs;
    const { id, atHome, game } = entry.record;
    const venue = atHome ? new HomeVenue(needs) : new OwnVenue(id, needs, this.#solver);
    try {
      const goesOn = !game || game.aside || (await venue.resume(game.id));
      // A kill can fall between the revoking of one link and the issuing of the next.
      await needs.passes.issue('invitee', id);
      const record = goesOn ? entry.record : { ...entry.record, game: null };
      return (entry.invitation = new Invitation(record, venue, needs));
    } catch (error) {
      await venue.release();
      throw error;
    }
  }

  async #putAway(entry: Entry): Promise<void> {
    const { invitation } = entry;
    if (!invitation) return entry.closing;
    const { id, atHome } = invitation.record;
    invitation.stop();
    entry.record = { ...invitation.record, activeAt: invitation.activeAt };
    entry.invitation = entry.opening = undefined;
    this.#needs.topics.withdraw(`invitation:${id}`);
    this.#needs.topics.withdraw(`hosting:${atHome ? 'home' : id}`);
    return (entry.closing = invitation.venue.release());
  }

  /** A game whose invitation has ended, or gone on to another, is finished at the table. */
  #freeOrphanedSeats(): void {
    const { table } = this.#needs.home;
    const { live } = table;
    const record = this.#home?.invitation?.record ?? this.#home?.record;
    if (this.#paused || !live || !table.playing || live.header.id === record?.game?.id) return;
    const atTable = live.referee.timeline.game.players.map(() => 'table' as const);
    for (const change of changesOfHands(live.referee.playedBy, atTable)) table.command(change);
  }
}
