import { isDeepStrictEqual } from 'node:util';
import type { BoxChoice } from '../../api/schemas.ts';
import { bestKnown, findPort, type PortAddress } from '../../devices/serial/port-address.ts';
import type { Table } from '../tables/table.ts';
import type { Venue } from '../../app/app.ts';
import { BOXES } from './repository.ts';

export type Unwired = Exclude<BoxChoice, { kind: 'port' }>;

interface Wired {
  readonly kind: 'port';
  readonly address: PortAddress;
  /** The box that answered there. */
  readonly box: string | null;
}

type Entries = Readonly<Record<string, Unwired | Wired>>;

/** Remembers which box each of a tournament's tables has. */
export class BoxBook {
  readonly #venue: Venue;
  readonly #id: string;
  #entries: Entries = {};
  #saved: Entries = {};

  constructor(venue: Venue, id: string) {
    this.#venue = venue;
    this.#id = id;
  }

  async load(): Promise<void> {
    const stored = await this.#venue.storage.store.getDocument(BOXES, this.#id);
    this.#entries = this.#saved = (stored ?? {}) as Entries;
  }

  /** What to connect the table to. Null if its wired box is not there, whatever has its path. */
  async find(table: Table): Promise<BoxChoice | null> {
    const { id } = table;
    const entry = this.#entries[id] ?? { kind: 'plain' };
    if (entry.kind !== 'port') return entry;
    const found = await findPort(entry.address);
    if (this.#entries[id] !== entry) return this.find(table);
    // A port that was never known as USB is not the USB device that has its path now.
    if (!found || (found.usb && !entry.address.usb)) return null;
    this.#put(id, { ...entry, address: found });
    return { kind: 'port', path: found.path };
  }

  /** Notes the table's box as it is now. */
  note({ id, box: { choice, port } }: Table): void {
    if (choice.kind !== 'port') this.#put(id, choice);
    if (!port) return;
    const known = this.#wired(id);
    const samePath = known?.address.path === port.address.path;
    const address = bestKnown(port.address, known?.address);
    this.#put(id, { kind: 'port', address, box: samePath ? known.box : null });
  }

  /** Notes what has been connected since, from whichever screen, and stores it. */
  async review(tables: readonly Table[]): Promise<void> {
    for (const table of tables) if (table.box.choice.kind !== 'none') this.note(table);
    for (const table of tables) await this.#follow(table, tables);
    const entries = this.#entries;
    if (isDeepStrictEqual(entries, this.#saved)) return;
    await this.#venue.storage.store.putDocument(BOXES, this.#id, entries);
    this.#saved = entries;
  }

  /** Boards without serial numbers look alike, so only their answers show that cables were swapped. */
  async #follow(table: Table, tables: readonly Table[]): Promise<void> {
    const entry = this.#wired(table.id);
    const answered = table.box.hello?.id;
    if (!entry || !answered) return;
    const expected = entry.box ?? answered;
    const owner = tables.find(
      ({ id, box }) => this.#wired(id)?.box === answered && box.port && box.hello?.id !== answered,
    );
    const owners = owner && this.#wired(owner.id);
    if (expected === answered || !owners) {
      // A box that a game is waiting for is not forgotten for a stranger.
      this.#put(table.id, { ...entry, box: table.misfit ? expected : answered });
      return;
    }
    this.#put(owner.id, { ...owners, address: entry.address });
    this.#put(table.id, { ...entry, address: owners.address });
    await Promise.all([table, owner].map((one) => one.connect({ kind: 'none' })));
    await Promise.all([
      owner.connect({ kind: 'port', path: entry.address.path }),
      table.connect({ kind: 'port', path: owners.address.path }),
    ]);
  }

  #wired(table: string): Wired | null {
    const entry = this.#entries[table];
    return entry?.kind === 'port' ? entry : null;
  }

  #put(table: string, entry: Unwired | Wired): void {
    if (isDeepStrictEqual(entry, this.#entries[table])) return;
    this.#entries = { ...this.#entries, [table]: entry };
  }
}
