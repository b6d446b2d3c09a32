// Which sheet of a workbook holds the entrants.
import { nameKey } from '../../game/players.ts';
import { Refusal } from '../../game/refusal.ts';
import { joinWords } from '../../game/words.ts';
import { TOP_ROWS } from './header.ts';
import { isNameHeading } from './headings.ts';
import { quote } from './text.ts';
import type { Marks, Question, WorkbookSheet } from './types.ts';
import { hasGivenName, kindOf } from './values.ts';

export interface ChosenSheet {
  /** While there is a question, the first that could be meant. */
  readonly sheet: WorkbookSheet;
  readonly names: readonly string[];
  readonly question: Question | null;
  readonly notes: readonly string[];
}

export function chooseSheet(
  workbook: readonly WorkbookSheet[],
  given: Marks['sheet'],
): ChosenSheet {
  const used = workbook.filter(({ cells }) => cells.some(hasText));
  const names = used.map(({ name }) => name);
  const listed = (sheets: readonly WorkbookSheet[]): string =>
    joinWords(sheets.map(({ name, looks }) => quote(name) + (looks?.isHidden ? ' (hidden)' : '')));
  const [first] = used;
  if (!first) throw new Refusal('There are no names in this list.');

  if (given !== undefined) {
    const sheet =
      workbook.find(({ name }) => nameKey(name) === nameKey(String(given))) ??
      workbook[Number(given) - 1];
    if (sheet) return { sheet, names, question: null, notes: [] };
    throw new Refusal(`There is no sheet ${quote(String(given))}. There is ${listed(used)}.`);
  }
  const peopled = used.filter(hasPeople);
  const shown = used.filter(({ looks }) => !looks?.isHidden);
  // A hidden sheet is often last year's, so it is never read unasked.
  const plain = peopled.filter((one) => shown.includes(one));
  const possible = plain.length > 0 ? plain : [...shown, ...(shown.length > 0 ? peopled : used)];
  const [sheet = first] = possible;
  if (possible.length > 1 || sheet.looks?.isHidden) {
    const cause = possible.length > 1 ? 'More than one sheet' : 'Only a hidden sheet';
    const text = `${cause} could hold the entrants: ${listed(possible)}. Choose the sheet.`;
    return { sheet, names, question: { about: 'sheet', text }, notes: [] };
  }
  const others = used.filter((other) => other !== sheet);
  const note = `The sheet ${quote(sheet.name)} was read, and not ${listed(others)}.`;
  return { sheet, names, question: null, notes: others.length > 0 ? [note] : [] };
}

function hasText(row: readonly string[]): boolean {
  return row.some((cell) => cell !== '');
}

/** A heading for names, a given name, or simply a long run of different words. */
function hasPeople({ cells }: WorkbookSheet): boolean {
  const rows = cells.filter(hasText).slice(0, TOP_ROWS);
  const words = new Set(rows.flat().filter((cell) => kindOf(cell) === 'words'));
  if (rows.length > 5 && words.size >= rows.length) return true;
  return words.values().some((cell) => isNameHeading(cell) || hasGivenName(cell));
}
