// How long the thread that reads the boxes is held up.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { App } from '../support/app.ts';

/**
 * Gives the longest stall in milliseconds. `clock` is what a box feels. `own` leaves out the time that
 * the thread stood ready while others had the cores, Shutbox's window and workers among them.
 * `processor` leaves out waits for a lock or the disk too.
 */
export async function stallMeter({ electron }: App) {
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
    let longest = {};
    let last = read();
    const timer = setInterval(() => {
      const now = read();
      for (const key in now) longest[key] = Math.max(longest[key] ?? 0, now[key] - last[key]);
      last = now;
    }, 1);
    function take() {
      const taken = longest;
      longest = {};
      return taken;
    }
    return { take, timer };
  });
  return {
    longestSinceAsked: () => meter.evaluate(({ take }) => take()),
    stop: () => meter.evaluate(({ timer }) => clearInterval(timer)),
  };
}

export async function longestStall(app: App, work: () => Promise<unknown>) {
  const meter = await stallMeter(app);
  await meter.longestSinceAsked();
  await work();
  return meter.longestSinceAsked().finally(meter.stop);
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

/** For comparison: the longest stall, by the clock, of a thread that does nothing on the same cores. */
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
