// How long the thread that reads the boxes is held up.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { App } from '../support/app.ts';

/**
 * Its longest stall during the work, in milliseconds. `own` is `clock` less the time that it stood
 * ready while other threads had the cores. `processor` leaves out waits for a lock or the disk too.
 */
export async function longestStall({ electron }: App, work: () => Promise<unknown>) {
  const meter = await electron.evaluateHandle(() => {
    const { readFileSync } = process.getBuiltinModule('node:fs');
    const readyMs = () => readFileSync('/proc/thread-self/schedstat', 'utf8').split(' ')[1] / 1e6;
    function read() {
      // A wait that fell between the two readings would count as its own.
      const [ready, clock] = [readyMs(), performance.now()];
      if (readyMs() !== ready) return read();
      const { user, system } = process.threadCpuUsage();
      return { clock, own: clock - ready, processor: (user + system) / 1000 };
    }
    const longest = { clock: 0, own: 0, processor: 0 };
    let last;
    function look() {
      const now = read();
      for (const key in last) longest[key] = Math.max(longest[key], now[key] - last[key]);
      last = now;
    }
    return { longest, look, timer: setInterval(look, 1) };
  });
  await meter.evaluate(({ look }) => new Promise((resolve) => setImmediate(() => resolve(look()))));
  await work();
  return meter.evaluate(({ longest, timer }) => (clearInterval(timer), longest));
}

/** Runs in a thread of its own. */
function idle() {
  const { parentPort } = process.getBuiltinModule('node:worker_threads');
  let [longest, last] = [0, performance.now()];
  setInterval(() => {
    const now = performance.now();
    [longest, last] = [Math.max(longest, now - last), now];
  }, 1);
  parentPort.on('message', () => {
    parentPort.postMessage(longest);
    longest = 0;
  });
}

/** What the machine itself imposes: the longest stall, by the clock, of a thread that does nothing. */
export function idleThread() {
  const worker = new Worker(`(${idle})()`, { eval: true });
  return {
    async longestSinceAsked() {
      worker.postMessage(null);
      return (await once(worker, 'message'))[0];
    },
    stop: () => worker.terminate(),
  };
}
