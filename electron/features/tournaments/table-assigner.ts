import { setImmediate } from 'node:timers/promises';
import type { DrawView } from '../../api/tournament-view.ts';
import type { NameOf } from '../../core/game/players.ts';
import { Refusal } from '../../core/game/refusal.ts';
import type { ChosenRules } from '../../core/game/rules-title.ts';
import { chosenRulesOf } from '../../core/tournament/settings.ts';
import type { DrawTable } from '../../core/tournament/views/types.ts';
import type { Draw } from './draw.ts';
import type { TournamentNeeds } from './needs.ts';
import { TableBoxes, type Unwired } from './table-boxes.ts';
import { TournamentTable } from './tournament-table.ts';

type AssignerNeeds = Pick<
  TournamentNeeds,
  'storage' | 'tables' | 'boxes' | 'players' | 'repository'
>;

/** Keeps a tournament's tables, their boxes and their games in step with its draw. */
export class TableAssigner {
  readonly boxes: TableBoxes;
  readonly #needs: AssignerNeeds;
  readonly #tournament: { readonly id: string; started: boolean };
  readonly #onNews: () => void;
  readonly #tables = new Map<string, TournamentTable>();
  #entrants: DrawView['entrants'] = [];
  /** A table calls its players what the draw does. */
  #nameOf: NameOf | null = null;
  /** The first arrangement reopens the tables that were in play before a crash. */
  #arrangedBefore = false;

  /** `onNews` is called when a table may have something to report. */
  constructor(needs: AssignerNeeds, id: string, onNews: () => void) {
    this.#needs = needs;
    this.#tournament = { id, started: false };
    this.#onNews = onNews;
    this.boxes = new TableBoxes(needs, id);
  }

  get all(): TournamentTable[] {
    return [...this.#tables.values()];
  }

  get(id: string): TournamentTable {
    const table = this.#tables.get(id);
    if (!table) throw new Refusal('That table is not in use.');
    return table;
  }

  /** Without `inPlay`, every table is taken away. */
  async arrange({ view, assignments }: Draw, inPlay: boolean): Promise<void> {
    this.#tournament.started = view.phase !== 'entries';
    this.#followNames(view.entrants);
    await this.#setOut(inPlay ? view.tables : []);
    for (const one of this.all) {
      one.assignment = assignments.find(({ table }) => table === one.table.id) ?? null;
    }
    await this.#seatGames(chosenRulesOf(view.settings));
    for (const one of this.all) one.excuseLeavers();
    this.#arrangedBefore = true;
  }

  stop(): void {
    for (const one of this.all) one.stop();
  }

  async setBox(id: string, choice: Unwired): Promise<void> {
    const one = this.get(id);
    if (one.isUntouched && !one.assignment?.game)
      await this.#deleteUntouchedAfter([one], () => one.clear());
    await this.boxes.set(one.table, choice);
    one.problem = null;
  }

  /** False if some play cannot be written. */
  async flush(tables: readonly TournamentTable[] = this.all): Promise<boolean> {
    await Promise.all(tables.map(({ table }) => table.recorder.flush()));
    return tables.every(({ table }) => !table.recorder.trouble);
  }

  #followNames(entrants: DrawView['entrants']): void {
    if (entrants === this.#entrants) return;
    this.#entrants = entrants;
    this.#nameOf = null;
    this.#needs.tables.showNewNames(this.all.map(({ table }) => table));
  }

  async #setOut(wanted: readonly DrawTable[]): Promise<void> {
    const gone = this.all.filter(({ table }) => !wanted.some(({ id }) => id === table.id));
    if (gone.length > 0 && (await this.#deleteUntouchedAfter(gone, () => clearAll(gone)))) {
      for (const one of gone) {
        one.stop();
        this.#tables.delete(one.table.id);
      }
      await Promise.all(gone.map(({ table }) => this.#needs.tables.remove(table)));
    }
    for (const { id, name } of wanted) {
      const known = this.#tables.get(id)?.table;
      if (!known) {
        await this.#add(id, name);
      } else if (known.name !== name) {
        known.name = name;
        known.refresh();
      }
    }
  }

  async #add(id: string, name: string): Promise<void> {
    const { tables, players } = this.#needs;
    const labels = (): NameOf =>
      (this.#nameOf ??= players.labels(
        this.#entrants.flatMap(({ people }) => people.map((one) => one.id)),
      ));
    const table = tables.add({ id, name, tournament: this.#tournament, labels });
    this.#tables.set(id, new TournamentTable(table, this.#onNews));
    await this.boxes.connect(table);
    // Other tables' boxes are heard between one table and the next.
    await setImmediate();
  }

  async #seatGames(chosenRules: ChosenRules): Promise<void> {
    const wanted = this.all.map(({ wantedId }) => wantedId);
    const changing = this.all.filter(({ needsAnotherGame }) => needsAnotherGame);
    for (const one of this.all) if (one.table.box.source && !one.report) one.problem = null;
    if (changing.length === 0) return;
    // Only a game that moves is cleared first. Any other gives way to the next, and its screen stays open.
    clearAll(changing.filter(({ gameId }) => gameId && wanted.includes(gameId)));
    if (!(await this.flush())) return;
    await this.#deleteUntouchedAfter(changing, () =>
      Promise.all(changing.map((one) => one.noteRefusal(() => this.#seat(one, chosenRules)))),
    );
  }

  async #seat(one: TournamentTable, chosenRules: ChosenRules): Promise<void> {
    const { wantedId: id, assignment } = one;
    try {
      if (!id || !assignment) return;
      const stored = await this.#needs.storage.writer.loadGame(id);
      // What was rolled while a game was off its table is not its own.
      const boxMovedOn = this.#arrangedBefore || stored?.boxMovedOn;
      one.seat({ id, setup: assignment.setup, chosenRules }, stored && { ...stored, boxMovedOn });
    } finally {
      if (!id || one.gameId !== id) one.clear();
    }
  }

  /** A game that leaves its table untouched is no part of anyone's history. False as `flush` is. */
  async #deleteUntouchedAfter(
    tables: readonly TournamentTable[],
    takeOff: () => unknown,
  ): Promise<boolean> {
    const untouched = tables.flatMap(({ gameId, isUntouched }) => (isUntouched && gameId) || []);
    await takeOff();
    if (!(await this.flush())) return false;
    const unused = untouched.filter((id) => !this.all.some(({ gameId }) => gameId === id));
    await Promise.all(unused.map((id) => this.#needs.storage.writer.deleteGame(id)));
    return true;
  }
}

function clearAll(tables: readonly TournamentTable[]): void {
  for (const one of tables) one.clear();
}
