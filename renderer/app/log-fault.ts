import { MAX_FAULT_LENGTH } from '../../electron/api/call.ts';
import { call, UserFacingError } from './bridge.ts';

const MOST_FAULTS = 50;
const logged = new Set<string>();

/** Writes a fault to the log. One that recurs with every flip is written once. */
export function logFault(error: unknown): void {
  if (error instanceof UserFacingError || logged.size >= MOST_FAULTS) return;
  const stack = error instanceof Error ? error.stack : undefined;
  const report = (stack ?? String(error)).slice(0, MAX_FAULT_LENGTH);
  if (logged.has(report)) return;
  logged.add(report);
  console.error(error);
  // A failure to log must not be logged in its turn.
  call('window.logFault', { report }).catch(() => undefined);
}
