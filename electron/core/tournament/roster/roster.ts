// Reads a list of entrants. Every row is entered or has a reason, and a doubt is a question.
import { Refusal } from '../../game/refusal.ts';
import { chosenColumns, namesColumn, rowHeaded } from './chosen-columns.ts';
import { findColumns } from './columns.ts';
import { numbered, rowsOf, textIn } from './grid.ts';
import { layoutOf, type Layout } from './header.ts';
import { matchRows } from './known.ts';
import {
  notesOnAnswers,
  notesOnColumns,
  notesOnEntrants,
  notesOnHeader,
  notesOnLeavers,
  questionOnRows,
} from './notes.ts';
import { readRows } from './rows.ts';
import { chooseSheet } from './sheets.ts';
import { quote, textOf } from './text.ts';
import type { GridRow, Looks, Marks, People, Question, Roster, WorkbookSheet } from './types.ts';

/** A text file's bytes, or text that was pasted. */
export function readRoster(input: Uint8Array | string, marks: Marks = {}, people?: People): Roster {
  const notes: string[] = [];
  const roster = readGrid(rowsOf(textOf(input, notes)), marks, people);
  return { ...roster, notes: [...notes, ...roster.notes] };
}

export function readSheets(
  workbook: readonly WorkbookSheet[],
  marks: Marks = {},
  people?: People,
): Roster {
  const { sheet, names, question, notes } = chooseSheet(workbook, marks.sheet);
  const roster = readGrid(numbered(sheet.cells), question ? {} : marks, people, sheet.looks);
  return {
    ...roster,
    ...(question && { question, entrants: [] }),
    notes: [...notes, ...roster.notes],
    sheets: names,
    sheet: sheet.name,
  };
}

function readGrid(grid: readonly GridRow[], marks: Marks, people?: People, looks?: Looks): Roster {
  if (grid.length === 0) throw new Refusal('There are no names in this list.');
  requireRows(grid, marks);
  const layout = layoutFor(grid, marks);
  const found = findColumns(layout, marks.pairs ?? false);
  const isChosen = marks.columns !== undefined && marks.columns.length > 0;
  const name = isChosen ? chosenColumns(layout, marks.columns) : found.name;
  const partner = marks.partner ? chosenColumns(layout, marks.partner) : found.partner;
  const columns = {
    name,
    partner: partner.some((column) => name.includes(column)) ? [] : partner,
    seed: marks.seed ? chosenColumns(layout, marks.seed) : found.seed,
  };

  const read = readRows(layout, columns, marks, looks);
  const rows = people ? matchRows(read, people, marks) : read;
  const entrants = rows.flatMap(({ fate }) => (fate.kind === 'added' ? fate.entrant : []));
  const isEmpty =
    entrants.length === 0 && !rows.some(({ fate }) => fate.kind === 'entered-already');
  const onColumns = (text: string | null | false): Question | null =>
    text ? { about: 'columns', text } : null;
  const question =
    questionOnHeader(layout) ??
    onColumns(!isChosen && layout.body.length > 0 && found.question) ??
    questionOnRows(rows, name) ??
    onColumns(isEmpty && 'There are no names in this list that can be entered.');
  return {
    entrants: question ? [] : entrants,
    question,
    notes: [
      ...notesOnLeavers(rows),
      ...(marks.header === undefined ? notesOnHeader(layout) : []),
      ...(isChosen ? [] : notesOnColumns(layout, found)),
      ...notesOnAnswers(layout, rows),
      ...notesOnEntrants(entrants),
    ],
    rows,
    headings: layout.headings,
    columns,
    sheets: [],
    sheet: null,
  };
}

function requireRows(grid: readonly GridRow[], { header, keep = [], leaveOut = [] }: Marks): void {
  const numbers = new Set(grid.map(({ number }) => number));
  const missing = [...(header ? [header] : []), ...keep, ...leaveOut].find(
    (row) => !numbers.has(row),
  );
  if (missing) throw new Refusal(`Row ${missing} is empty, or past the end of the list.`);
}

/** Naming a column by its heading also says which row is the header. */
function layoutFor(grid: readonly GridRow[], { header, columns = [] }: Marks): Layout {
  const layout = layoutOf(grid, header);
  if (header !== undefined || (!layout.isDoubtful && namesColumn(layout, columns))) return layout;
  const headed = rowHeaded(grid, columns);
  return headed === null ? layout : layoutOf(grid, headed);
}

function questionOnHeader({ header: [row], isDoubtful }: Layout): Question | null {
  if (!row || !isDoubtful) return null;
  const text = `Row ${row.number} (${quote(textIn(row))}) could be the header or an entrant.`;
  return { about: 'header', text, rows: [row.number] };
}
