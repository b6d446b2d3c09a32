import type { KnownBoxesView, PortChoice } from '../../api/box-views.ts';
import { HOME_TABLE, type PortView } from '../../api/table-view.ts';
import { absentTrouble } from '../../devices/link/link-trouble.ts';
import { findPort, matchPort } from '../../devices/serial/port-address.ts';
import { listDevices, rankPorts } from '../../devices/serial/ports.ts';
import { Refusal } from '../../core/game/refusal.ts';
import { connectTable } from '../tables/home-table.ts';
import type { Table } from '../tables/table.ts';
import type { Venue } from '../../app/app.ts';
import { boxLabel } from '../tables/views/box.ts';
import { HomeBox } from './home-box.ts';
import { Monitor } from './monitor.ts';
import { describeBuild } from './pictures.ts';
import { Register } from './known-boxes.ts';

/** Looks after the venue's boxes: knows them by name, watches each table's, and connects them. */
export class Keeper {
  readonly register: Register;
  readonly home: HomeBox;
  readonly #venue: Venue;
  readonly #monitors = new WeakMap<Table, Monitor>();

  constructor(venue: Venue) {
    this.#venue = venue;
    this.register = new Register(venue, () => this.#publish());
    this.home = new HomeBox(venue, this.register);
    for (const table of venue.tables) this.monitor(table);
    venue.views.subscribe(({ topic, patch }) => {
      if (!topic.startsWith('table:')) return;
      // Only the first view of a table has its id.
      if (!patch) this.#publish();
      else if ('id' in patch) this.monitor(venue.table(String(patch.id)));
    });
    venue.on('loaded', () => {
      this.#load().catch((error: unknown) => venue.shell.logError(error));
    });
    venue.on('closing', () => {
      this.home.stop();
      this.register.flush();
    });
  }

  monitor(table: Table): Monitor {
    const known = this.#monitors.get(table);
    if (known) return known;
    const monitor = new Monitor(table, this.register);
    this.#monitors.set(table, monitor);
    monitor.on('news', () => this.#meet(table));
    monitor.on('box', (box) => {
      box.nameOf = (id) => this.register.get(id)?.name ?? null;
      if (!box.port) return;
      box.port.isTaken = (path) => Boolean(this.#venue.holderOf(path, table)?.box.hello);
      box.port.isGameOn = () => table.playing;
    });
    monitor.follow();
    return monitor;
  }

  /** The listed ports, and the typed paths of known boxes, each under its box's name if known. */
  async ports(table: Table): Promise<PortChoice[]> {
    const devices = await listDevices();
    const named = new Map<string, PortView>();
    for (const { id, name, address } of this.register.all) {
      const path = matchPort(address, devices)?.path;
      if (!path || named.has(path)) continue;
      named.set(path, { path, label: boxLabel(id, name), likely: true });
    }
    const others = rankPorts(devices).filter(({ path }) => !named.has(path));
    return [...named.values(), ...others].map((port) => {
      const holder = this.#venue.holderOf(port.path, table);
      return { ...port, usedAt: holder && !givesWay(holder) ? holder.name : null };
    });
  }

  async choose(table: Table, path: string): Promise<void> {
    const holder = this.#venue.holderOf(path, table);
    if (holder && givesWay(holder)) await this.letGo(holder);
    // A simulated game cannot move to a real box. It stays stored, to be resumed.
    const simulated = table.id === HOME_TABLE && table.live?.header.source === 'simulated';
    if (simulated && (!holder || givesWay(holder))) table.clear();

    const { port, hello } = table.box;
    if (port?.address.path === path && !hello) port.trustPath();
    await connectTable(this.#venue, table, { kind: 'port', path });
    const lastThere = this.register.all.find(({ address }) => address.path === path);
    if (lastThere) table.box.port?.recall(lastThere.address);
    if (table.id === HOME_TABLE) this.home.handOver();
  }

  async connect(id: string): Promise<void> {
    const { name, address } = this.register.require(id);
    const table = this.#venue.table(HOME_TABLE);
    if (table.playing && table.box.hello && table.live?.header.source !== 'simulated') {
      throw new Refusal('A game is on. To move it to this box, use Scorer, Change the box.');
    }
    const found = await findPort(address);
    if (!found) throw new Refusal(absentTrouble(boxLabel(id, name)).message);
    await this.choose(table, found.path);
  }

  async letGo(table: Table): Promise<void> {
    const { expected } = table.box;
    if (table.id === HOME_TABLE) {
      if (expected !== null) this.home.leaveAlone(expected);
      for (const { id } of this.register.all) this.register.change(id, { atHome: false });
    }
    await table.connect({ kind: 'none' });
  }

  rename(id: string, typed: string): void {
    this.register.change(id, { name: this.register.checkName(id, typed) });
    for (const table of this.#venue.tables) table.refresh();
  }

  async forget(id: string): Promise<void> {
    const table = this.#venue.tables.find(({ box }) => box.expected === id);
    if (table?.playing && table.box.port) {
      throw new Refusal(`A game is being played on that box at ${table.name}. Finish it first.`);
    }
    if (table) await this.letGo(table);
    await this.register.forget(id);
  }

  async #load(): Promise<void> {
    await this.register.load();
    for (const table of this.#venue.tables) {
      this.#meet(table);
      table.refresh();
    }
  }

  #meet({ id, box: { hello, port } }: Table): void {
    if (hello && port) this.register.meet(hello, port.address, id === HOME_TABLE);
    this.#publish();
  }

  #publish(): void {
    const { tables, views } = this.#venue;
    const view: KnownBoxesView = {
      known: this.register.all.map((box) => ({
        id: box.id,
        label: boxLabel(box.id, box.name),
        build: describeBuild(box.tileCount, box.features),
        tileCount: box.tileCount,
        path: box.address.path,
        seenAt: box.seenAt,
        teachable: box.teachable,
        table: tables.find((table) => table.box.hello?.id === box.id)?.id ?? null,
      })),
      tables: tables.map(({ id, box }) => ({ id, fresh: box.hello?.setUp === 'fresh' })),
    };
    views.publish('boxes', view);
  }
}

/** The home table connects by itself, so with no game on it must not keep a box from another. */
function givesWay(table: Table): boolean {
  return table.id === HOME_TABLE && !table.playing;
}
