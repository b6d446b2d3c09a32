import * as z from 'zod';
import { coachingSchema, goal } from '../../api/practice-calls.ts';
import { COMPUTER_LEVELS } from '../../core/game/setup.ts';
import type { Storage } from '../../database/storage.ts';

const FIRST: StoredPreferences = {
  coaching: { hints: 'always', odds: true },
  seats: [],
  goal: 'score',
};

const schema = z.object({
  coaching: coachingSchema,
  seats: z
    .array(z.object({ id: z.int(), computer: z.enum(COMPUTER_LEVELS).optional() }))
    .readonly(),
  goal,
});
type StoredPreferences = z.output<typeof schema>;

/** How practice was last set up. */
export class PreferenceRepository {
  current = FIRST;
  readonly #storage: Storage;

  constructor(storage: Storage) {
    this.#storage = storage;
  }

  async load(): Promise<void> {
    try {
      this.current =
        schema.safeParse(await this.#storage.writer.getDocument('settings', 'practice')).data ??
        FIRST;
    } catch (error) {
      // Computers must take their turns all the same.
      this.#storage.emit('fault', error);
    }
  }

  change(change: Partial<StoredPreferences>): void {
    this.current = { ...this.current, ...change };
    this.#storage.writer
      .putDocument('settings', 'practice', this.current)
      .catch((error: unknown) => this.#storage.emit('fault', error));
  }
}
