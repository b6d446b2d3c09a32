import { EventEmitter } from 'node:events';
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '../api/app-calls.ts';
import type { Preferences } from '../api/practice-calls.ts';
import { HOME_TABLE } from '../api/table-view.ts';
import type { Random } from '../core/game/dice.ts';
import { Refusal } from '../core/game/refusal.ts';
import { threadEvents } from '../workers/crashes.ts';
import { Broadcaster } from '../features/common/topics.ts';
import type { Shell } from '../features/common/shell.ts';
import { Storage } from '../database/storage.ts';
import { Table } from '../features/tables/table.ts';
import { cuesFor } from '../features/tables/views/cues.ts';

export interface VenueOptions {
  readonly dataDir: string;
  readonly random: Random;
  readonly shell: Shell;
}

interface VenueEvents {
  /** The store has been opened, or its contents replaced: whatever was read from it is stale. */
  loaded: [];
  /** A player's change of name has reached the stored seats of the practice screen. */
  'practice-seats': [seats: Preferences['seats']];
  /** The computer has woken from sleep. */
  wake: [];
  closing: [];
}

/** All the tables under one roof, the store that they share, and the views of them. */
export class Venue extends EventEmitter<VenueEvents> {
  readonly views = new Broadcaster();
  readonly storage: Storage;
  readonly random: Random;
  readonly shell: Shell;
  settings: Settings = DEFAULT_SETTINGS;
  readonly #tables = new Map<string, Table>();
  readonly #logCrash = (error: Error): void => this.shell.logError(error);

  constructor({ dataDir, random, shell }: VenueOptions) {
    super();
    this.storage = new Storage(dataDir, {
      onChange: (view) => this.views.publish('storage', view),
      logError: (error) => shell.logError(error),
    });
    this.random = random;
    this.shell = shell;
    threadEvents.on('crash', this.#logCrash);
    this.addTable(HOME_TABLE, 'Home table');
    this.on('wake', () => {
      for (const { box } of this.tables) if (box.choice.kind === 'port') box.link?.reopen();
    });
  }

  get tables(): Table[] {
    return [...this.#tables.values()];
  }

  /** Opens the store if it is not open, and reads the settings. Trouble shows in the views. */
  async load(): Promise<void> {
    await this.storage.open();
    if (this.storage.isOpen) {
      const stored = await this.storage.store.getDocument('settings', 'app');
      this.settings = { ...DEFAULT_SETTINGS, ...settingsSchema.partial().safeParse(stored).data };
    }
    this.views.publish('settings', this.settings);
    this.views.publish('storage', this.storage.view);
    if (this.storage.isOpen) this.emit('loaded');
  }

  changeSettings(change: Partial<Settings>): void {
    this.settings = { ...this.settings, ...change };
    this.views.publish('settings', this.settings);
    // A disk that cannot take this cannot take the game either, and the table says so.
    this.storage.store.putDocument('settings', 'app', this.settings).catch((error: unknown) => {
      this.shell.logError(error);
    });
  }

  table(id: string): Table {
    const table = this.#tables.get(id);
    if (!table) throw new Refusal('That table is no longer there.');
    return table;
  }

  /** The table, other than the one that asks, whose port has this path. */
  holderOf(path: string, asker: Table): Table | undefined {
    return this.tables.find((table) => table !== asker && table.box.port?.address.path === path);
  }

  addTable(id: string, name: string): Table {
    const admit = (): void => this.storage.requireSettled();
    const table = new Table({ id, name, journal: this.storage, admit, random: this.random });
    let last = table.view;
    table.on('change', (view, calls) => {
      this.views.publish(`table:${id}`, view, cuesFor(last, view, calls));
      last = view;
    });
    this.#tables.set(id, table);
    this.views.publish(`table:${id}`, last);
    return table;
  }

  async removeTable(id: string): Promise<void> {
    const table = this.table(id);
    this.#tables.delete(id);
    table.removeAllListeners();
    this.views.withdraw(`table:${id}`);
    await table.close();
  }

  /** Waits for every table's writes. Returns why some play is not saved, if any is not. */
  async flush(): Promise<string | null> {
    await Promise.all(this.tables.map(({ recorder }) => recorder.flush()));
    const [rejection] = this.tables.flatMap(({ recorder }) => [...recorder.rejections.values()]);
    return this.diskTrouble ?? rejection ?? null;
  }

  /** Why a table's write has failed, and is waiting to be tried again. */
  get diskTrouble(): string | null {
    return this.tables.find(({ recorder }) => recorder.trouble)?.recorder.trouble ?? null;
  }

  async close(): Promise<void> {
    this.emit('closing');
    await Promise.all(this.tables.map((table) => table.close()));
    await this.storage.close().finally(() => threadEvents.off('crash', this.#logCrash));
  }
}
