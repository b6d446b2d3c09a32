// Reads an .xlsx file, once it is known not to swell beyond what a list of entrants needs.
import { strFromU8, Unzip, UnzipInflate, unzipSync, zipSync, type Unzipped } from 'fflate';
import readExcelFile from 'read-excel-file/universal';
import { Refusal } from '../../core/game/refusal.ts';
import { SAVE_AS_CSV } from '../../core/tournament/roster/text.ts';
import type { WorkbookSheet } from '../../core/tournament/roster/types.ts';
import { columnOf, looksOf } from './workbook-looks.ts';

const MAX_UNZIPPED_BYTES = 40_000_000;
/** The library fills in every empty cell above and to the left of the last value. */
const MAX_CELLS = 3_000_000;
/** This much can unzip to 16 MB at most. */
const STEP_BYTES = 16_000;
const ROW = /<(?:\w+:)?row\s[^<>]{0,300}?\br=["'](\d+)/g;
const FILLED_CELL = /<(?:\w+:)?c\s(?:[^<>]{0,300}?\s)?r=["']([A-Z]+)(\d+)["'][^<>]{0,300}(?<!\/)>/g;

export async function readWorkbook(bytes: Uint8Array): Promise<WorkbookSheet[]> {
  try {
    const parts = unzipParts(bytes);
    if (!('xl/workbook.xml' in parts)) {
      throw new Refusal(`This is a document such as .ods, .numbers or .docx. ${SAVE_AS_CSV}`);
    }
    const cells = Object.values(parts).reduce((sum, part) => sum + cellsIn(strFromU8(part)), 0);
    if (cells > MAX_CELLS) throw tooLarge();
    // Zipped again without compression, so that the library sees only what has been measured.
    const sheets = await readExcelFile(zipSync(parts, { level: 0 }).buffer);
    const looks = looksOf(parts);
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      looks: looks.get(sheet),
      cells: data.map((row) => row.map(textOf)),
    }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`This workbook is damaged, or is not an .xlsx file. ${SAVE_AS_CSV}`);
  }
}

function unzipParts(bytes: Uint8Array): Unzipped {
  const isRead = (name: string): boolean => /\.(xml|rels)$/.test(name);
  // A zip file can state any size, so what really comes out is counted too.
  let [real, stated] = [0, 0];
  const counter = new Unzip((file) => {
    file.ondata = (error, data) => (real += error ? 0 : data.length);
    if (isRead(file.name)) file.start();
  });
  counter.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += STEP_BYTES) {
    counter.push(bytes.subarray(start, start + STEP_BYTES));
    if (real > MAX_UNZIPPED_BYTES) throw tooLarge();
  }
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      stated += isRead(name) ? originalSize : 0;
      if (stated > MAX_UNZIPPED_BYTES) throw tooLarge();
      return isRead(name);
    },
  });
}

/** How many the library would make of this part, counting an empty row as one. */
function cellsIn(xml: string): number {
  let [rows, width, height] = [0, 0, 0];
  for (const [, row] of xml.matchAll(ROW)) rows = Math.max(rows, Number(row));
  for (const [, letters = '', row] of xml.matchAll(FILLED_CELL)) {
    width = Math.max(width, columnOf(letters));
    height = Math.max(height, Number(row));
  }
  return Math.max(rows, width * height);
}

/** A date has no time zone in a workbook, and the library gives it as UTC. */
function textOf(value: unknown): string {
  if (value instanceof Date) {
    const text = Number.isNaN(value.getTime()) ? '' : value.toISOString();
    // A time with no date is on the day before a workbook's first.
    if (/^(1899-12-3|1904-01-01)/.test(text)) return text.slice(11, 16);
    return text.slice(0, 16).replace('T', ' ').replace(' 00:00', '');
  }
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

function tooLarge(): Refusal {
  return new Refusal(
    'This workbook is too large. Copy the entrants into a new one, and try again.',
  );
}
