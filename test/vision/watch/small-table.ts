// Boxes that fill a small picture, which is quick to draw. Each is learned once.
import type { CameraSetUp } from '../../../vision/watch/camera-set-up.ts';
import type { BoxName } from '../../video/boxes.ts';
import { Script, type ScriptOptions } from '../../video/script.ts';
import { FilmedBox, type FilmOptions, type TimedSight } from './filmed-box.ts';

export const SMALL = { width: 640, height: 400, fps: 15 };
export const FROM_THE_FRONT = { tilt: 15, side: -90, roll: 3, fill: 0.85 };

export function smallTable(options: ScriptOptions, format: FilmOptions = {}): FilmedBox {
  const script = new Script({ ...options, view: { ...FROM_THE_FRONT, ...options.view } });
  return new FilmedBox(script, { ...SMALL, ...format });
}

const setUps = new Map<BoxName, Promise<CameraSetUp>>();

export function setUpOf(box: BoxName): Promise<CameraSetUp> {
  if (!setUps.has(box)) setUps.set(box, smallTable({ box }, { fps: 6 }).setUp());
  return setUps.get(box)!;
}

/** With every tile open, a 5 and a 2 lying in the tray, and a watcher that has seen nothing yet. */
export async function watchedTable(box: BoxName, format: FilmOptions = {}): Promise<FilmedBox> {
  const film = smallTable({ box }, format);
  film.script.layDice([5, 2]).wait(400);
  film.start(await setUpOf(box));
  return film;
}

/** Each roll once: its faces in order, with a question mark after any that is not sure. */
export function rollsIn(sights: readonly TimedSight[]): string[] {
  return [...new Set(sights.flatMap(({ roll }) => roll ?? []))].map(({ dice }) =>
    dice
      .map(({ face, sure }) => `${face}${sure ? '' : '?'}`)
      .sort()
      .join('+'),
  );
}
