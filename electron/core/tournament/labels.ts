// Looks up the names of entrants.
import { labelsAmong, type PlayerId, type PlayerName } from '../game/players.ts';
import type { Entrant, EntrantId } from './events.ts';
import type { Label, Tournament } from './state.ts';

export function labelOf(state: Tournament, id: EntrantId): Label {
  state.labels ??= makeLabels(state);
  const label = state.labels.get(id);
  if (!label) throw new RangeError(`There is no entrant ${id}.`);
  return label;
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

function makeLabels(state: Tournament): Map<EntrantId, Label> {
  const entrants = [...state.entrants.values()];
  const peopleOf = (entrant: Entrant): PlayerName[] =>
    playersOf(entrant).map((id) => personOf(state, id));
  const nameOf = labelsAmong(entrants.flatMap(peopleOf));
  return new Map(
    entrants.map((entrant) => {
      const people = peopleOf(entrant).map(({ id }) => ({ id, name: nameOf(id) }));
      return [entrant.id, { text: people.map(({ name }) => name).join(' & '), people }];
    }),
  );
}
