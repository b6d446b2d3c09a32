// What is remembered of one player's drills.
import * as z from 'zod';

const MAX_SETS = 2000;
const MAX_LEARNT = 5000;

export const drillKind = z.enum(['mistakes', 'traps']);
export type DrillKind = z.output<typeof drillKind>;

const progress = z.object({ dealtAt: z.int(), kind: drillKind, answered: z.int(), right: z.int() });
export type DrillProgress = z.output<typeof progress>;

export const drillResultsSchema = z.object({
  sets: z.array(progress),
  /** The positions whose last answer was right, and when it was given. The latest is last. */
  learnt: z.array(z.tuple([z.string(), z.int()])),
});
export type DrillResults = z.output<typeof drillResultsSchema>;

export interface GivenAnswer extends Pick<DrillProgress, 'dealtAt' | 'kind'> {
  readonly position: string;
  readonly right: boolean;
  readonly at: number;
}

export function withAnswer({ sets, learnt }: DrillResults, answer: GivenAnswer): DrillResults {
  const { dealtAt, kind, position, right, at } = answer;
  const soFar = sets.find((set) => set.dealtAt === dealtAt) ?? { answered: 0, right: 0 };
  const set = { dealtAt, kind, answered: soFar.answered + 1, right: soFar.right + Number(right) };
  const others = learnt.filter(([other]) => other !== position);
  if (right) others.push([position, at]);
  return {
    sets: [...sets.filter((other) => other !== soFar), set].slice(-MAX_SETS),
    learnt: others.slice(-MAX_LEARNT),
  };
}

export function combineResults(one: DrillResults, other: DrillResults): DrillResults {
  return {
    sets: [...one.sets, ...other.sets].sort((a, b) => a.dealtAt - b.dealtAt).slice(-MAX_SETS),
    learnt: [...one.learnt, ...other.learnt].sort(([, a], [, b]) => a - b).slice(-MAX_LEARNT),
  };
}
