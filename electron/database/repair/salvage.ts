// Finds every row in a damaged file whose checksum is right. It relies on nothing else in the file.
import { checksum } from '../checksums.ts';
import { columnsOf, SOURCE_NAMES, TABLES, type SourceTable } from '../tables.ts';
import { PAGE_SIZE } from '../write-ahead-log.ts';
import { readCell, type Cell, type Span, type Value } from './cells.ts';
import { pagesInUse, readPage, readTrees, type Page } from './trees.ts';

/** It keeps the time short, and the chance that a wrong guess passes below 1 in 10,000. */
const MOST_GUESSES = 300_000;
const SMALLEST_ROW = 10;
const PAGES_PER_REPORT = 250;

export interface SpoiltRow {
  readonly table: SourceTable;
  /** What it seems to hold, which cannot be trusted. */
  readonly values: readonly Value[];
}

export interface Losses {
  readonly rows: readonly SpoiltRow[];
  /** The tables that have lost whole pages, and so any number of rows. */
  readonly pagesOf: ReadonlySet<SourceTable>;
}

interface Row {
  readonly table: SourceTable;
  readonly values: Value[];
  readonly spans: Cell['spans'];
}

const hasRowid = (table: SourceTable): boolean => !TABLES[table].keyLength;
const WIDTHS = new Map(SOURCE_NAMES.map((table) => [table, columnsOf(table).length]));

/** Of two rows with one key, the first that `keep` is given is the one to trust. */
export function salvage(
  file: Buffer,
  keep: (table: SourceTable, values: Value[]) => void,
  onProgress: (fraction: number) => void,
): Losses {
  const trees = readTrees(file);
  const owners = new Map(
    SOURCE_NAMES.flatMap((table) => [...(trees.get(table)?.pages ?? [])].map((n) => [n, table])),
  );
  const numbers = Array.from({ length: file.length / PAGE_SIZE }, (_, index) => index + 1);
  const search = new Search(file);
  const unlinked: Row[] = [];
  let pagesRead = 0;

  for (const number of numbers) {
    if (number % PAGES_PER_REPORT === 0) onProgress(number / numbers.length);
    const page = readPage(file, number);
    const table = search.tableOf(page) ?? owners.get(number);
    const { linked, others } = table ? search.rowsOf(page, table) : { linked: [], others: [] };
    for (const row of linked) keep(row.table, row.values);
    unlinked.push(...others);
    pagesRead += Number(page.inTree) + overflowPagesOf([...linked, ...others]);
  }
  for (const row of unlinked) keep(row.table, row.values);

  // A broken link alone loses nothing, since every page has been searched.
  const pagesAreLost = file.length === 0 || pagesRead < pagesInUse(file);
  const broken = SOURCE_NAMES.filter((table) => pagesAreLost && !trees.get(table)?.whole);
  return { rows: search.spoilt, pagesOf: new Set(broken) };
}

function overflowPagesOf(rows: readonly Row[]): number {
  return rows.reduce((sum, { spans }) => sum + spans.length - 1, 0);
}

class Search {
  readonly spoilt: SpoiltRow[] = [];
  readonly #file: Buffer;
  #guessesLeft = MOST_GUESSES;

  constructor(file: Buffer) {
    this.#file = file;
  }

  /** A checksum includes the name of its table. */
  tableOf({ rows }: Page): SourceTable | undefined {
    const sample = rows.slice(0, 2);
    return SOURCE_NAMES.find((table) => sample.some((at) => this.#rowAt(at, table)));
  }

  /** The rows that the page points to, and those that lie in it although it no longer does. */
  rowsOf(page: Page, table: SourceTable): { linked: Row[]; others: Row[] } {
    const taken = new Uint8Array(PAGE_SIZE);
    const isTaken = (at: number): boolean => at >= page.end || taken[at % PAGE_SIZE] === 1;
    const mark = ([start, end]: Span): void =>
      void taken.fill(1, start % PAGE_SIZE, (start % PAGE_SIZE) + end - start);
    const take = (row: Row | null): Row[] => {
      if (row) mark(row.spans[0]);
      return row ? [row] : [];
    };

    const linked = page.rows.flatMap((at) => take(this.#rowAt(at, table)));
    const others: Row[] = [];
    // A gap can hold the old copy of a row that has moved, and been changed or deleted since.
    page.free.forEach(mark);
    for (let at = page.contentStart; at < page.end; at++) {
      if (!isTaken(at) && this.#file[at] !== 0) others.push(...take(this.#rowAt(at, table)));
    }
    for (const at of new Set(page.rows)) {
      if (at < page.contentStart || isTaken(at)) continue;
      let end = at;
      while (!isTaken(end)) end++;
      if (end - at < SMALLEST_ROW) continue;
      const cell = readCell(this.#file, at, hasRowid(table));
      const row = this.#withOneBitPutBack(table, [at, end], cell?.spans.slice(1) ?? []);
      linked.push(...take(row));
      if (!row) this.spoilt.push({ table, values: cell?.values ?? [] });
    }
    return { linked, others };
  }

  /** If a single bit has flipped, the checksum tells which. */
  #withOneBitPutBack(table: SourceTable, own: Span, overflow: readonly Span[]): Row | null {
    const file = this.#file;
    const spans = [own, ...overflow];
    const guesses = spans.reduce((sum, [start, end]) => sum + 8 * (end - start), 0);
    if (guesses > this.#guessesLeft) return null;
    this.#guessesLeft -= guesses;
    for (const [start, end] of spans) {
      for (let at = start; at < end; at++) {
        const byte = file.readUInt8(at);
        for (let bit = 0; bit < 8; bit++) {
          file[at] = byte ^ (1 << bit);
          const row = this.#rowAt(own[0], table);
          if (row) return row;
        }
        file[at] = byte;
      }
    }
    return null;
  }

  #rowAt(at: number, table: SourceTable): Row | null {
    const cell = readCell(this.#file, at, hasRowid(table));
    if (!cell?.values) return null;
    const values = cell.values.slice(0, -1);
    const isSound =
      values.length === WIDTHS.get(table) && cell.values.at(-1) === checksum(table, ...values);
    return isSound ? { table, values, spans: cell.spans } : null;
  }
}
