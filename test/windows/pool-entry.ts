// The Windows end of the pool: `pool-entry.ts PORT`.
import { mkdirSync } from 'node:fs';
import { connect } from 'node:net';
import { init, runBaseTests, setupEnvironment } from 'vitest/worker';
import { messagesOver } from './messages.ts';

// Every test's files lie in a folder whose name fits no Windows code page.
process.env.TEMP = process.env.TMP = 'C:\\Zoë Łódź 箱';
mkdirSync(process.env.TEMP, { recursive: true });
// Electron's Node does not warn of SQLite or of TypeScript, and tests read standard error.
process.env.NODE_OPTIONS = '--disable-warning=ExperimentalWarning';

const messages = messagesOver(connect(Number(process.argv[2]), '127.0.0.1').setNoDelay());
init({
  post: messages.send,
  on: (listener) => messages.on('message', listener),
  off: (listener) => messages.off('message', listener),
  runTests: (state, traces) => runBaseTests('run', state, traces),
  collectTests: (state, traces) => runBaseTests('collect', state, traces),
  setup: setupEnvironment,
});
