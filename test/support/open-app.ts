import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { App } from '../../electron/app/app.ts';
import { seededRandom } from '../../electron/core/game/dice.ts';
import { PLAIN_CSV } from '../../electron/database/csv.ts';
import { root } from '../../scripts/runtime.mjs';
import { scratchFolder } from './scratch.ts';

/** The main process without Electron: a real database, and requests as the main window makes them. */
export class TestApp {
  scratch = scratchFolder();
  dataDir = this.scratch.file('data');
  /** What every file dialog answers. Null cancels it. */
  chosenFile: string | null = null;
  csvStyle = PLAIN_CSV;
  /** What was written to the log. */
  faults = [];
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
      showOnTv() {},
      print: async () => new Uint8Array(),
      phonePage: join(root, 'out', 'phone'),
    };
    this.app = new App({ dataDir: this.dataDir, random: seededRandom(1), shell });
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

  get home() {
    return this.view('table:home');
  }
}

export function openApp() {
  return new TestApp().open();
}
