// Looks up the names of entrants.
import type { PlayerId, PlayerName } from '../game/players.ts';
import type { Entrant, EntrantId } from './events.ts';
import { entrantAt, type Tournament } from './state.ts';

interface Label {
  /** "Ann", or "Ann & Bob". */
  readonly text: string;
  readonly people: readonly PlayerName[];
}

export function labelOf(state: Tournament, id: EntrantId): Label {
  const people = playersOf(entrantAt(state, id)).map((player) => personOf(state, player));
  return { text: people.map(({ name }) => name).join(' & '), people };
}

export function listNames(state: Tournament, entrants: readonly EntrantId[]): string {
  return entrants.map((id) => labelOf(state, id).text).join(', ');
}

export function playersOf({ player, partner }: Pick<Entrant, 'player' | 'partner'>): PlayerId[] {
  return partner === null ? [player] : [player, partner];
}

export function personOf({ people }: Tournament, id: PlayerId): PlayerName {
  const person = people.get(id);
  if (!person) throw new RangeError(`There is no player ${id}.`);
  return person;
}
