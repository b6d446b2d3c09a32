// The shape of a knockout. brackets-manager says where each seed stands and where each loser drops.
import { helpers, ordering } from 'brackets-manager';
import { defaultMinorOrdering } from 'brackets-manager/dist/ordering.js';
import type { SlotSource, Section, Slot } from '../events.ts';
import { emitDraw } from '../fold.ts';
import type { Knockout } from '../settings.ts';
import type { TournamentDraft, Match } from '../state.ts';
import { keepPoolsApart } from './pools-apart.ts';
import { knockoutWave } from './waves.ts';

/** The library has no orders for larger brackets, and would send losers straight into rematches. */
const LARGEST_ORDERED_SIZE = 128;

type DrawRound = (section: Section, number: number, step: number, slots: Slot[]) => Match[];

/** `seeds` are strongest first, and the strongest get the byes. */
export function drawKnockout(
  draft: TournamentDraft,
  format: Knockout,
  seeds: readonly Slot[],
): void {
  const size = helpers.getNearestPowerOfTwo(seeds.length);
  const roundCount = helpers.getUpperBracketRoundCount(size);
  const single = format.kind === 'single-elimination';

  const draw: DrawRound = (section, number, step, slots) => {
    const isFinal = single
      ? section === 'winners' && number === roundCount
      : section === 'grand-final' || section === 'decider';
    const bestOf = (isFinal ? format.finalBestOf : null) ?? format.bestOf;
    const round = { section, group: 0, number, wave: knockoutWave(step), bestOf, through: 1 };
    return emitDraw(draft, round, helpers.makePairs(slots));
  };

  const winners: Match[][] = [];
  let slots = keepPoolsApart(ordering.inner_outer(helpers.setArraySize([...seeds], size, 'bye')));
  for (let number = 1; number <= roundCount; number++) {
    // Each round is played just before the losers' round that it feeds.
    const matches = draw('winners', number, Math.max(number, 2 * number - 2), slots);
    winners.push(matches);
    slots = linksTo('winner', matches);
  }

  const semiFinals = winners.at(-2);
  if (single) {
    if (!format.thirdPlace || !semiFinals) return;
    draw('third-place', 1, 2 * roundCount - 2.5, linksTo('loser', semiFinals));
    return;
  }
  const challenger = drawLosers(draw, winners, size);
  const grandFinal = draw('grand-final', 1, 2 * roundCount + 1, [...slots, ...challenger]);
  if (!format.decider) return;
  const again = [...linksTo('winner', grandFinal), ...linksTo('first-defeat', grandFinal)];
  draw('decider', 1, 2 * roundCount + 2, again);
}

/** Returns the way out of the losers' bracket. */
function drawLosers(draw: DrawRound, winners: readonly Match[][], size: number): Slot[] {
  const orders = defaultMinorOrdering[Math.min(size, LARGEST_ORDERED_SIZE)] ?? [];
  const [first = [], ...later] = winners.map((matches, index) => {
    const losers = linksTo('loser', matches);
    return losers.length > 1 ? ordering[orders[index] ?? 'natural'](losers) : losers;
  });

  let survivors: Slot[] = first;
  let number = 0;
  const play = (slots: Slot[]): Slot[] => {
    number++;
    return linksTo('winner', draw('losers', number, number + 1, slots));
  };
  for (const dropping of later) {
    const waiting = play(survivors);
    survivors = play(dropping.flatMap((loser, index) => [loser, waiting[index] ?? 'bye']));
  }
  return survivors;
}

function linksTo(
  from: 'winner' | 'loser' | 'first-defeat',
  matches: readonly Match[],
): SlotSource[] {
  return matches.map(({ id }) => ({ from, match: id }));
}
