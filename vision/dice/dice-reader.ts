// Finds the dice in a picture, and then looks closely at each, more than once.
import type { Picture, Point } from '../picture.ts';
import { findCandidates } from './find.ts';
import type { DiceSearch, FoundDie, ReadDice } from './found-die.ts';
import { lookAt, type Aim, type Look } from './look.ts';
import { openNetwork, useRuntime, type Network } from './network.ts';

/** The first is onnxruntime-web's; the others lie in this folder. */
export type DiceReaderFile = 'ort-wasm-simd-threaded.wasm' | 'finder.onnx' | 'reader.onnx';

/** Every look must give the face this chance. */
const SURE = 0.9;
/** A tray has two dice, so more than a few candidates would only be slow. */
const MAX_CANDIDATES = { tray: 8, photograph: 600 };
/** Below this lean a die reads alike whichever way up it is shown. */
const SLIGHT_LEAN = 0.35;
const UP: Point = { x: 0, y: -1 };

export async function openDiceReader(
  load: (file: DiceReaderFile) => Promise<Uint8Array>,
): Promise<ReadDice> {
  useRuntime(await load('ort-wasm-simd-threaded.wasm'));
  const finder = await openNetwork(await load('finder.onnx'));
  const reader = await openNetwork(await load('reader.onnx'));

  return async (picture, search = {}) => {
    const { area = { x: 0, y: 0, width: picture.width, height: picture.height }, size } = search;
    const candidates = distinct(await findCandidates(finder, picture, area, size), isSamePlace);
    const dice: (FoundDie & { chance: number })[] = [];
    for (const candidate of candidates.slice(0, MAX_CANDIDATES[size ? 'tray' : 'photograph'])) {
      const aim = { ...candidate, up: upAt(candidate, search), mirrored: false };
      const looks = await looksAt(reader, picture, aim, size ? 1 : 3);
      const die = dieFrom(looks);
      if (die) dice.push({ ...die, chance: die.chance * candidate.chance });
    }
    dice.sort((a, b) => b.chance - a.chance);
    return distinct(dice, overlap).map(({ x, y, face, sure, size: edge, lean }) => ({
      x,
      y,
      face,
      sure,
      size: edge,
      lean,
    }));
  };
}

function upAt(place: Point, { leanAt }: DiceSearch): Point {
  const lean = leanAt?.(place) ?? UP;
  const length = Math.hypot(lean.x, lean.y);
  return length < SLIGHT_LEAN ? UP : { x: lean.x / length, y: lean.y / length };
}

/** The first look centres the others, which each show the die another way. */
async function looksAt(reader: Network, picture: Picture, aim: Aim, more: number): Promise<Look[]> {
  const [first] = await lookAt(reader, picture, [aim]);
  if (!first || (first.chances[0] ?? 0) > 0.95) return [];
  const mayTurn = Math.hypot(first.lean.x, first.lean.y) < SLIGHT_LEAN;
  const aims = Array.from({ length: more }, (_, index): Aim => {
    const angle =
      Math.atan2(aim.up.y, aim.up.x) + (mayTurn ? (index + 1) * 2 : ([0, 0.2, -0.2][index] ?? 0));
    return { ...first, up: { x: Math.cos(angle), y: Math.sin(angle) }, mirrored: index % 2 === 0 };
  });
  return [first, ...(await lookAt(reader, picture, aims))];
}

function dieFrom(looks: readonly Look[]): (FoundDie & { chance: number }) | null {
  const average = (of: (look: Look) => number | undefined): number =>
    looks.reduce((sum, look) => sum + (of(look) ?? 0), 0) / looks.length;
  const chanceOf = (answer: number): number => average(({ chances }) => chances[answer]);
  if (looks.length === 0 || chanceOf(0) > 0.5) return null;
  const face = [1, 2, 3, 4, 5, 6].reduce((a, b) => (chanceOf(b) > chanceOf(a) ? b : a));
  return {
    face,
    sure: looks.every(({ chances }) => (chances[face] ?? 0) >= SURE),
    x: average(({ x }) => x),
    y: average(({ y }) => y),
    size: average(({ size }) => size),
    lean: { x: average(({ lean }) => lean.x), y: average(({ lean }) => lean.y) },
    chance: 1 - chanceOf(0),
  };
}

type Placed = Point & { readonly size: number };

/** Keeps the earlier of any two that are the same. */
function distinct<T>(items: readonly T[], isSame: (a: T, b: T) => boolean): T[] {
  const kept: T[] = [];
  for (const item of items) if (!kept.some((other) => isSame(other, item))) kept.push(item);
  return kept;
}

function isSamePlace(a: Placed, b: Placed): boolean {
  const isSameSize = Math.abs(Math.log(a.size / b.size)) < 0.4;
  return isSameSize && Math.hypot(a.x - b.x, a.y - b.y) < 0.35 * a.size;
}

/** Two top faces cannot be nearer than this, so one is a side of the other, or a pip of it. */
function overlap(a: Placed, b: Placed): boolean {
  return Math.hypot(a.x - b.x, a.y - b.y) < 0.6 * Math.max(a.size, b.size);
}
