// What the main window may still do while it is locked. Everything else is refused.
import type { CallName } from '../../api/contract.ts';
import type { lockCalls } from '../../api/lock-calls.ts';
import { MAIN_TOPICS } from '../../api/main-topics.ts';
import type { Topic } from '../../api/topics.ts';
import type { Dispatch, Handlers } from '../common/handlers.ts';
import type { Lock } from './lock.ts';

export const LOCKED = 'That needs the landlord’s PIN.';

const OPEN_CALLS = new Set<unknown>([
  'walkUp.add',
  'walkUp.claim',
  'lock.open',
  'lock.close',
  'camera.see',
  'camera.fail',
  'window.logFault',
  // A screen that the lock has just shut must still give back what it took, such as the camera.
  'topics.unsubscribe',
  'cameras.closeSetUp',
  'guide.close',
  'study.leave',
] satisfies CallName[]);

const OPEN_TOPICS = new Set<unknown>([...MAIN_TOPICS, 'walk-up-box'] satisfies Topic[]);

export function guarded(lock: Lock, dispatch: Dispatch): Dispatch {
  return (caller, name, input) => {
    const refused = lock.locked && caller.role === 'organiser' && !isOpen(name, input);
    return refused
      ? Promise.resolve({ ok: false, message: LOCKED })
      : dispatch(caller, name, input);
  };
}

export function lockHandlers(lock: Lock): Handlers<typeof lockCalls> {
  return {
    'lock.setPin': ({ pin }) => lock.setPin(pin),
    'lock.open': ({ pin }) => lock.open(pin),
    'lock.stayOpen': () => lock.stayOpen(),
    'lock.close': () => lock.close(),
  };
}

function isOpen(name: unknown, input: unknown): boolean {
  if (name !== 'topics.subscribe') return OPEN_CALLS.has(name);
  const topics = (input as { topics?: unknown } | undefined)?.topics;
  return Array.isArray(topics) && topics.every((topic) => OPEN_TOPICS.has(topic));
}
