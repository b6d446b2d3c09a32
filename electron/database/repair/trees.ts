// Works out which table each page of a file belongs to, as far as the damage allows.
import { FILE_HEADER, PAGE_SIZE } from '../write-ahead-log.ts';
import { readCell, type Span } from './cells.ts';

const TYPES = { indexBranch: 2, tableBranch: 5, indexLeaf: 10, tableLeaf: 13 };

export interface Page {
  /** Whether its type is one of a tree's. */
  readonly inTree: boolean;
  /** Where in the file each of its rows starts, and where the space for them does. */
  readonly rows: readonly number[];
  readonly contentStart: number;
  readonly end: number;
  /** The gaps that deleted and moved rows have left. */
  readonly free: readonly Span[];
  readonly children: readonly number[];
}

export interface Tree {
  readonly pages: ReadonlySet<number>;
  /** Whether every link in it leads to a page of a tree. */
  readonly whole: boolean;
}

/** Pages are numbered from 1. */
export function readPage(file: Buffer, number: number): Page {
  const start = (number - 1) * PAGE_SIZE;
  const end = start + PAGE_SIZE;
  const header = start + (number === 1 ? FILE_HEADER.size : 0);
  const type = typeOf(file, header);
  const isBranch = type === TYPES.indexBranch || type === TYPES.tableBranch;
  const pointers = header + (isBranch ? 12 : 8);
  const count = Math.min(file.readUInt16BE(header + 3), (end - pointers) / 2);
  const cells = Array.from(
    { length: count },
    (_, index) => start + file.readUInt16BE(pointers + 2 * index),
  ).filter((cell) => cell > pointers && cell + 4 <= end);
  return {
    inTree: type !== undefined,
    // A branch's cell starts with its child, and holds a row only in a table without a rowid.
    rows: type === TYPES.tableBranch ? [] : cells.map((cell) => cell + (isBranch ? 4 : 0)),
    contentStart: Math.max(pointers, start + file.readUInt16BE(header + 5)),
    end,
    free: freeBlocks(file, start, file.readUInt16BE(header + 1)),
    children: isBranch ? [...cells, header + 8].map((at) => file.readUInt32BE(at)) : [],
  };
}

/** By the name of the table or index. One whose row in the schema is damaged is left out. */
export function readTrees(file: Buffer): Map<string, Tree> {
  const trees = new Map<string, Tree>();
  for (const number of walk(file, 1).pages) {
    for (const at of readPage(file, number).rows) {
      const [, name, , root] = readCell(file, at, true)?.values ?? [];
      if (typeof name === 'string' && typeof root === 'number') trees.set(name, walk(file, root));
    }
  }
  return trees;
}

/** How many pages the file's header says that it has in use. */
export function pagesInUse(file: Buffer): number {
  const [all, free] = [28, 36].map((at) => file.readUInt32BE(at)) as [number, number];
  return file.toString('latin1', 0, 6) === 'SQLite' ? all - free : Infinity;
}

/** Each gap starts with the place of the next, which is later in the page, and its own size. */
function freeBlocks(file: Buffer, start: number, first: number): Span[] {
  const blocks: Span[] = [];
  for (let [at, least] = [first, 1]; at >= least && at + 4 <= PAGE_SIZE;) {
    const end = at + file.readUInt16BE(start + at + 2);
    if (end > PAGE_SIZE) break;
    blocks.push([start + at, start + end]);
    [at, least] = [file.readUInt16BE(start + at), at + 4];
  }
  return blocks;
}

/** One flipped bit spoils one field of a header. With more amiss, the page has been overwritten. */
function typeOf(file: Buffer, header: number): number | undefined {
  const stored = file.readUInt8(header);
  const types = Object.values(TYPES);
  const [firstFree, count, contentStart] = [1, 3, 5].map((at) =>
    file.readUInt16BE(header + at),
  ) as [number, number, number];
  const amiss = [
    !types.includes(stored),
    firstFree > PAGE_SIZE,
    count > PAGE_SIZE / 4,
    contentStart === 0 || contentStart > PAGE_SIZE,
  ];
  if (amiss.filter(Boolean).length > 1) return undefined;
  if (types.includes(stored)) return stored;
  return types.find((type) => Number.isInteger(Math.log2(type ^ stored)));
}

function walk(file: Buffer, root: number): Tree {
  const linked = new Set([root]);
  const pages = new Set<number>();
  let whole = true;
  for (const number of linked) {
    const exists = Number.isInteger(number) && number >= 1 && number * PAGE_SIZE <= file.length;
    const page = exists ? readPage(file, number) : null;
    if (page) pages.add(number);
    if (!page?.inTree) whole = false;
    for (const child of page?.children ?? []) linked.add(child);
  }
  return { pages, whole };
}
