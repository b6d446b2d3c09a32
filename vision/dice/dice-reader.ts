// Finds the dice in a picture, and then looks closely at each, more than once.
import { cornersOf, distance, middleOf } from '../geometry.ts';
import type { Picture, Point } from '../picture.ts';
import { believable, weigh, type WeighedDie } from './believe.ts';
import { findCandidates } from './find.ts';
import type { DiceSearch, FoundDie, ReadDice } from './found-die.ts';
import { lookAt, type Aim, type Look } from './look.ts';
import { openNetwork, useRuntime, type Network } from './network.ts';

/** The first is onnxruntime-web's; the others lie in this folder. */
export type DiceReaderFile = 'ort-wasm-simd-threaded.wasm' | 'finder.onnx' | 'reader.onnx';

/** A tray has two dice, so more than a few candidates would only be slow. */
const MAX_CANDIDATES = { tray: 8, photograph: 600 };
/** Below this lean a die reads alike whichever way up it is shown. */
const SLIGHT_LEAN = 0.35;
/** In sizes of a die: how far apart two looks may put the middle of one top face. */
const SAME_TOP = 0.07;
const UP: Point = { x: 0, y: -1 };

export async function openDiceReader(
  load: (file: DiceReaderFile) => Promise<Uint8Array>,
): Promise<ReadDice> {
  useRuntime(await load('ort-wasm-simd-threaded.wasm'));
  const finder = await openNetwork(await load('finder.onnx'));
  const reader = await openNetwork(await load('reader.onnx'));

  return async (picture, search = {}) => {
    if (search.confirm) return confirmed(reader, picture, search.confirm, search);
    const { area = cornersOf({ x: 0, y: 0, ...picture }), size } = search;
    const up = upAt(middleOf(area), search);
    const candidates = await findCandidates(finder, picture, area, size, up);
    const weighed: WeighedDie[] = [];
    for (const candidate of candidates.slice(0, MAX_CANDIDATES[size ? 'tray' : 'photograph'])) {
      const aim = { ...candidate, up: upAt(candidate, search), mirrored: false };
      const looks = await looksAt(reader, picture, aim, size ? 1 : 3);
      if (looks.length > 0) weighed.push(weigh(candidate, looks));
    }
    return believable(weighed);
  };
}

function upAt(place: Point, { leanAt }: DiceSearch): Point {
  const lean = leanAt?.(place) ?? UP;
  const length = Math.hypot(lean.x, lean.y);
  return length < SLIGHT_LEAN ? UP : { x: lean.x / length, y: lean.y / length };
}

/** A cocked die can show a side that passes for the top of a flat one, but not when it is turned. */
async function confirmed(
  reader: Network,
  picture: Picture,
  dice: readonly FoundDie[],
  search: DiceSearch,
): Promise<FoundDie[]> {
  const checked: FoundDie[] = [];
  for (const die of dice) {
    const { x, y } = upAt(die, search);
    const looks = await lookAt(reader, picture, [
      { ...die, up: { x: -y, y: x }, mirrored: true },
      { ...die, up: { x: y, y: -x }, mirrored: false },
    ]);
    const isSame = looks.every((look) => distance(look, die) < SAME_TOP * die.size);
    checked.push({ ...die, sure: die.sure && isSame });
  }
  return checked;
}

/** The first look centres the others, which each show the die another way. */
async function looksAt(reader: Network, picture: Picture, aim: Aim, more: number): Promise<Look[]> {
  const [first] = await lookAt(reader, picture, [aim]);
  if (!first || (first.chances[0] ?? 0) > 0.7) return [];
  const mayTurn = Math.hypot(first.lean.x, first.lean.y) < SLIGHT_LEAN;
  const aims = Array.from({ length: more }, (_, index): Aim => {
    const angle =
      Math.atan2(aim.up.y, aim.up.x) + (mayTurn ? (index + 1) * 2 : ([0, 0.2, -0.2][index] ?? 0));
    return { ...first, up: { x: Math.cos(angle), y: Math.sin(angle) }, mirrored: index % 2 === 0 };
  });
  return [first, ...(await lookAt(reader, picture, aims))];
}
