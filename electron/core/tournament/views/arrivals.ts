import type { EntrantId } from '../events.ts';
import { isBoard } from '../goes.ts';
import { labelOf, listNames } from '../labels.ts';
import { entrantsOf, kindOf } from '../links.ts';
import { isDecided, matchAt, roundsInOrder, type Tournament } from '../state.ts';
import { roundName } from './wording.ts';

/** A sentence for each latecomer, on where they come into the draw. */
export function arrivalsOf(before: Tournament, after: Tournament): string[] {
  if (!before.start) return [];
  const drawn = new Set(before.groups.flat());
  const late = after.groups.flat().filter((entrant) => !drawn.has(entrant));
  return late.map((entrant) => arrivalOf(before, after, entrant));
}

function arrivalOf(before: Tournament, after: Tournament, entrant: EntrantId): string {
  const name = labelOf(after, entrant).text;
  const match = roundsInOrder(after)
    .values()
    .flatMap(({ matches }) => matches)
    .map((id) => matchAt(after, id))
    .find((one) => !isDecided(after, one.id) && entrantsOf(after, one).includes(entrant));
  if (isBoard(after)) return `${name} is on the board.`;
  if (!match) return `${name} starts in the next round.`;

  const where = `match ${match.id + 1} (${roundName(after, match.round)})`;
  const others = entrantsOf(after, match).filter((other) => other !== entrant);
  if (kindOf(match.round) !== 'duel' || others.length === 0) return `${name} is in ${where}.`;
  const rival = listNames(after, others);
  const hadBye = before.results[match.id]?.outcome?.ending === 'bye';
  return `${name} plays ${rival} in ${where}.${hadBye ? ` ${rival} no longer has a bye.` : ''}`;
}
