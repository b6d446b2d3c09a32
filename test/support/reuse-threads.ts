// Loading a thread's source takes far longer than the rest of a start. Here a thread that is
// stopped waits instead, for the next one that would run the same script on the same folder.
import { syncBuiltinESMExports } from 'node:module';
import threads from 'node:worker_threads';

const REUSABLE = /(writer|reader|pool)-worker\.ts$/;

/** Returns the way to end this, and the threads that are waiting. */
export function reuseThreads() {
  const { Worker } = threads;
  const waiting: { key: string; worker: threads.Worker }[] = [];

  threads.Worker = function (script, options) {
    const key = `${script} ${options.workerData}`;
    const index = waiting.findIndex((one) => one.key === key);
    if (index >= 0) return waiting.splice(index, 1)[0].worker;
    const worker = new Worker(script, options);
    if (!REUSABLE.test(String(script))) return worker;
    worker.terminate = async () => {
      for (const event of ['message', 'error', 'exit']) worker.removeAllListeners(event);
      waiting.push({ key, worker });
    };
    return worker;
  };
  syncBuiltinESMExports();

  return async () => {
    threads.Worker = Worker;
    syncBuiltinESMExports();
    await Promise.all(waiting.map(({ worker }) => Worker.prototype.terminate.call(worker)));
  };
}
