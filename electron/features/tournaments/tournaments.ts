import { randomUUID } from 'node:crypto';
import { HOME_TABLE } from '../../api/table-view.ts';
import { Thread, type Calls } from '../../workers/thread.ts';
import type { TournamentEvent } from '../../core/tournament/events.ts';
import { makeSettings, type Settings } from '../../core/tournament/settings.ts';
import type { Venue } from '../../app/app.ts';
import { Card } from './card.ts';
import type { ClerkApi } from './engine-worker.ts';
import type { CopyistApi } from './jobs.ts';
import { Draw } from './draw.ts';
import { Night } from './running-tournament.ts';
import { Papers } from './exports.ts';
import { Phones } from './phones.ts';
import { deleteTournament, LOG, readCard } from './repository.ts';

const JOB = 'Work on the tournament';
/** Of those that have only been looked at, this many stay open beside the latest. */
const IDLE_KEPT = 2;

/** The tournaments that are open, and what they share. */
export class Hall {
  readonly phones: Phones;
  readonly papers: Papers;
  onTv: string | null = null;
  readonly #venue: Venue;
  readonly #clerk = new Thread<ClerkApi>(new URL('./engine-worker.ts', import.meta.url), {
    job: JOB,
  });
  readonly #copyist = new Thread<CopyistApi>(new URL('./jobs.ts', import.meta.url), {
    job: JOB,
  });
  /** The one that was asked for last is last. */
  readonly #openings = new Map<string, Promise<Night>>();
  readonly #nights = new Map<string, Night>();

  constructor(venue: Venue) {
    this.#venue = venue;
    this.phones = new Phones(venue);
    this.papers = new Papers(venue, this);
  }

  get clerk(): Calls<ClerkApi> {
    return this.#clerk.calls;
  }

  get copyist(): Calls<CopyistApi> {
    return this.#copyist.calls;
  }

  async create(settings: Settings, tables: number): Promise<string> {
    const id = randomUUID();
    const events: TournamentEvent[] = [{ type: 'configured', settings: makeSettings(settings) }];
    for (let number = 1; number <= tables; number++) {
      events.push({ type: 'table', table: randomUUID(), name: `Table ${number}`, open: true });
    }
    await this.#venue.storage.store.appendLog(LOG, id, 0, [JSON.stringify(events)]);
    await this.night(id);
    return id;
  }

  /** Opens it if need be. */
  night(id: string): Promise<Night> {
    let opening = this.#openings.get(id);
    if (!opening) {
      opening = this.#open(id);
      opening.catch(() => this.#openings.delete(id));
    }
    this.#openings.delete(id);
    this.#openings.set(id, opening);
    return opening;
  }

  async showOnTv(id: string): Promise<void> {
    await this.night(id);
    this.onTv = id;
    this.#venue.shell.showOnTv(`/tv/${id}`);
  }

  async putAway(id: string): Promise<void> {
    const night = await this.#openings.get(id);
    if (!night) return;
    try {
      await night.putAway();
    } finally {
      if (night.stopped) await this.#forget(night);
    }
  }

  /** The games that were played stay in the players' records. */
  async delete(id: string): Promise<void> {
    await this.putAway(id);
    await deleteTournament(this.#venue.storage.store, id);
  }

  /** For when the store closes or is replaced: nothing more is written to it. */
  async close(): Promise<void> {
    for (const night of this.#nights.values()) night.stop();
    const posts = [...this.#nights.values()].flatMap(({ floor }) => floor.posts);
    await Promise.all([
      ...posts.map(({ table }) => this.#venue.removeTable(table.id)),
      this.phones.stop(),
      this.#clerk.stop(),
      this.#copyist.stop(),
    ]);
  }

  async #open(id: string): Promise<Night> {
    const venue = this.#venue;
    const stored = await readCard(venue.storage.store, id);
    const draw = new Draw(venue, this.#clerk, id);
    const freePorts = (path?: string): Promise<void> => this.#freePorts(id, path);
    const night = new Night({ venue, id, draw, card: new Card(id, stored), freePorts });
    await night.floor.boxes.load();
    await draw.catchUp();
    this.#nights.set(id, night);
    await night.open();
    await this.#closeIdle(night);
    return night;
  }

  /** Every page that loads is sent each open draw, and a large one is a megabyte. */
  async #closeIdle(justOpened: Night): Promise<void> {
    const inSight = [justOpened.id, this.onTv, this.phones.tournament];
    const spare = [...this.#openings.keys()]
      .flatMap((id) => this.#nights.get(id) ?? [])
      .filter(({ id, idle }) => idle && !inSight.includes(id))
      .slice(0, -IDLE_KEPT);
    for (const night of spare) night.stop();
    await Promise.allSettled(spare.map((night) => this.#forget(night)));
  }

  async #forget(night: Night): Promise<void> {
    this.#nights.delete(night.id);
    this.#openings.delete(night.id);
    await this.clerk.close(night.id);
    if (this.phones.tournament === night.id) await this.phones.stop();
  }

  /** A tournament that has not started gives way. So does the idle home table, to a stored box. */
  async #freePorts(asking: string, path?: string): Promise<void> {
    const waiting = [...this.#nights.values()]
      .filter(({ id, draw }) => id !== asking && draw.view.phase === 'entries')
      .flatMap(({ floor }) => floor.posts.map(({ table }) => table));
    const home = path ? [this.#venue.table(HOME_TABLE)] : [];
    const spare = [...home, ...waiting].filter(
      ({ playing, box: { choice } }) =>
        !playing && choice.kind === 'port' && (path ?? choice.path) === choice.path,
    );
    await Promise.all(spare.map((table) => table.connect({ kind: 'none' })));
  }
}
