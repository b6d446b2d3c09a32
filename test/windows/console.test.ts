// Runs on Linux. Wine makes a Windows console of a pty, and this types into it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { LAUNCHER } from '../support/cli.ts';
import { PtyBox } from '../support/pty-box.ts';
import { comPortLink, windowsPath } from './wine.ts';

const PORT = 'COM900';

/** Wine lets any program use the console. Windows does not let electron.exe, and nor does this. */
const NO_CONSOLE = `import { isatty } from 'node:tty';
  if (process.execPath.endsWith('electron.exe') && [0, 1, 2].some(isatty)) process.exit(1);`;

function scoreInConsole(args: string) {
  const command = `exec wine "$WINDOWS_NODE" "$LAUNCHER" score --data-dir C:/console ${args}`;
  const env = {
    ...process.env,
    NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(NO_CONSOLE)}`,
    LAUNCHER: windowsPath(LAUNCHER),
    COMMAND: `stty cols 200 rows 50; ${command}`,
  };
  const socat = spawn('socat', ['STDIO', 'SYSTEM:eval $COMMAND,pty,setsid,ctty,stderr'], { env });
  onTestFinished(() => void socat.kill());
  let screen = '';
  socat.stdout.setEncoding('utf8').on('data', (text) => (screen += text));
  // The console may move its cursor instead of writing a space.
  const text = () => stripVTControlCharacters(screen).replaceAll(' ', '');
  return {
    shows: (words: string) => expect.poll(text).toContain(words.replaceAll(' ', '')),
    type: (line: string) => socat.stdin.write(`${line}\r`),
    closed: once(socat, 'close'),
  };
}

test('a scorer types into score in a console, and reads its answers there', async () => {
  const terminal = scoreInConsole(`--port ${PORT} --players Ann`);
  await terminal.shows(`Port ${PORT} was not found`);
  // A person is answered at once, where a pipe's command would wait for the box.
  terminal.type('roll 9');
  await terminal.shows('from 1 to 6');

  const box = await new PtyBox(comPortLink(PORT), { features: [] }).plug();
  onTestFinished(() => box.stop());
  await terminal.shows('7F3A21C9');
  for (const line of ['join Zoë', 'score 14', 'score 9']) terminal.type(line);
  await terminal.shows('Zoë wins');
  await terminal.closed;
});
