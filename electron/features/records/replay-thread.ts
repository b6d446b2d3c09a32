import { storeThread } from '../../database/database-thread.ts';
import type { Calls } from '../../workers/thread.ts';
import type { Venue } from '../../app/app.ts';
import type { ReplayApi } from './jobs.ts';

/** The thread starts when it is first called, and ends with the venue. */
export function replayThread(venue: Venue): Calls<ReplayApi> {
  const script = new URL('./jobs.ts', import.meta.url);
  const thread = storeThread<ReplayApi>(script, venue.storage.folder, { job: 'The replay' });
  venue.on('closing', () => void thread.stop());
  return thread.calls;
}
