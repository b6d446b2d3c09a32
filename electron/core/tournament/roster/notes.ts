// What the reader says about a list.
import { nameKey } from '../../game/players.ts';
import { joinWords } from '../../game/words.ts';
import { mayAskIfComing } from './attendance.ts';
import { describeColumn } from './chosen-columns.ts';
import type { FoundColumns } from './columns.ts';
import { textIn } from './grid.ts';
import type { Layout } from './header.ts';
import { headingOf } from './headings.ts';
import { peopleOf } from './known.ts';
import { quote } from './text.ts';
import type { ListedEntrant, Question, ReadRow, Roster } from './types.ts';
import { answerOf } from './values.ts';

const MOST_NAMED = 4;

/** The notes on each row that was left out or changed, and then those on the whole list. */
export function allNotes({ rows, notes, columns }: Roster): string[] {
  const onRows = rows.flatMap((row) => {
    const { number, cells, fate } = row;
    if (fate.kind === 'added') return fate.remarks.map((remark) => `Row ${number} ${remark}.`);
    if (fate.kind !== 'left-out') return [];
    const name = columns.name.flatMap((column) => cells[column] || []).join(' ');
    return `Row ${number} was left out as ${fate.reason}: ${quote(name || textIn(row))}.`;
  });
  return [...onRows, ...notes];
}

/** A header that was known only by its place and its shape is worth a mention. */
export function notesOnHeader({ header: [row], headings, isDoubtful }: Layout): string[] {
  const isFamiliar = headings.some((heading) => headingOf(heading).role === 'player');
  return row && !isFamiliar && !isDoubtful ? [`Row ${row.number} was taken for the header.`] : [];
}

export function notesOnColumns(layout: Layout, { name, passedOver }: FoundColumns): string[] {
  const [first, second] = name;
  if (first === undefined || !layout.isTable) return [];
  const heading = headingOf(layout.headings[first] ?? '');
  const isPlain = heading.role === 'player' && (heading.part !== 'last' || second !== undefined);
  const taken = joinWords(name.map((column) => describeColumn(layout, column)));
  return [
    ...(isPlain || layout.header.length === 0 ? [] : [`The names were taken from ${taken} alone.`]),
    ...passedOver.map((column) => `Nobody was taken from ${describeColumn(layout, column)}.`),
  ];
}

/** A question that is not understood may have been whether they are coming. */
export function notesOnAnswers({ headings }: Layout, rows: readonly ReadRow[]): string[] {
  const added = rows.filter(({ fate }) => fate.kind === 'added');
  const refused = headings.filter(
    (heading, column) =>
      mayAskIfComing(heading) &&
      headingOf(heading).role === 'unknown' &&
      added.some(({ cells }) => answerOf(cells[column] ?? '') === 'no'),
  );
  const listed = joinWords(refused.slice(0, MOST_NAMED).map(quote));
  return refused.length > 0 ? [`Those who say no to ${listed} are entered too.`] : [];
}

/** An import removes nobody. */
export function notesOnLeavers(rows: readonly ReadRow[]): string[] {
  return rows.flatMap(({ number, fate }) =>
    fate.kind === 'left-out' && fate.person && fate.isEntered
      ? `${peopleOf(fate.person).join(' & ')} is not coming, going by row ${number}, but stays entered until you remove them.`
      : [],
  );
}

export function notesOnEntrants(entrants: readonly ListedEntrant[]): string[] {
  const namesakes = [...Map.groupBy(entrants.flatMap(peopleOf), nameKey).values()]
    .filter((names) => names.length > 1)
    .map((names) => `${names[0]} is listed ${names.length} times.`);
  const seeds = [...Map.groupBy(entrants, (entrant) => entrant.seed)]
    .filter(([seed, sharing]) => seed !== null && sharing.length > 1)
    .map(([seed, sharing]) => {
      const names = sharing.map((entrant) => peopleOf(entrant).join(' & '));
      const who = names.length > MOST_NAMED ? `${names.length} entrants` : joinWords(names);
      return `${who} share seed ${seed}, so a seeded draw orders them by lot.`;
    });
  return [...namesakes, ...seeds];
}

export function questionOnRows(rows: readonly ReadRow[], name: readonly number[]): Question | null {
  const all = rows.flatMap(({ number, cells, fate }) =>
    fate.kind === 'doubt' ? { number, cells, reason: fate.reason } : [],
  );
  // One answer goes for all the rows of a question, so they must be in the same doubt.
  const doubts = all.filter(({ reason }) => reason === all[0]?.reason);
  if (doubts.length === 0) return null;
  const told = doubts.slice(0, MOST_NAMED).map(({ number, cells, reason }) => {
    const written = name.flatMap((column) => cells[column] || []).join(' ');
    return `Row ${number} (${quote(written)}) ${reason}.`;
  });
  const more = doubts.length - told.length;
  if (more > 0) told.push(`${more} more ${more > 1 ? 'are' : 'is'} in the same doubt.`);
  return { about: 'rows', text: told.join(' '), rows: doubts.map(({ number }) => number) };
}
