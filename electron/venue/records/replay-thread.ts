import { storeThread } from '../../store/thread.ts';
import type { Calls } from '../../threads/thread.ts';
import type { Venue } from '../venue.ts';
import type { ReplayApi } from './replay-worker.ts';

/** The thread starts when it is first called, and ends with the venue. */
export function replayThread(venue: Venue): Calls<ReplayApi> {
  const script = new URL('./replay-worker.ts', import.meta.url);
  const thread = storeThread<ReplayApi>(script, venue.storage.folder, { job: 'The replay' });
  venue.on('closing', () => void thread.stop());
  return thread.calls;
}
