// A Vitest pool that runs each test file on Windows Node. Under Wine, Node cannot use a pipe that
// Linux made, so messages go over loopback and stray output goes to a file.
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import type { PoolRunnerInitializer, PoolWorker } from 'vitest/node';
import { scratchFolder } from '../support/scratch.ts';
import { messagesOver } from './messages.ts';
import { windowsPath } from './wine.ts';

const WORKER = windowsPath(join(import.meta.dirname, 'pool-entry.ts'));

class WineWorker extends EventEmitter implements PoolWorker {
  name = 'wine';
  #env;
  #scratch = scratchFolder();
  #child;
  #exited;
  #socket;
  #messages;

  constructor(env) {
    super();
    this.#env = env;
  }

  async start() {
    const server = createServer({ noDelay: true }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const output = openSync(this.#scratch.file('output'), 'a');
    const node = [process.env.WINDOWS_NODE, '--disable-warning=ExperimentalWarning'];
    this.#child = spawn('wine', [...node, WORKER, String(server.address().port)], {
      env: { ...this.#env, ...process.env },
      stdio: ['ignore', output, output],
    });
    closeSync(output);
    this.#exited = once(this.#child, 'exit').then(() => {
      process.stderr.write(readFileSync(this.#scratch.file('output')));
      this.#scratch.remove();
      this.emit('exit');
      return [];
    });
    [this.#socket] = await Promise.race([once(server, 'connection'), this.#exited]);
    server.close();
    if (!this.#socket) throw new Error('Windows Node did not start; its output is above.');
    this.#messages = messagesOver(this.#socket).on('message', (one) => this.emit('message', one));
  }

  send(message) {
    this.#messages.send(message);
  }

  deserialize(message) {
    return message;
  }

  async stop() {
    this.#child.kill('SIGKILL');
    await this.#exited;
  }
}

export const winePool: PoolRunnerInitializer = {
  name: 'wine',
  createPoolWorker: ({ env }) => new WineWorker(env),
};
