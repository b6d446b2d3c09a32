import { StoreError } from '../database/store-error.ts';
import { WorkerPool } from '../workers/pool.ts';
import { Thread } from '../workers/thread.ts';

/** Far more than any job needs. It stops a file that was made to fill the memory. */
const MAX_HEAP_MB = 1024;

export function openPool(dataDir: string): WorkerPool {
  return new WorkerPool(
    () =>
      new Thread(new URL('./pool-worker.ts', import.meta.url), {
        job: 'A background job',
        workerData: dataDir,
        errors: { StoreError },
        resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
      }),
  );
}
