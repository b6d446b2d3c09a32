import { Refusal } from '../game/refusal.ts';
import { StoreError } from '../store/store-error.ts';
import { ThreadStopped } from '../threads/crashes.ts';

/** Whether its message is written for the user, and the log has nothing to gain from it. */
export function isExpected(error: unknown): boolean {
  return error instanceof Refusal || error instanceof StoreError || error instanceof ThreadStopped;
}
