// Both ends of a thread that opens the database. Its faults arrive as `StoreError`.
import { workerData } from 'node:worker_threads';
import { serve } from '../workers/serve.ts';
import { Thread, type ThreadOptions } from '../workers/thread.ts';
import { dataFolder, type DataFolder } from './data-folder.ts';
import { explainFault } from './faults.ts';
import { OutOfStep } from './sequence.ts';
import { StoreError } from './store-error.ts';

export function databaseThread<Api extends object>(
  script: URL,
  dataDir: string,
  options: Pick<ThreadOptions, 'job' | 'restarts' | 'onProgress'>,
): Thread<Api> {
  return new Thread(script, {
    ...options,
    workerData: dataDir,
    errors: { OutOfStep, StoreError },
    explainStop: ({ message }) => new StoreError('unwritable', message),
  });
}

/** In a worker: the folder that it was started for. */
export function workerFolder(): DataFolder {
  return dataFolder(workerData as string);
}

/** In a worker: answers calls, and puts a fault of the disk down to the database. */
export function serveDatabase(api: object): void {
  const { database } = workerFolder();
  serve(api, (error) => explainFault(error, database));
}
