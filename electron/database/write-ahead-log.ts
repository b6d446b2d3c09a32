// Reads the -wal file (https://sqlite.org/fileformat2.html#the_write_ahead_log). SQLite takes a
// damaged frame for the end of the log, and drops every later commit without a word.
import { closeSync, existsSync, openSync, readFileSync, readSync } from 'node:fs';
import { endianness } from 'node:os';

/** SQLite's default, which Shutbox never changes. */
export const PAGE_SIZE = 4096;
/** Places in a database's own header. With a write version above 2, SQLite only reads the file. */
export const FILE_HEADER = { size: 100, writeVersion: 18, readVersion: 19, format: 60 };

const HEADER_SIZE = 32;
const FRAME_HEADER_SIZE = 24;
const FRAME_SIZE = FRAME_HEADER_SIZE + PAGE_SIZE;
/** Where the -shm file has the log's length, its salt, and how much of it is in the database. */
const INDEX = { frames: 16, salt: 32, copied: 96 };

export interface Frame {
  readonly page: number;
  /** The pages in the database after this frame, if it ends a commit, and else 0. */
  readonly commit: number;
  readonly content: Buffer;
  /** Whether it is as it was written. */
  readonly intact: boolean;
}

export interface WriteAheadLog {
  /** Those of every commit, oldest first, with any that SQLite would drop. */
  readonly frames: readonly Frame[];
  /** Whether SQLite would drop a commit that had been completed. */
  readonly damaged: boolean;
}

/** It must come before any connection, since the first one makes the -shm file anew. */
export function readWriteAheadLog(database: string): WriteAheadLog {
  // On Windows, the later bytes of the -shm file cannot be read while they are locked.
  const index = startOf(`${database}-shm`, INDEX.copied + 4);
  const log = contentsOf(`${database}-wal`);
  const headerIsSound = log.length >= HEADER_SIZE && sumsTo(log, 24, [0, 0], log.subarray(0, 24));
  const salt = headerIsSound ? log.subarray(16, 24) : log.subarray(40, 48);

  const frames: Frame[] = [];
  let accepted = 0;
  let sound = headerIsSound;
  for (let at = HEADER_SIZE; at + FRAME_SIZE <= log.length; at += FRAME_SIZE) {
    const content = log.subarray(at + FRAME_HEADER_SIZE, at + FRAME_SIZE);
    // The file is reused, so frames with another salt are left from before the last checkpoint.
    const saltHalves = [0, 4].filter(
      (half) => log.readInt32BE(at + 8 + half) === salt.readInt32BE(half),
    );
    const before = at === HEADER_SIZE ? 24 : at - FRAME_SIZE + 16;
    const start = [log.readUInt32BE(before), log.readUInt32BE(before + 4)] as const;
    const intact = sumsTo(log, at + 16, start, log.subarray(at, at + 8), content);
    const frame = { page: log.readUInt32BE(at), commit: log.readUInt32BE(at + 4), content, intact };
    sound &&= saltHalves.length === 2 && intact;
    if (saltHalves.length > 0) frames.push(frame);
    if (sound && frame.commit) accepted = frames.length;
  }

  // A power cut can tear the last commit, which was then never reported as saved.
  const dropped = frames.slice(accepted).filter(({ commit }) => commit).length;
  const damaged = dropped > 1 || framesCommitted(index, headerIsSound ? salt : null) > accepted;
  const end = damaged ? frames.findLastIndex(({ commit }) => commit) + 1 : accepted;
  return { frames: frames.slice(0, end), damaged };
}

/** What the -shm file says, unless it is of an earlier log, or all of that is in the database. */
function framesCommitted(index: Buffer, salt: Buffer | null): number {
  // Its header is there twice, so that a torn one shows.
  if (!index.subarray(0, 48).equals(index.subarray(48, 96))) return 0;
  if (salt && !salt.equals(index.subarray(INDEX.salt, INDEX.salt + 8))) return 0;
  const numberAt = (at: number): number => index[`readUInt32${endianness()}`](at);
  return numberAt(INDEX.copied) < numberAt(INDEX.frames) ? numberAt(INDEX.frames) : 0;
}

/** Whether the running checksum, from `start` and through `parts`, is the one stored at `at`. */
function sumsTo(
  log: Buffer,
  at: number,
  start: readonly [number, number],
  ...parts: Buffer[]
): boolean {
  const read = log.readUInt32BE(0) & 1 ? 'readUInt32BE' : 'readUInt32LE';
  let [first, second] = start;
  for (const part of parts) {
    for (let word = 0; word < part.length; word += 8) {
      first = (first + part[read](word) + second) >>> 0;
      second = (second + part[read](word + 4) + first) >>> 0;
    }
  }
  return first === log.readUInt32BE(at) && second === log.readUInt32BE(at + 4);
}

export function contentsOf(path: string): Buffer {
  return existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
}

/** What the file lacks of that length reads as zeros. */
export function startOf(path: string, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  if (!existsSync(path)) return bytes;
  const file = openSync(path, 'r');
  try {
    readSync(file, bytes);
  } finally {
    closeSync(file);
  }
  return bytes;
}
