// Matches the names in a list to the players who are known, and to those who are entered already.
import { nameKey, plainNameOf, type PlayerName } from '../../game/players.ts';
import { withRenamesInDoubt } from './renamed.ts';
import { quote } from './text.ts';
import type { Fate, ListedEntrant, Marks, People, ReadRow } from './types.ts';
import { wordsIn } from './values.ts';

/** Shorter names that differ by one letter, such as Jan and Jon, are usually two people. */
const SHORTEST_MISSPELT = 8;

export function peopleOf({ name, partner }: ListedEntrant): string[] {
  return partner === null ? [name] : [name, partner];
}

export function matchRows(
  rows: readonly ReadRow[],
  { known, entered }: People,
  { strangers = [], keep = [] }: Marks,
): ReadRow[] {
  const byLabel = new Map(known.map((player) => [nameKey(player.name), player]));
  const bySpelling = Map.groupBy(known, (player) => spellingOf(plainNameOf(player)));
  const listed = new Set(
    rows.flatMap(({ fate }) => (fate.kind === 'added' ? peopleOf(fate.entrant).map(nameKey) : [])),
  );
  const bySlip = new Map(entered.flatMap(({ name }) => slipsOf(name).map((slip) => [slip, name])));
  // Each entered player accounts for one row, so a second Eve in the list is still asked about.
  const unclaimed = new Set(entered);
  const enteredAs = Map.groupBy(entered, (player) => nameKey(plainNameOf(player)));
  for (const player of entered) if (player.plainName) enteredAs.set(nameKey(player.name), [player]);

  /** Another spelling counts if it fits one name, and the list does not have that name as well. */
  function labelFor(name: string): string | null {
    const exact = byLabel.get(nameKey(name));
    if (exact) return exact.name;
    const alike = new Set(bySpelling.get(spellingOf(name))?.map(plainNameOf));
    const [only] = alike;
    return only !== undefined && alike.size === 1 && !listed.has(nameKey(only)) ? only : null;
  }

  function placeOf(label: string): PlayerName | undefined {
    return enteredAs.get(nameKey(label))?.find((player) => unclaimed.has(player));
  }

  const places = new Map<number, PlayerName[]>();

  function matched(number: number, fate: Extract<Fate, { kind: 'added' }>): Fate {
    const written = peopleOf(fate.entrant);
    const labels = written.map(labelFor);
    const [name = '', partner = null] = written.map((one, index) => labels[index] ?? one);
    const entrant = { ...fate.entrant, name, partner };
    const players = peopleOf(entrant).flatMap((label) => placeOf(label) ?? []);
    if (players.length === written.length) {
      places.set(number, players);
      for (const player of players) unclaimed.delete(player);
      return { kind: 'entered-already', entrant };
    }
    const remarks = written.flatMap((one, index) => {
      const label = labels[index];
      if (label)
        return nameKey(label) === nameKey(one)
          ? []
          : `has ${quote(one)}, who was taken for ${label}`;
      const like = bySlip.size > 0 && slipsOf(one).find((slip) => bySlip.has(slip));
      return like ? `is spelt much like ${bySlip.get(like)}, who is entered` : [];
    });
    const isKnown = labels.some((label) => label !== null);
    return { kind: 'added', entrant, remarks: [...fate.remarks, ...remarks], isKnown };
  }

  const isStranger = new Set(strangers);
  const sure = rows.map((row): ReadRow => {
    const { fate } = row;
    if (fate.kind !== 'added') return row;
    if (!isStranger.has(row.number)) return { ...row, fate: matched(row.number, fate) };
    const entrant = { ...fate.entrant, isNew: true, partnerIsNew: true };
    return { ...row, fate: { ...fate, entrant } };
  });
  // A doubt about somebody who is entered was settled then, but their dropping out is news.
  const settle =
    (kind: 'left-out' | 'doubt') =>
    (row: ReadRow): ReadRow => {
      const { number, fate } = row;
      if (fate.kind !== kind || !fate.person) return row;
      const found = matched(number, { kind: 'added', entrant: fate.person, remarks: [] });
      if (found.kind !== 'entered-already') return row;
      return { ...row, fate: fate.kind === 'doubt' ? found : { ...fate, isEntered: true } };
    };
  const all = sure.map(settle('left-out')).map(settle('doubt'));
  return withRenamesInDoubt(all, entered, places, new Set([...keep, ...strangers]));
}

/** The same for "Zoë O’Neil", "ZOE ONEIL" and "O'Neil, Zoe". */
function spellingOf(name: string): string {
  const words = wordsIn(name.replace(/['’]/g, '').split(',').reverse().join(' '));
  // Outside the Latin alphabet, a mark that is dropped can be a whole vowel.
  return words.length > 0 && /^[a-z\d]+$/.test(words.join('')) ? words.join(' ') : nameKey(name);
}

/** Two names have one of these in common if a letter is added, dropped, changed or swapped. */
function slipsOf(name: string): string[] {
  const spelling = spellingOf(name);
  if (spelling.length < SHORTEST_MISSPELT || /\d/.test(spelling)) return [];
  const without = (_: unknown, at: number): string =>
    spelling.slice(0, at) + spelling.slice(at + 1);
  return Array.from({ length: spelling.length + 1 }, without);
}
