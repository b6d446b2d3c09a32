import type { Job, Order, Report } from '../worker/messages.ts';

export interface CameraWorker {
  order(order: Order): void;
}

/** The worker ends, and frees all its pictures, when `signal` is aborted. */
export function startWorker(
  job: Job,
  signal: AbortSignal,
  hear: (report: Report) => void,
): CameraWorker {
  const worker = new Worker(new URL('../worker/main.ts', import.meta.url), { type: 'module' });
  signal.addEventListener('abort', () => worker.terminate());
  worker.addEventListener('message', ({ data }: MessageEvent<Report>) => hear(data), { signal });
  worker.addEventListener(
    'error',
    (event) => {
      event.preventDefault();
      hear({ type: 'failed', error: new Error(`The camera's worker failed: ${event.message}`) });
    },
    { signal },
  );
  worker.postMessage(job, 'frames' in job ? [job.frames] : []);
  return { order: (order) => worker.postMessage(order) };
}
