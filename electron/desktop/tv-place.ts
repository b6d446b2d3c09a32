// What the TV shows and where. It is on disk for as long as the TV is open, to outlast a crash.
import type { Display, Rectangle } from 'electron';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { writeWholeText } from '../database/whole-file.ts';

const rectangle = z.object({
  x: z.int(),
  y: z.int(),
  width: z.int().positive(),
  height: z.int().positive(),
});
const placeSchema = z.object({
  tournament: z.uuid().nullable(),
  display: z.object({ id: z.number(), bounds: rectangle }),
  /** Null when it fills the display. */
  bounds: rectangle.nullable(),
});

export type TvPlace = z.output<typeof placeSchema>;
type Screen = Pick<Display, 'id' | 'bounds'>;

export class TvPlaceFile {
  readonly #path: string;
  #writing: Promise<void> = Promise.resolve();

  constructor(dataDir: string) {
    this.#path = join(dataDir, 'window', 'tv.json');
  }

  /** Null if the TV was not left open, or the file cannot be made out. */
  async read(): Promise<TvPlace | null> {
    try {
      return placeSchema.parse(JSON.parse(await readFile(this.#path, 'utf8')));
    } catch {
      return null;
    }
  }

  /** Null removes it. Writes are made in the order of asking. */
  write(place: TvPlace | null): Promise<void> {
    const write = (): Promise<void> =>
      place ? writeWholeText(this.#path, [JSON.stringify(place)]) : rm(this.#path, { force: true });
    return (this.#writing = this.#writing.then(write, write));
  }
}

/** Where the window goes now. Null if its display is not there: a TV starts slower than a laptop. */
export function boundsFor(
  place: TvPlace,
  displays: readonly Screen[],
): (Rectangle & { fullscreen: boolean }) | null {
  const was = place.display.bounds;
  // Some systems number their displays afresh at each start.
  const display =
    displays.find(({ id }) => id === place.display.id) ??
    displays.find(({ bounds }) => isDeepStrictEqual(bounds, was));
  if (!display) return null;
  const now = display.bounds;
  if (!place.bounds) return { ...now, fullscreen: true };
  const width = Math.min(place.bounds.width, now.width);
  const height = Math.min(place.bounds.height, now.height);
  return {
    x: now.x + Math.max(0, Math.min(place.bounds.x - was.x, now.width - width)),
    y: now.y + Math.max(0, Math.min(place.bounds.y - was.y, now.height - height)),
    width,
    height,
    fullscreen: false,
  };
}
