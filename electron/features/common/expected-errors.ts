import { Refusal } from '../../core/game/refusal.ts';
import { StoreError } from '../../database/store-error.ts';
import { ThreadStopped } from '../../workers/crashes.ts';

/** Whether its message is written for the user, and the log has nothing to gain from it. */
export function isExpected(error: unknown): boolean {
  return error instanceof Refusal || error instanceof StoreError || error instanceof ThreadStopped;
}
