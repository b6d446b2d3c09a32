import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/scratch.ts';

const PROGRAM = `
  import { writeToLog } from '${new URL('../../electron/app/log-file.ts', import.meta.url)}';
  const log = (error) => writeToLog(process.argv[1], error);
  process.on('uncaughtException', log);
  for (const after of [0, 100, 200]) setTimeout(log, after, 'a fault');
  setTimeout(() => process.exit(3), 20_000).unref();
`;

test('a fault is logged once when nobody reads the standard error any more', async () => {
  const scratch = scratchFolder();
  onTestFinished(() => scratch.remove());
  const child = spawn(process.execPath, ['--input-type=module', '-e', PROGRAM, scratch.file('')]);
  child.stderr.destroy();
  expect(await once(child, 'exit')).toEqual([0, null]);
  const lines = readFileSync(scratch.file('shutbox.log'), 'utf8').trim().split('\n');
  expect(lines).toEqual(Array(3).fill(expect.stringMatching(/a fault$/)));
});
