import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { Refusal } from '../../electron/core/game/refusal.ts';
import { threadEvents, ThreadStopped } from '../../electron/workers/crashes.ts';
import { Thread, unlessInterrupted } from '../../electron/workers/thread.ts';
import { JobQueue } from '../../electron/workers/job-queue.ts';
import { tempDir } from '../database/stores.ts';
import { watchWorkers } from './workers.ts';

function sample(options = {}) {
  const script = new URL('./sample-worker.ts', import.meta.url);
  const thread = new Thread(script, { job: 'Counting', ...options });
  const crashes = [];
  const note = (error) => crashes.push(error);
  threadEvents.on('crash', note);
  onTestFinished(async () => {
    await thread.stop();
    threadEvents.off('crash', note);
  });
  return { thread, calls: thread.calls, crashes };
}

test('a thread starts with its first call, and not again once it is stopped', async () => {
  const workers = watchWorkers();
  const { thread, calls, crashes } = sample();
  await setImmediate();
  expect(workers).toHaveLength(0);
  expect(await Promise.all([calls.count(), calls.count()])).toEqual([1, 2]);
  await thread.stop();
  await expect(calls.count()).rejects.toThrow(ThreadStopped);
  expect([workers.length, crashes]).toEqual([1, []]);
});

test('an error keeps its class, its fields and its stack', async () => {
  const { calls } = sample();
  await expect(calls.refuse()).rejects.toThrow(Refusal);
  await expect(calls.read(`${tempDir()}/missing`)).rejects.toMatchObject({
    code: 'ENOENT',
    stack: expect.stringContaining('sample-worker.ts'),
  });
});

test('a crash is reported once with its stack, and the next call gets a new worker', async () => {
  const { calls, crashes } = sample();
  await calls.count();
  await expect(calls.crash()).rejects.toThrow('Counting has stopped (Out of the blue). Try again.');
  expect(await calls.count()).toBe(1);
  expect(crashes.map(({ stack }) => stack)).toEqual([expect.stringContaining('faultyTimer')]);
});

test('one that cannot be replaced goes on saying why it stopped', async () => {
  const { calls } = sample({ restarts: false });
  await expect(calls.crash()).rejects.toThrow(ThreadStopped);
  await expect(calls.count()).rejects.toThrow('(Out of the blue). Restart Shutbox.');
});

test('an interruption ends a busy worker, and leaves an idle one alone', async () => {
  const { thread, calls, crashes } = sample();
  await calls.count();
  thread.interrupt();
  expect(await calls.count()).toBe(2);
  const answer = unlessInterrupted(calls.spin());
  thread.interrupt();
  expect([await answer, await calls.count(), crashes]).toEqual([null, 1, []]);
});

test('jobs run one at a time, past a failure', async () => {
  const jobs = new JobQueue();
  const first = Promise.withResolvers();
  const done = [];
  const failing = jobs.add(() => first.promise);
  jobs.add(() => done.push('second'));
  await setImmediate();
  expect([done, jobs.busy]).toEqual([[], true]);
  first.reject(new Error('No.'));
  await expect(failing).rejects.toThrow('No.');
  await jobs.settled();
  expect([done, jobs.busy]).toEqual([['second'], false]);
});
