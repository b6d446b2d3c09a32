// What the list of tournaments says of one.
import type { PlayerId } from '../game/players.ts';
import { isLeague, nextNightOf, nightsLeft } from './fixtures.ts';
import { playersOf } from './labels.ts';
import type { Night } from './nights.ts';
import type { Format } from './settings.ts';
import { entrantAt, type Tournament } from './state.ts';

export interface Summary {
  readonly name: string;
  readonly format: Format['kind'];
  readonly phase: 'entries' | 'playing' | 'finished';
  readonly entrants: number;
  /** One player, a pair, or nobody yet. */
  readonly champion: readonly PlayerId[];
  /** The date that it was given, or else that of its start. For a league, that of its next match. */
  readonly night: Night | null;
  /** Only for a league. Which of them is next depends on when the list is read. */
  readonly nightsLeft?: readonly Night[];
}

export function summaryOf(state: Tournament): Summary {
  const { settings, start, finish } = state;
  const champion = finish?.champion ?? null;
  return {
    name: settings.name,
    format: settings.format.kind,
    phase: phaseOf(state),
    entrants: start ? state.groups.flat().length : state.entrants.size,
    champion: champion === null ? [] : playersOf(entrantAt(state, champion)),
    night: nextNightOf(state),
    ...(isLeague(state) && { nightsLeft: nightsLeft(state) }),
  };
}

export function phaseOf({ start, finish }: Tournament): Summary['phase'] {
  return finish ? 'finished' : start ? 'playing' : 'entries';
}
