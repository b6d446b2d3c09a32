// What each entrant is called on screens and at the box, where no two may look alike.
import { MAX_NAME_LENGTH, nameKey } from '../game/setup.ts';
import type { Entrant, EntrantId } from './events.ts';
import type { Tournament } from './state.ts';

export interface Label {
  /** "Ann", or "Ann & Bob". */
  readonly text: string;
  /** One name for each person. The second Ann to enter is "Ann (2)". */
  readonly people: readonly string[];
}

export function labelOf(state: Tournament, id: EntrantId): Label {
  state.labels ??= makeLabels([...state.entrants.values()]);
  const label = state.labels.get(id);
  if (!label) throw new RangeError(`There is no entrant ${id}.`);
  return label;
}

export function listNames(state: Tournament, entrants: readonly EntrantId[]): string {
  return entrants.map((id) => labelOf(state, id).text).join(', ');
}

export function peopleOf({ name, partner }: Pick<Entrant, 'name' | 'partner'>): string[] {
  return partner === null ? [name] : [name, partner];
}

function makeLabels(entrants: readonly Entrant[]): Map<EntrantId, Label> {
  const taken = new Set(entrants.flatMap(peopleOf).map(nameKey));
  const copies = new Map<string, number>();

  function distinct(name: string): string {
    let copy = (copies.get(nameKey(name)) ?? 0) + 1;
    while (copy > 1 && taken.has(nameKey(numbered(name, copy)))) copy++;
    copies.set(nameKey(name), copy);
    const label = copy === 1 ? name : numbered(name, copy);
    taken.add(nameKey(label));
    return label;
  }

  return new Map(
    entrants.map((entrant) => {
      const people = peopleOf(entrant).map(distinct);
      return [entrant.id, { text: people.join(' & '), people }];
    }),
  );
}

function numbered(name: string, copy: number): string {
  const suffix = ` (${copy})`;
  const stem = name.slice(0, MAX_NAME_LENGTH - suffix.length);
  return stem.trimEnd().toWellFormed() + suffix;
}
