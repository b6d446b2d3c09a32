import { Refusal } from '../../../core/game/refusal.ts';
import { ThreadStopped } from '../../../workers/crashes.ts';
import type { WorkerPool } from '../../../workers/pool.ts';
import type { CaptureJobs } from './jobs.ts';

/** Far more than the fullest capture needs. It stops a file that was made to be slow. */
const MAX_SECONDS = 30;

/** The `ReplayedCapture` of a capture file, as JSON. */
export async function runReplay(pool: WorkerPool, path: string): Promise<string> {
  const timer = setTimeout(() => pool.interrupt('captures'), MAX_SECONDS * 1000);
  try {
    return await pool.jobs<CaptureJobs>('captures').replay(path);
  } catch (error) {
    if (error instanceof Refusal) throw new Refusal(`${path}: ${error.message}`);
    if (!metLimit(error)) throw error;
    throw new Refusal(`${path}: It holds far more play than any capture that Shutbox saves.`);
  } finally {
    clearTimeout(timer);
  }
}

function metLimit(error: unknown): boolean {
  if (!(error instanceof ThreadStopped)) return false;
  const crash = error.cause as NodeJS.ErrnoException | undefined;
  return !crash || crash.code === 'ERR_WORKER_OUT_OF_MEMORY';
}
