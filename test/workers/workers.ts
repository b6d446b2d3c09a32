import { once } from 'node:events';
import { onTestFinished } from 'vitest';

/** The workers that are started from now on, in order. */
export function watchWorkers() {
  const workers = [];
  const note = (worker) => workers.push(worker);
  process.on('worker', note);
  onTestFinished(() => void process.off('worker', note));
  return workers;
}

/** A message that is no call throws where nothing catches it. */
export async function crash(worker) {
  worker.postMessage(null);
  await once(worker, 'error');
}
