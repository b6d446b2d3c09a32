import { Refusal } from '../../../core/game/refusal.ts';
import { ThreadStopped } from '../../../workers/crashes.ts';
import { Thread } from '../../../workers/thread.ts';
import type { CaptureApi } from './jobs.ts';

/** Far more than the fullest capture needs. They stop a file that was made to be slow. */
const MAX_SECONDS = 30;
const MAX_HEAP_MB = 1024;

/** The `ReplayedCapture` of a capture file, as JSON. */
export async function runReplay(path: string): Promise<string> {
  const thread = new Thread<CaptureApi>(new URL('./jobs.ts', import.meta.url), {
    job: 'The replay',
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
  });
  const timer = setTimeout(() => thread.interrupt(), MAX_SECONDS * 1000);
  try {
    return await thread.announcements.replay(path);
  } catch (error) {
    if (error instanceof Refusal) throw new Refusal(`${path}: ${error.message}`);
    if (!metLimit(error)) throw error;
    throw new Refusal(`${path}: It holds far more play than any capture that Shutbox saves.`);
  } finally {
    clearTimeout(timer);
    await thread.stop();
  }
}

function metLimit(error: unknown): boolean {
  if (!(error instanceof ThreadStopped)) return false;
  const crash = error.cause as NodeJS.ErrnoException | undefined;
  return !crash || crash.code === 'ERR_WORKER_OUT_OF_MEMORY';
}
