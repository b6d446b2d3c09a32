// How a message names a column, and how the organiser names one back.
import { Refusal } from '../../game/refusal.ts';
import { searchKey } from '../../game/search-key.ts';
import { TOP_ROWS, type Layout } from './header.ts';
import { valuesIn } from './profile.ts';
import { quote } from './text.ts';
import type { ColumnName, GridRow } from './types.ts';

export function describeColumn(layout: Layout, column: number): string {
  return `column ${column + 1} (${quote(labelsOf(layout)[column] ?? '')})`;
}

/** From 0. */
export function chosenColumns(layout: Layout, given: readonly ColumnName[]): number[] {
  const labels = labelsOf(layout);
  const columns = given.flatMap((one) => {
    const pieces = String(one).split(',');
    const found: number[] = [];
    while (pieces.length > 0) {
      // A heading can have commas of its own, so the longest that fits is taken.
      const columnOf = (count: number): number => {
        const text = pieces.slice(0, count).join(',').trim();
        const isNumber = /^\d+$/.test(text) && Number(text) <= labels.length;
        return isNumber ? Number(text) - 1 : labelled(labels, layout.headings, text);
      };
      let count = pieces.length;
      while (count > 0 && columnOf(count) < 0) count--;
      if (count === 0) throw noSuchColumn(layout, pieces[0]?.trim() ?? '');
      found.push(columnOf(count));
      pieces.splice(0, count);
    }
    return found;
  });
  return [...new Set(columns)];
}

/** The number of the row near the top that has one of these as a heading. */
export function rowHeaded(rows: readonly GridRow[], given: readonly ColumnName[]): number | null {
  const texts = given.flatMap((one) => [String(one), ...String(one).split(',')]);
  const headings = texts.filter((text) => /\p{L}/u.test(text));
  const row = rows
    .slice(0, TOP_ROWS)
    .find(({ cells }) => cells.some((cell) => headings.some((text) => isCalled(cell, text))));
  return row?.number ?? null;
}

export function namesColumn(layout: Layout, given: readonly ColumnName[]): boolean {
  return rowHeaded([{ number: 1, cells: labelsOf(layout) }], given) !== null;
}

/** A column's heading, or its first value where that would not tell it from the others. */
function labelsOf({ headings, body }: Layout): string[] {
  const keys = headings.map((heading) => searchKey(quote(heading)));
  return headings.map((heading, column) => {
    const isOwn = heading !== '' && keys.indexOf(keys[column] ?? '') === column;
    return isOwn ? heading : (valuesIn(body.slice(0, TOP_ROWS), column)[0] ?? heading);
  });
}

function labelled(labels: readonly string[], headings: readonly string[], text: string): number {
  const headed = headings.findIndex((heading) => isCalled(heading, text));
  return headed >= 0 ? headed : labels.findIndex((label) => isCalled(label, text));
}

/** With or without the quotes, and cut short or not. */
function isCalled(label: string, text: string): boolean {
  const quoted = quote(label);
  const forms = [label, quoted, quoted.slice(1, -1)];
  return label !== '' && forms.some((form) => searchKey(form) === searchKey(text));
}

function noSuchColumn({ headings }: Layout, text: string): Refusal {
  const listed = headings.filter((heading) => heading !== '').slice(0, 12);
  const known = listed.length > 0 ? ` The headings are ${listed.map(quote).join(', ')}.` : '';
  return new Refusal(
    `There is no column ${quote(text)}. Give a heading, or a number from 1 to ${headings.length}.${known}`,
  );
}
