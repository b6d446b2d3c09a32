import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { Pty } from '../support/pty.ts';
import { scratchFolder } from '../support/scratch.ts';

// From Node 26.4, serialport by itself would wait here for the next timer.
test('bytes are heard at once by a process that sleeps in between', async () => {
  const scratch = scratchFolder();
  const pty = await new Pty(scratch.file('tty')).plug();
  const lines = [];
  pty.onLine = (line) => lines.push(line);
  const reader = spawn(process.execPath, [join(import.meta.dirname, 'quiet-reader.ts'), pty.path]);
  onTestFinished(async () => {
    reader.kill();
    await pty.unplug();
    scratch.remove();
  });

  for (let count = 1; count <= 4; count++) {
    await expect.poll(() => lines).toHaveLength(count);
    await sleep(200);
    pty.write('?');
  }
  expect(Number(lines[3])).toBeLessThan(0.25);
});
