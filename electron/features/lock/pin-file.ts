// The PIN has a file of its own: no restore changes it, and deleting the file is the way back in.
import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import * as z from 'zod';
import { writeWhole } from '../../database/whole-file.ts';

export const PIN_FILE = 'pin.json';

const SCRYPT = { N: 2 ** 15, r: 8, p: 3, maxmem: 2 ** 26 };
const HASH_BYTES = 32;

const storedSchema = z.object({
  salt: z.string(),
  hash: z.hex().length(2 * HASH_BYTES),
  /** Walk-up is on. This is known before the database opens, and if it never does. */
  armed: z.boolean(),
  /** Wrong tries in a row, and the time of the last. */
  tries: z.int().min(0),
  triedAt: z.number(),
});
export type StoredPin = z.output<typeof storedSchema>;

/** A file that cannot be read stays locked, and fits no PIN. */
const UNREADABLE: StoredPin = {
  salt: '',
  hash: '00'.repeat(HASH_BYTES),
  armed: true,
  tries: 0,
  triedAt: 0,
};

export function readPin(path: string): StoredPin | null {
  if (!existsSync(path)) return null;
  try {
    return storedSchema.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch {
    return UNREADABLE;
  }
}

export function writePin(path: string, pin: StoredPin | null): Promise<void> {
  if (!pin) return rm(path, { force: true });
  return writeWhole(path, (draft) => writeFile(draft, JSON.stringify(pin), { mode: 0o600 }));
}

export async function makePin(digits: string, armed: boolean): Promise<StoredPin> {
  const salt = randomBytes(16).toString('hex');
  return { salt, hash: (await hashOf(digits, salt)).toString('hex'), armed, tries: 0, triedAt: 0 };
}

export async function fits({ salt, hash }: StoredPin, typed: string): Promise<boolean> {
  return timingSafeEqual(await hashOf(typed, salt), Buffer.from(hash, 'hex'));
}

function hashOf(digits: string, salt: string): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    scrypt(digits, salt, HASH_BYTES, SCRYPT, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}
