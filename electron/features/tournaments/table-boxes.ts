import { isDeepStrictEqual } from 'node:util';
import type { BoxChoice } from '../../api/schemas.ts';
import { noBox } from '../../devices/box.ts';
import { bestKnown } from '../../devices/serial/port-address.ts';
import type { Table } from '../tables/table.ts';
import type { TournamentNeeds } from './needs.ts';
import type { StoredBoxes } from './repository.ts';

export type Unwired = Exclude<BoxChoice, { kind: 'port' | 'phones' }>;
type Wired = Extract<StoredBoxes[string], { kind: 'port' }>;
type BoxNeeds = Pick<TournamentNeeds, 'boxes' | 'repository'>;

/** Remembers which box each of a tournament's tables has, and gives it back after a restart. */
export class TableBoxes {
  readonly #needs: BoxNeeds;
  readonly #id: string;
  #entries: StoredBoxes = {};
  #saved: StoredBoxes = {};

  constructor(needs: BoxNeeds, id: string) {
    this.#needs = needs;
    this.#id = id;
  }

  async load(): Promise<void> {
    this.#entries = this.#saved = await this.#needs.repository.boxes(this.#id);
  }

  isSimulated(table: string): boolean {
    return this.#entries[table]?.kind === 'simulated';
  }

  /** For a league between nights, when it has no tables to go by. */
  get areAllSimulated(): boolean {
    const tables = Object.keys(this.#entries);
    return tables.length > 0 && tables.every((table) => this.isSimulated(table));
  }

  connect(table: Table): Promise<void> {
    const { boxes } = this.#needs;
    const entry = this.#entries[table.id] ?? { kind: 'plain' };
    if (entry.kind !== 'port') return boxes.connect(table, entry);
    return boxes.connectRemembered(table, { id: entry.box, address: entry.address });
  }

  async set(table: Table, choice: Unwired): Promise<void> {
    await this.#needs.boxes.connect(table, choice);
    this.#put(table.id, choice);
  }

  /** Stores the boxes that the tables have now, whichever screen they were chosen on. */
  async review(tables: readonly Table[]): Promise<void> {
    for (const table of tables) if (table.hasBox) this.#note(table);
    for (const table of tables) await this.#followSwap(table, tables);
    const entries = this.#entries;
    if (isDeepStrictEqual(entries, this.#saved)) return;
    await this.#needs.repository.saveBoxes(this.#id, entries);
    this.#saved = entries;
  }

  #note({ id, box: { choice, port } }: Table): void {
    if (choice.kind !== 'port' && choice.kind !== 'phones') this.#put(id, choice);
    if (!port) return;
    const known = this.#wired(id);
    const sameDevice = !port.wasChosen || known?.address.path === port.address.path;
    const address = bestKnown(port.address, known?.address);
    this.#put(id, { kind: 'port', address, box: sameDevice ? (known?.box ?? null) : null });
  }

  /** Boards without serial numbers look alike, so only their answers show that cables were swapped. */
  async #followSwap(table: Table, tables: readonly Table[]): Promise<void> {
    const entry = this.#wired(table.id);
    const answered = table.box.link?.hello?.id;
    if (!entry || !answered) return;
    const expected = entry.box ?? answered;
    const owner = tables.find(
      ({ id, box }) =>
        this.#wired(id)?.box === answered && box.port && box.link?.hello?.id !== answered,
    );
    const ownersEntry = owner && this.#wired(owner.id);
    if (expected === answered || !ownersEntry) {
      // While a game waits for its own box, another that answers there does not replace it.
      this.#put(table.id, { ...entry, box: table.boxProblem ? expected : answered });
      return;
    }
    this.#put(owner.id, { ...ownersEntry, address: entry.address });
    this.#put(table.id, { ...entry, address: ownersEntry.address });
    await Promise.all([table, owner].map((one) => one.connect(noBox())));
    await Promise.all([table, owner].map((one) => this.connect(one)));
  }

  #wired(table: string): Wired | null {
    const entry = this.#entries[table];
    return entry?.kind === 'port' ? entry : null;
  }

  #put(table: string, entry: StoredBoxes[string]): void {
    if (isDeepStrictEqual(entry, this.#entries[table])) return;
    this.#entries = { ...this.#entries, [table]: entry };
  }
}
