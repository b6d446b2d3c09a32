import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { App } from '../../electron/app/app.ts';
import { seededRandom, type Random } from '../../electron/core/game/dice.ts';
import { PLAIN_CSV } from '../../electron/database/csv.ts';
import { root } from '../../scripts/runtime.mjs';
import { loopbackAddress } from './network.ts';
import { scratchFolder } from './scratch.ts';
import { connectClient } from './socket-client.ts';

/** The main process without Electron: a real database, and requests as the main window makes them. */
export class TestApp {
  scratch = scratchFolder();
  dataDir = this.scratch.file('data');
  /** What every file dialog answers. Null cancels it. */
  chosenFile: string | null = null;
  csvStyle = PLAIN_CSV;
  /** What was written to the log. */
  faults = [];
  /** Set before `open`, it makes this `shutbox serve`. */
  headless = false;
  /** Set before `open`, it throws the dice. */
  random?: Random;
  address = loopbackAddress();
  app: App;
  caller = { role: 'organiser', send: () => {} };

  constructor() {
    onTestFinished(async () => {
      await this.close();
      this.scratch.remove();
    });
  }

  /** Starts the app, after closing it if it is running. */
  async open() {
    await this.close();
    const shell = {
      logError: (error) => this.faults.push(error),
      chooseFileToSave: async () => this.chosenFile,
      chooseFileToOpen: async () => this.chosenFile,
      csvStyle: async () => this.csvStyle,
      toggleFullScreen() {},
      prepareTv() {},
      showOnTv() {},
      print: async () => new Uint8Array(),
      phonePage: join(root, 'out', 'phone'),
    };
    this.app = new App({
      dataDir: this.dataDir,
      random: this.random ?? seededRandom(1),
      shell,
      headless: this.headless,
    });
    await this.app.load();
    return this;
  }

  async close() {
    const { app } = this;
    this.app = undefined;
    await app?.close();
  }

  dispatch = (name, input?) => this.app.dispatch(this.caller, name, input);

  call = async (name, input?) => {
    const outcome = await this.dispatch(name, input);
    if (!outcome.ok) throw new Error(outcome.message);
    return outcome.reply;
  };

  view = (topic) => this.app.topics.view(topic);

  /** Turns the network on, if it is off. Resolves to the page's address. */
  async listen() {
    const { network } = this.app;
    if (!this.headless) {
      vi.stubEnv('SHUTBOX_PHONE_ADDRESS', this.address);
      await network.turnOn(this.address);
    } else if (!this.view('network').url) await network.serve({ host: this.address, port: 8419 });
    return this.view('network').url;
  }

  /** A real socket, with this pass. The network is turned on for it. */
  phone = async (token: string | null = null, options = {}) => {
    const client = await connectClient(await this.listen(), token, options);
    onTestFinished(() => void client.close());
    return client;
  };

  get home() {
    return this.view('table:home');
  }
}

export function openApp() {
  return new TestApp().open();
}
