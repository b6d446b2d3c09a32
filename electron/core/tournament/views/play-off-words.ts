// What the standings say about a play-off.
import { joinWords } from '../../game/words.ts';
import type { EntrantId } from '../events.ts';
import { labelOf } from '../labels.ts';
import { entrantsOf } from '../links.ts';
import { playOffOf, playOffPlaces, playOffWinner } from '../standings.ts';
import { isDecided, type Tournament } from '../state.ts';
import { ordinal } from './wording.ts';

const MOST_NAMED = 5;

/** Null unless a play-off has still to be settled. */
export function tieWords(state: Tournament, group: number): string | null {
  const playOff = playOffOf(state, group);
  if (!playOff || isDecided(state, playOff.id)) return null;
  const names = entrantsOf(state, playOff).map((entrant) => labelOf(state, entrant).text);
  const who = names.length > MOST_NAMED ? names.length : joinWords(names);
  const { through } = playOff.round;
  const places = through === 1 ? '1 place' : `${through} places`;
  const prize = state.settings.format.kind === 'groups' ? places : 'first place';
  return `${who} are level, and play off for ${prize}.`;
}

export function playOffNotes(state: Tournament, group: number): Map<EntrantId, string> {
  const winner = playOffWinner(state, group);
  return new Map(
    [...playOffPlaces(state, group)].map(([entrant, place]) => [
      entrant,
      entrant === winner ? 'won the play-off' : `${ordinal(place)} in the play-off`,
    ]),
  );
}
