import { readFileSync } from 'node:fs';
import { Refusal } from '../../electron/core/game/refusal.ts';
import { serve } from '../../electron/workers/serve.ts';

let count = 0;

const jobs = {
  count: () => ++count,
  read: (path) => readFileSync(path),
  refuse() {
    throw new Refusal('Not now.');
  },
  spin() {
    for (;;);
  },
  crash: () =>
    new Promise(() => {
      setImmediate(function faultyTimer() {
        throw new TypeError('Out of the blue');
      });
    }),
};

serve({ ...jobs, run: (_group, job, args) => jobs[job](...args) });
