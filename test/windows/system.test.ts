// What only Windows does, and the subcommands whose ordinary tests need Linux.
import { execFileSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { csvStyleOf } from '../../electron/desktop/regional-format.ts';
import { root } from '../../scripts/runtime.mjs';
import { shutboxToEnd } from '../support/cli.ts';
import { PtyBox } from '../support/pty-box.ts';
import { newComPort } from './com-ports.ts';

test('the tests run on Windows Node, in a folder with an awkward name', () => {
  expect([process.platform, tmpdir()]).toEqual(['win32', 'C:\\Zoë Łódź 箱']);
});

test.each([
  ['en-US', ';', ',', ';'],
  ['de-DE', ',', '.', ','],
  ['en-US', ',', ',', ';'],
])(
  'in %s, with "%s" and "%s" chosen in the regional settings, CSV is split by "%s"',
  async (locale, sList, sDecimal, separator) => {
    for (const [name, mark] of Object.entries({ sList, sDecimal })) {
      execFileSync('reg', [
        'add',
        'HKCU\\Control Panel\\International',
        '/f',
        '/v',
        name,
        '/d',
        mark,
      ]);
    }
    expect(await csvStyleOf(locale)).toEqual({ separator, decimalMark: sDecimal });
  },
);

test('check-box passes a box on a COM port, however its name is typed', async ({
  onTestFinished,
}) => {
  const box = await new PtyBox(newComPort()).plug();
  onTestFinished(() => box.stop());
  const { out, err, code } = await shutboxToEnd([
    'check-box',
    '--port',
    `\\\\.\\${box.path.toLowerCase()}`,
  ]);
  expect({ failed: out.filter((line) => !line.startsWith('ok')), err, code }).toEqual({
    failed: [],
    err: [],
    code: 0,
  });
  expect(out.join()).toContain('7F3A21C9');
});

test('replay referees a capture again', async () => {
  const capture = join(root, 'test/features/boxes/fixtures/capture-1-ordinary.jsonl');
  const { out, err, code } = await shutboxToEnd(['replay', capture]);
  expect([code, err]).toEqual([0, []]);
  expect(out).toContain('Score: Ann 22, Bob 45, Cy -');
});
