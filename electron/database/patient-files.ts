// Renaming and deleting. On Windows, a virus scanner or an indexer opens each fresh file for a
// moment, and both fail until it lets go.
import { renameSync, rmSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';

const PAUSES_MS = [10, 20, 50, 100, 200, 400, 800, 1600, 1600];
const IN_USE = ['EBUSY', 'EPERM', ...(process.platform === 'win32' ? ['EACCES'] : [])];

export async function moveFile(from: string, to: string): Promise<void> {
  for (let tries = 0; ; tries++) {
    try {
      await rename(from, to);
      return;
    } catch (error) {
      await setTimeout(pauseAfter(error, tries));
    }
  }
}

/** It blocks while it waits, so it is for worker threads. */
export function moveFileSync(from: string, to: string): void {
  patiently(() => renameSync(from, to));
}

/** A file that is not there is no error. */
export function removeFileSync(path: string): void {
  patiently(() => rmSync(path, { force: true }));
}

export function block(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

function patiently(work: () => void): void {
  for (let tries = 0; ; tries++) {
    try {
      work();
      return;
    } catch (error) {
      block(pauseAfter(error, tries));
    }
  }
}

/** Throws the error if waiting cannot help, or has not. */
function pauseAfter(error: unknown, tries: number): number {
  const pause = PAUSES_MS[tries];
  const { code = '' } = error as NodeJS.ErrnoException;
  if (pause === undefined || !IN_USE.includes(code)) throw error;
  return pause;
}
