import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { FEATURES, type Hello } from '../../../firmware-protocol/box-frames.ts';
import type { Dice } from '../../core/game/dice.ts';
import { nameKey, tidyName } from '../../core/game/players.ts';
import { Refusal } from '../../core/game/refusal.ts';
import type { Storage } from '../../database/storage.ts';
import {
  bestKnown,
  portAddressSchema,
  type PortAddress,
} from '../../devices/serial/port-address.ts';
import { NO_ROLLS, withRoll } from './fairness.ts';

const KIND = 'boxes';
/** Face counts are saved late and in batches, so that they never delay the saving of a roll. */
const SAVE_FACES_MS = 3000;

const faces = z.array(z.int()).length(6).readonly();

const knownBox = z.object({
  id: z.string(),
  name: z.string().nullable(),
  tileCount: z.int(),
  features: z.array(z.enum(FEATURES)).readonly(),
  teachable: z.boolean(),
  address: portAddressSchema,
  seenAt: z.number(),
  /** It was last used at the home table, and not disconnected there by hand. */
  atHome: z.boolean(),
  /** It went from the home table to a tournament's, and goes back afterwards. */
  lent: z.boolean().default(false),
  faces,
  tested: faces.default(NO_ROLLS.tested),
});
export type KnownBox = Readonly<z.output<typeof knownBox>>;

/** The boxes that the user has chosen, by id. They are held in memory and written through. */
export class KnownBoxes {
  readonly #storage: Storage;
  readonly #onChange: () => void;
  readonly #unsaved = new Set<string>();
  #boxes = new Map<string, KnownBox>();
  #loaded = false;
  #saving: NodeJS.Timeout | null = null;

  constructor(storage: Storage, onChange: () => void) {
    this.#storage = storage;
    this.#onChange = onChange;
  }

  /** Those seen last first. */
  get all(): KnownBox[] {
    return [...this.#boxes.values()].sort((a, b) => b.seenAt - a.seenAt);
  }

  get(id: string): KnownBox | undefined {
    return this.#boxes.get(id);
  }

  require(id: string): KnownBox {
    const box = this.get(id);
    if (!box) throw new Refusal('That box has been forgotten. Choose its port to meet it again.');
    return box;
  }

  async load(): Promise<void> {
    this.#loaded = false;
    this.#unsaved.clear();
    const stored = await this.#storage.writer.listDocuments(KIND);
    const boxes = stored.flatMap(({ value }) => knownBox.safeParse(value).data ?? []);
    this.#boxes = new Map(boxes.map((box) => [box.id, box]));
    this.#loaded = true;
  }

  /** Remembers a box that has answered, unless it is not set up yet and so has a temporary id. */
  meet({ id, tileCount, features, setUp }: Hello, address: PortAddress, atHome: boolean): void {
    if (!this.#loaded || setUp === 'fresh') return;
    const known = this.get(id);
    this.#put({
      id,
      name: known?.name ?? null,
      tileCount,
      features,
      teachable: setUp !== undefined,
      address: bestKnown(address, known?.address),
      seenAt: Date.now(),
      atHome,
      lent: !atHome && known !== undefined && (known.atHome || known.lent),
      faces: known?.faces ?? NO_ROLLS.faces,
      tested: known?.tested ?? NO_ROLLS.tested,
    });
  }

  /** The name as it would be kept. Two boxes with one name could be mistaken for each other. */
  checkName(id: string, typed: string): string {
    const name = tidyName(typed);
    const taken = this.all.some(
      (other) => other.id !== id && other.name !== null && nameKey(other.name) === nameKey(name),
    );
    if (taken) throw new Refusal(`Another box is called ${name}. Choose another name.`);
    return name;
  }

  change(
    id: string,
    change: Partial<Pick<KnownBox, 'name' | 'atHome' | 'lent' | 'faces' | 'tested'>>,
  ): void {
    const known = this.require(id);
    const changed = { ...known, ...change };
    if (!isDeepStrictEqual(known, changed)) this.#put(changed);
  }

  countRoll(id: string, dice: Dice): void {
    const known = this.require(id);
    this.#boxes.set(id, { ...known, ...withRoll(known, dice) });
    this.#unsaved.add(id);
    this.#saving ??= setTimeout(() => this.flush(), SAVE_FACES_MS);
  }

  async forget(id: string): Promise<void> {
    this.#boxes.delete(id);
    this.#onChange();
    await this.#storage.writer.deleteDocument(KIND, id);
  }

  flush(): void {
    const storage = this.#storage;
    if (this.#saving) clearTimeout(this.#saving);
    this.#saving = null;
    if (!storage.isOpen) return;
    for (const box of [...this.#unsaved].flatMap((id) => this.get(id) ?? [])) {
      this.#unsaved.delete(box.id);
      storage.writer.putDocument(KIND, box.id, box).catch((error: unknown) => {
        this.#unsaved.add(box.id);
        storage.emit('fault', error);
      });
    }
  }

  #put(box: KnownBox): void {
    this.#boxes.set(box.id, box);
    this.#unsaved.add(box.id);
    this.flush();
    this.#onChange();
  }
}
