// A thread can crash while no call is waiting, so every crash is also emitted here, once.
import { EventEmitter } from 'node:events';

/** A call was not answered. If a crash was why, that is its `cause`, and has been reported. */
export class ThreadStopped extends Error {
  override readonly name = 'ThreadStopped';
}

export const threadEvents = new EventEmitter<{ crash: [error: ThreadStopped] }>();

export function reportCrash(message: string, cause: unknown): ThreadStopped {
  const error = new ThreadStopped(message, { cause });
  // The log shows only an error's own stack, and the one that matters is the worker's.
  if (cause instanceof Error) error.stack = `${message}\n${cause.stack ?? ''}`;
  threadEvents.emit('crash', error);
  return error;
}
