// Decodes rows from a database's bytes (https://sqlite.org/fileformat2.html#b_tree_pages).
// SQLite gives up at the first fault in a page or in the schema, and Node lacks its recovery extension.
import { contentsOf, PAGE_SIZE, type Frame } from '../write-ahead-log.ts';

export type Value = number | string | Buffer | null;
export type Span = readonly [start: number, end: number];

export interface Cell {
  /** Null if the bytes are no record. */
  readonly values: Value[] | null;
  /** Where it lies in the file: in its own page, and then in any overflow pages. */
  readonly spans: readonly [Span, ...Span[]];
}

const LEAST_LOCAL = Math.floor(((PAGE_SIZE - 12) * 32) / 255) - 23;
const MOST_LOCAL = { table: PAGE_SIZE - 35, index: Math.floor(((PAGE_SIZE - 12) * 64) / 255) - 23 };
/** The bytes that each serial type below 12 takes. */
const FIXED_SIZES = [0, 1, 2, 3, 4, 6, 8, 8, 0, 0];

/**
 * The database's whole pages, with those of its log written over them. A page that a damaged frame
 * has replaced comes again at the end, as it was before, since the frame may have lost its rows.
 */
export function readPages(database: string, frames: readonly Frame[]): Buffer {
  const stored = contentsOf(database);
  const storedPages = Math.ceil(stored.length / PAGE_SIZE);
  // A damaged frame can name any page. The first has only the schema, so its old version serves.
  const usable = frames.filter(
    ({ page, intact }) => page >= (intact ? 1 : 2) && page <= 2 * (storedPages + frames.length),
  );
  const pages = usable.reduce((most, { page }) => Math.max(most, page), storedPages);
  const file = Buffer.concat([stored], pages * PAGE_SIZE);
  const replaced = new Map<number, Buffer>();
  for (const { page, content, intact } of usable) {
    const place = file.subarray((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
    if (intact) replaced.delete(page);
    else if (!replaced.has(page)) replaced.set(page, Buffer.from(place));
    content.copy(place);
  }
  return replaced.size > 0 ? Buffer.concat([file, ...replaced.values()]) : file;
}

/** Null if no cell can start at `start`. A table's rowid is given as its first value. */
export function readCell(file: Buffer, start: number, hasRowid: boolean): Cell | null {
  const [size, afterSize] = varint(file, start);
  const [rowid, payloadAt] = hasRowid ? varint(file, afterSize) : [null, afterSize];
  const most = hasRowid ? MOST_LOCAL.table : MOST_LOCAL.index;
  const spilt = LEAST_LOCAL + ((size - LEAST_LOCAL) % (PAGE_SIZE - 4));
  const local = size <= most ? size : spilt <= most ? spilt : LEAST_LOCAL;
  const end = payloadAt + local + (local < size ? 4 : 0);
  if (size < 2 || size > file.length || end > start - (start % PAGE_SIZE) + PAGE_SIZE) return null;

  const spans: [Span, ...Span[]] = [[start, end]];
  const parts = [file.subarray(payloadAt, payloadAt + local)];
  for (let left = size - local, link = end - 4; left > 0; left -= PAGE_SIZE - 4) {
    link = (file.readUInt32BE(link) - 1) * PAGE_SIZE;
    if (link < 0 || link >= file.length) return { values: null, spans };
    const partEnd = link + Math.min(PAGE_SIZE, 4 + left);
    spans.push([link, partEnd]);
    parts.push(file.subarray(link + 4, partEnd));
  }
  const values = readRecord(Buffer.concat(parts));
  if (values && hasRowid) values[0] ??= rowid;
  return { values, spans };
}

function readRecord(record: Buffer): Value[] | null {
  const [headerSize, firstType] = varint(record, 0);
  const values: Value[] = [];
  let at = headerSize;
  for (let typeAt = firstType; typeAt < headerSize;) {
    const [type, next] = varint(record, typeAt);
    const size = type >= 12 ? Math.floor((type - 12) / 2) : FIXED_SIZES[type];
    if (size === undefined || at + size > record.length) return null;
    values.push(decode(type, record.subarray(at, at + size)));
    [typeAt, at] = [next, at + size];
  }
  return at === record.length ? values : null;
}

function decode(type: number, bytes: Buffer): Value {
  if (type >= 12) return type % 2 === 0 ? bytes : bytes.toString();
  if (type >= 8) return type - 8;
  if (type === 7) return bytes.readDoubleBE();
  if (type === 6) return Number(bytes.readBigInt64BE());
  return type === 0 ? null : bytes.readIntBE(0, bytes.length);
}

/** The number, and where the next thing starts. None of ours needs the ninth byte. */
function varint(bytes: Buffer, start: number): [number, number] {
  let [value, at, byte] = [0, start, 0x80];
  while (byte & 0x80 && at < start + 8) {
    byte = bytes[at++] ?? 0;
    value = value * 0x80 + (byte & 0x7f);
  }
  return [value, at];
}
