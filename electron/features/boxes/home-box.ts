import { lastBox } from '../../api/box-ids.ts';
import { HOME_TABLE } from '../../api/table-view.ts';
import { findPort, restAfter } from '../../devices/serial/port-address.ts';
import type { GameHeader } from '../../database/queries.ts';
import { listHappenings, type Sitting } from '../tables/game-in-play.ts';
import { sourceNow, type TableBox } from '../../devices/link/linked-box.ts';
import type { Table } from '../tables/table.ts';
import type { Venue } from '../../app/app.ts';
import type { KnownBox, Register } from './known-boxes.ts';

/** Time for whoever has just freed the table's port to take it elsewhere. */
const LOOK_AFTER_MS = 100;

/** Connects the home table to its wired box whenever nothing else has a claim on the table. */
export class HomeBox {
  readonly #venue: Venue;
  readonly #table: Table;
  readonly #register: Register;
  /** The connection that was made here, and for which box. Any other is the user's own. */
  #mine: { readonly box: TableBox; readonly id: string; answered: boolean } | null = null;
  /** The game on the table, and the box that it had been played on when it came. */
  #game: { readonly header: GameHeader; readonly box: string | undefined } | null = null;
  #reviewedAt = Date.now();
  #playedOn: TableBox | null = null;
  /** Boxes whose ports are not opened again until the user says so. */
  readonly #leftAlone = new Set<string>();
  #looking: NodeJS.Timeout | null = null;
  #misses = 0;
  #stopped = false;

  constructor(venue: Venue, register: Register) {
    this.#venue = venue;
    this.#register = register;
    this.#table = venue.table(HOME_TABLE);
    this.#table.on('change', () => this.#review());
  }

  /** This runs on every flip, so it only decides whether there is anything to look into. */
  #review(): void {
    const { live, box } = this.#table;
    const newGame = live && live.header !== this.#game?.header;
    if (newGame) this.#game = { header: live.header, box: boxBefore(live, this.#reviewedAt) };
    this.#reviewedAt = Date.now();
    if (live) this.#playedOn = box;
    if (box.hello && box.port) this.#leftAlone.delete(box.hello.id);

    const mine = this.#mine?.box === box ? this.#mine : null;
    if (mine && box.hello) mine.answered = true;
    if (!box.link || (mine && (newGame || !mine.answered))) this.#lookSoon();
  }

  /** Frees the table from a simulated or plain box whose game is over. */
  async reclaim(): Promise<void> {
    const table = this.#table;
    if (table.playing || !table.box.rig || table.box !== this.#playedOn || !this.#wanted()) return;
    table.clear();
    await table.connect({ kind: 'none' });
  }

  leaveAlone(id: string): void {
    this.#leftAlone.add(id);
  }

  /** The user has chosen the table's port, so the connection is no longer this class's to undo. */
  handOver(): void {
    this.#mine = null;
  }

  stop(): void {
    this.#stopped = true;
    if (this.#looking) clearTimeout(this.#looking);
  }

  #lookSoon(): void {
    if (this.#stopped || this.#looking) return;
    const wait = LOOK_AFTER_MS + restAfter(this.#misses, this.#table.playing);
    this.#looking = setTimeout(() => {
      this.#looking = null;
      this.#look().catch((error: unknown) => this.#venue.shell.logError(error));
    }, wait);
  }

  async #look(): Promise<void> {
    await this.#undoWrongGuess();
    const missed = await this.#connect();
    this.#misses = missed ? this.#misses + 1 : 0;
    if (missed) this.#lookSoon();
  }

  async #undoWrongGuess(): Promise<void> {
    const table = this.#table;
    const mine = this.#mine;
    if (mine?.box !== table.box) return;
    const status = mine.box.link?.status;
    const kind = status?.phase === 'trouble' && !mine.answered ? status.trouble.kind : null;

    if (this.#gamesSource() === 'plain') {
      await table.connect({ kind: 'plain' });
    } else if (kind === 'missing' || this.#leftAlone.has(mine.id) || this.#gameWantsAnother()) {
      await table.connect({ kind: 'none' });
    }
  }

  #gameWantsAnother(): boolean {
    const own = this.#gamesBox();
    return own !== undefined && own.id !== this.#table.box.expected;
  }

  /** Returns whether to go on looking. */
  async #connect(): Promise<boolean> {
    const table = this.#table;
    const { box } = table;
    if (box.link) return false;
    const wanted = this.#wanted();
    if (box.expected !== (wanted?.id ?? null)) {
      box.expected = wanted?.id ?? null;
      table.refresh();
    }
    if (!wanted) return false;

    const found = await findPort(wanted.address);
    if (!found || this.#stopped || table.box !== box || this.#wanted()?.id !== wanted.id) {
      return true;
    }
    if (this.#venue.holderOf(found.path, table)) return true;
    const closing = table.connect({ kind: 'port', path: found.path });
    table.box.expected = wanted.id;
    table.box.port?.recall(found);
    this.#mine = { box: table.box, id: wanted.id, answered: false };
    await closing;
    return false;
  }

  #wanted(): KnownBox | undefined {
    if ((this.#gamesSource() ?? 'box') !== 'box') return undefined;
    const box = this.#gamesBox() ?? this.#register.all.find(({ atHome }) => atHome);
    return box && !this.#leftAlone.has(box.id) ? box : undefined;
  }

  /** What the game in play was being played on when it came. */
  #gamesSource(): GameHeader['source'] | null {
    const { playing, live } = this.#table;
    if (!playing || !live) return null;
    return sourceNow(live.header, live.header === this.#game?.header ? this.#game.box : undefined);
  }

  #gamesBox(): KnownBox | undefined {
    const id = this.#table.playing ? this.#game?.box : undefined;
    return id === undefined ? undefined : this.#register.get(id);
  }
}

/** By the time that a resumed game is shown, it may have met whichever box the table had. */
function boxBefore({ latest }: Sitting, moment: number): string | undefined {
  const earlier = listHappenings(latest).filter(({ at }) => at < moment);
  return lastBox(earlier.map(({ event }) => event));
}
