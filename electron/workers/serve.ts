// A worker's end of a `Thread`.
import { createBirpc, type BirpcReturn } from 'birpc';
import { constants, getPriority, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { toThrown, type Message } from './thrown.ts';

const NICENESS = 5;

interface MainApi {
  onProgress(progress: unknown): void;
}

let main: BirpcReturn<MainApi, object> | undefined;

/** Answers the main thread's calls. Whatever they throw passes through `explain`. */
export function serve(api: object, explain = (error: unknown) => error): void {
  main = createBirpc<MainApi, object>(api, {
    post: (message) => parentPort?.postMessage(message),
    on: (listener) => void parentPort?.on('message', listener),
    serialize: (message: Message) =>
      message.e ? { ...message, e: toThrown(explain(message.e)) } : message,
  });
}

/** It arrives even while this thread is too busy to answer calls. */
export function reportProgress(progress: unknown): void {
  void main?.onProgress.asEvent(progress);
}

/** Lets play go first when every core is busy. Only on Linux does this affect one thread alone. */
export function lowerPriority(): void {
  if (process.platform !== 'linux') return;
  setPriority(Math.min(getPriority() + NICENESS, constants.priority.PRIORITY_LOW));
}
