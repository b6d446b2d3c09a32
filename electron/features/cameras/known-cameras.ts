import * as z from 'zod';
import { cameraSetUpSchema } from '../../../vision/watch/camera-set-up.ts';
import { cameraDevice } from '../../api/camera-calls.ts';
import { nameKey, tidyName } from '../../core/game/players.ts';
import { Refusal } from '../../core/game/refusal.ts';
import type { Storage } from '../../database/storage.ts';

const KIND = 'cameras';

const knownCamera = z.object({
  id: z.string(),
  name: z.string(),
  device: cameraDevice,
  setUp: cameraSetUpSchema,
  /** The wired box whose dice it reads. */
  beside: z.string().nullable(),
  usedAt: z.number(),
});
export type KnownCamera = Readonly<z.output<typeof knownCamera>>;

/** The set-ups that the user has made. A change is on disk before it is in memory. */
export class KnownCameras {
  readonly #storage: Storage;
  #cameras = new Map<string, KnownCamera>();

  constructor(storage: Storage) {
    this.#storage = storage;
  }

  /** Those used last first. */
  get all(): KnownCamera[] {
    return [...this.#cameras.values()].sort((a, b) => b.usedAt - a.usedAt);
  }

  get(id: string): KnownCamera | undefined {
    return this.#cameras.get(id);
  }

  require(id: string): KnownCamera {
    const camera = this.get(id);
    if (!camera) throw new Refusal('That camera has been forgotten. Set it up again under Boxes.');
    return camera;
  }

  beside(box: string): KnownCamera | undefined {
    return this.#cameras.values().find(({ beside }) => beside === box);
  }

  async load(): Promise<void> {
    const stored = await this.#storage.writer.listDocuments(KIND);
    const cameras = stored.flatMap(({ value }) => knownCamera.safeParse(value).data ?? []);
    this.#cameras = new Map(cameras.map((camera) => [camera.id, camera]));
  }

  async put(camera: KnownCamera): Promise<void> {
    const name = tidyName(camera.name);
    if (this.all.some((other) => other.id !== camera.id && nameKey(other.name) === nameKey(name))) {
      throw new Refusal(`Another camera is called ${name}. Choose another name.`);
    }
    await this.#storage.writer.putDocument(KIND, camera.id, { ...camera, name });
    this.#cameras.set(camera.id, { ...camera, name });
  }

  async forget(id: string): Promise<void> {
    await this.#storage.writer.deleteDocument(KIND, id);
    this.#cameras.delete(id);
  }
}
