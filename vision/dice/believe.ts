// Decides, from what the two networks say, which things are dice and which faces are sure.
import { distance, middleOf } from '../geometry.ts';
import { best, mean } from '../numbers.ts';
import type { Point } from '../picture.ts';
import { likeliest, type Candidate } from './find.ts';
import type { FoundDie } from './found-die.ts';
import type { Look } from './look.ts';

/** The chance that a face must have over all the looks, and in each of them. */
const SURE = { overall: 0.9, each: 0.7 };
/** How likely a thing must be to be a die at all. One with a clear face needs less. */
const LEAST_CHANCE = { sure: 0.3, doubtful: 0.42 };
/** Dice that lie together differ less than this in size. Grain and glints come in every size. */
const SIZE_RATIO = 1.8;
const FACES = [1, 2, 3, 4, 5, 6];

export type WeighedDie = FoundDie & Candidate;

export function weigh(candidate: Candidate, looks: readonly Look[]): WeighedDie {
  const chanceOf = (answer: number): number =>
    mean(looks.map(({ chances }) => chances[answer] ?? 0));
  const face = best(FACES, chanceOf) ?? 1;
  return {
    face,
    sure:
      chanceOf(face) >= SURE.overall &&
      looks.every(({ chances }) => (chances[face] ?? 0) >= SURE.each),
    ...middleOf(looks),
    size: mean(looks.map(({ size }) => size)),
    lean: middleOf(looks.map(({ lean }) => lean)),
    chance: candidate.chance * (1 - chanceOf(0)) ** 2,
  };
}

export function believable(weighed: readonly WeighedDie[]): FoundDie[] {
  const likely = weighed.filter(
    ({ sure, chance }) => chance >= LEAST_CHANCE[sure ? 'sure' : 'doubtful'],
  );
  const dice = likeliest(likely, overlap);
  const clear = dice.filter(({ sure, chance }) => sure && chance > 0.6);
  const isInScale = ({ size }: WeighedDie): boolean =>
    clear.length === 0 ||
    clear.some((die) => size < die.size * SIZE_RATIO && die.size < size * SIZE_RATIO);
  return dice.flatMap((die) => {
    const { x, y, face, sure, size, lean } = die;
    const fits = isInScale(die);
    return fits || sure ? [{ x, y, face, sure: sure && fits, size, lean }] : [];
  });
}

/** Two dice cannot be so near, so one is a side of the other, or a pip of it. */
function overlap(a: FoundDie, b: FoundDie): boolean {
  const reach = 0.55 * Math.max(a.size, b.size);
  return distance(a, b) < reach || distance(cubeCentre(a), cubeCentre(b)) < reach;
}

function cubeCentre({ x, y, size, lean }: FoundDie): Point {
  return { x: x - (lean.x * size) / 2, y: y - (lean.y * size) / 2 };
}
