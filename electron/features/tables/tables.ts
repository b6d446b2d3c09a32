import { EventEmitter } from 'node:events';
import { HOME_TABLE, type TableView } from '../../api/table-view.ts';
import type { Random } from '../../core/game/dice.ts';
import { Refusal } from '../../core/game/refusal.ts';
import type { Storage } from '../../database/storage.ts';
import type { Topics } from '../common/topics.ts';
import type { Players } from '../players/players.ts';
import { Table, type TableOptions } from './table.ts';
import { cuesFor } from './views/cues.ts';
import { unsavedView } from './views/table.ts';

interface TablesNeeds {
  readonly storage: Storage;
  readonly topics: Topics;
  readonly players: Players;
  readonly random: Random;
}

interface TablesEvents {
  added: [table: Table];
  /** A table has come or gone, or its game has begun, ended or been changed for another. */
  change: [];
}

/** The home table, and those of tournaments. */
export class Tables extends EventEmitter<TablesEvents> {
  readonly home: Table;
  readonly #needs: TablesNeeds;
  readonly #tables = new Map<string, Table>();
  readonly #unlisted = new Set<Table>();

  constructor(needs: TablesNeeds) {
    super();
    this.#needs = needs;
    this.home = this.add({ id: HOME_TABLE, name: 'Main table' });
    needs.players.on('change', () => this.showNewNames());
  }

  get all(): Table[] {
    return [...this.#tables.values()];
  }

  /** For whatever concerns the saved data, and not the screens or the boxes. */
  get withUnlisted(): Table[] {
    return [...this.#tables.values(), ...this.#unlisted];
  }

  /** Why a table's write has failed, and is waiting to be tried again. */
  get diskTrouble(): string | null {
    return this.withUnlisted.find(({ recorder }) => recorder.trouble)?.recorder.trouble ?? null;
  }

  get(id: string): Table {
    const table = this.#tables.get(id);
    if (!table) throw new Refusal('That table is no longer there.');
    return table;
  }

  withGame(id: string): Table | undefined {
    return this.withUnlisted.find(({ live }) => live?.header.id === id);
  }

  add(options: Pick<TableOptions, 'id' | 'name' | 'tournament'>): Table {
    const { storage, topics, players, random } = this.#needs;
    const admit = (): void => storage.requireSettled();
    const table = new Table({ journal: storage, players, random, admit, ...options });
    let last = table.view;
    table.on('change', (view, announcements) => {
      const before = last;
      last = view;
      topics.publish(
        `table:${table.id}`,
        view,
        cuesFor(before, view, announcements, players.nameOf),
      );
      const recordsDiffer = stageOf(view) !== stageOf(before);
      if (recordsDiffer) storage.emit('records');
      if (recordsDiffer || view.name !== before.name || view.unsaved || before.unsaved)
        this.#publish();
    });
    this.#tables.set(table.id, table);
    topics.publish(`table:${table.id}`, last);
    this.emit('added', table);
    this.#publish();
    return table;
  }

  /** A table that no window shows and no box can come to, so that a thousand of them cost little. */
  addUnlisted(options: Pick<TableOptions, 'id' | 'name' | 'players'>): Table {
    const { storage, random } = this.#needs;
    const admit = (): void => storage.requireSettled();
    const table = new Table({ journal: storage, random, admit, ...options });
    this.#unlisted.add(table);
    return table;
  }

  async remove(table: Table): Promise<void> {
    table.removeAllListeners();
    if (this.#unlisted.delete(table)) return table.close();
    this.#tables.delete(table.id);
    this.#needs.topics.withdraw(`table:${table.id}`);
    this.#publish();
    await table.close();
  }

  showNewNames(): void {
    for (const table of this.all) {
      table.viewer.forgetNames();
      table.refresh();
    }
  }

  /** Waits for every table's writes. Returns why some play is not saved, if any is not. */
  async flush(): Promise<string | null> {
    await Promise.all(this.withUnlisted.map(({ recorder }) => recorder.flush()));
    const [rejection] = this.all.flatMap(({ recorder }) => [...recorder.rejections.values()]);
    return this.diskTrouble ?? rejection ?? null;
  }

  /** Waits for every table's writes, and refuses if the disk is failing. A game that the database rejected is ignored. */
  async save(): Promise<void> {
    await this.flush();
    if (this.diskTrouble)
      throw new Refusal(`The latest play is not saved yet. ${this.diskTrouble}`);
  }

  async close(): Promise<void> {
    await Promise.all(this.withUnlisted.map((table) => table.close()));
  }

  #publish(): void {
    const all = this.all.map(({ id, name, tournament, shown, recorder }) => ({
      id,
      name,
      unsaved: unsavedView(recorder, shown),
      game: shown?.header.id ?? null,
      tournament: tournament?.id ?? null,
    }));
    this.#needs.topics.publish('tables', { all });
    this.emit('change');
  }
}

/** Changes when the history should: at a game's first play, and with each event once it is over. */
function stageOf({ game }: TableView): string {
  return game ? `${game.id} ${game.result ? game.eventCount : String(game.undo !== null)}` : '';
}
