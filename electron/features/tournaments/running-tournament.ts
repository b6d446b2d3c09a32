import { randomUUID } from 'node:crypto';
import { Refusal } from '../../core/game/refusal.ts';
import { nameKey } from '../../core/game/setup.ts';
import type { Calls } from '../../workers/thread.ts';
import { JobQueue } from '../../workers/job-queue.ts';
import type { Command, TableReport } from '../../core/tournament/commands.ts';
import { isExpected } from '../common/expected-errors.ts';
import { undoEnding } from '../tables/stored-games.ts';
import type { Venue } from '../../app/app.ts';
import type { Unwired } from './table-boxes.ts';
import type { Card } from './card.ts';
import type { ClerkApi } from './engine-worker.ts';
import { checkMove, hasNothingToMove, interrupts } from './command-checks.ts';
import type { Draw } from './draw.ts';
import { Floor, noteRefusal, type FloorListener } from './table-assigner.ts';
import type { Post } from './tournament-table.ts';
import { applyRuling } from './rulings.ts';

const RETRY_MS = 1000;

export interface NightOptions extends Pick<FloorListener, 'freePorts'> {
  readonly venue: Venue;
  readonly id: string;
  readonly draw: Draw;
  readonly card: Card;
}

/** An open tournament. One thing happens at a time, and shows only once it is on disk. */
export class Night {
  readonly id: string;
  readonly draw: Draw;
  readonly floor: Floor;
  stopped = false;

  readonly #venue: Venue;
  readonly #card: Card;
  readonly #jobs = new JobQueue();
  #phonesWereAt: string | null;
  #roundIsDue = false;
  #retry: NodeJS.Timeout | undefined;

  constructor({ venue, id, draw, card, freePorts }: NightOptions) {
    this.id = id;
    this.draw = draw;
    this.#venue = venue;
    this.#card = card;
    this.#phonesWereAt = card.phones;
    this.floor = new Floor(venue, id, { freePorts, onNews: () => this.#callRound() });
  }

  /** It is only being looked at, so it can be stopped and opened again with nothing lost. */
  get idle(): boolean {
    return !this.#inPlay && this.floor.posts.length === 0 && !this.#jobs.busy;
  }

  /** Also for one that is open already, whose ports may have come free. */
  open(): Promise<void> {
    return this.#inTurn(() => this.floor.reconnect());
  }

  /** For questions about this tournament, which wait for no command. */
  async clerk(): Promise<Calls<ClerkApi>> {
    if (this.draw.clerkIsBehind) await this.#inTurn(() => this.draw.catchUp());
    return this.draw.clerk;
  }

  carryOn(): Promise<void> {
    return this.#inTurn(() => this.#card.run());
  }

  act(command: Command): Promise<void> {
    return this.#inTurn(async () => {
      // The organiser's word is about the games as they stand now.
      await this.#takeReports();
      const affected = this.floor.posts.filter((post) => interrupts(command, post));
      await this.#takeResults(affected);
      if (affected.length > 0 && hasNothingToMove(command, this.draw.duties)) return;
      this.#check(command);
      await this.#record(command);
      if (command.type === 'start') this.#card.run();
      if (command.type !== 'reopen') return;
      // After a crash just here, the game is still over and its result is entered again.
      const game = (await this.draw.clerk.match(this.id, command.match))?.game;
      if (game) await undoEnding(this.#venue.storage.store, game);
    });
  }

  addTable(): Promise<void> {
    return this.#inTurn(() => {
      const taken = this.draw.view.tables.map(({ name }) => nameKey(name));
      let number = taken.length + 1;
      while (taken.includes(`table ${number}`)) number++;
      return this.#record({ type: 'name-table', table: randomUUID(), name: `Table ${number}` });
    });
  }

  setBox(table: string, choice: Unwired): Promise<void> {
    return this.#inTurn(() => this.floor.setBox(table, choice));
  }

  takeResult(table: string): Promise<void> {
    return this.#inTurn(() => this.floor.post(table).takeResult());
  }

  /** Remembers where phones are served, so that after a crash the desk can offer it again. */
  notePhones(address: string | null): void {
    this.#card.phones = address;
    this.#phonesWereAt = null;
    this.#callRound();
  }

  /** Frees the tables, unless play would be lost with them. */
  async putAway(): Promise<void> {
    await this.#inTurn(async () => {
      await this.#takeResults(this.floor.posts);
      await this.floor.arrange([], []);
      this.#card.putAway();
      this.stop();
      await this.#saveCard();
    });
  }

  /** Writes nothing more. The next opening catches up with whatever the tables had to report. */
  stop(): void {
    this.stopped = true;
    clearTimeout(this.#retry);
    this.floor.stop();
    this.draw.stop();
    this.#venue.views.withdraw(`desk:${this.id}`);
  }

  get #inPlay(): boolean {
    return this.#card.running && this.draw.view.phase !== 'finished';
  }

  /** Enters the finished games that are still showing at these tables. */
  async #takeResults(posts: readonly Post[]): Promise<void> {
    if (posts.length === 0) return;
    if (!(await this.floor.flush(posts))) {
      throw new Refusal('The latest play is not saved yet. Mend that first.');
    }
    for (const post of posts) if (post.isOver) post.takeResult();
    await this.#takeReports();
  }

  #check(command: Command): void {
    const { tables } = this.draw.view;
    if (command.type === 'name-table' && !tables.some(({ id }) => id === command.table)) {
      throw new Refusal('That table is not in this tournament.');
    }
    if (this.#card.running) checkMove(command, this.floor);
  }

  #inTurn(work: () => unknown): Promise<void> {
    return this.#jobs.add(async () => {
      if (this.stopped) throw new Refusal('That tournament has been put away. Open it again.');
      try {
        await work();
      } finally {
        await this.#goRound();
      }
    });
  }

  #callRound(): void {
    if (this.#roundIsDue) return;
    this.#roundIsDue = true;
    void this.#jobs.add(() => {
      this.#roundIsDue = false;
      return this.#goRound();
    });
  }

  /** Brings the draw and the tables into step. It can be cut off anywhere, and done again. */
  async #goRound(): Promise<void> {
    if (this.stopped) return;
    clearTimeout(this.#retry);
    try {
      await this.draw.catchUp();
      await this.#arrange();
      await this.#takeReports();
      await this.#applyRulings();
      await this.floor.boxes.review(this.floor.posts.map(({ table }) => table));
      await this.#saveCard();
      this.#showDesk(null);
    } catch (error) {
      if (!isExpected(error)) this.#venue.shell.logError(error);
      this.#showDesk((error as Error).message);
    }
  }

  #showDesk(unsaved: string | null): void {
    if (this.stopped) return;
    if (unsaved) this.#retry = setTimeout(() => this.#callRound(), RETRY_MS);
    const notes = Object.fromEntries(this.floor.posts.map(({ table, note }) => [table.id, note]));
    const desk = { putAway: !this.#card.running, unsaved, notes, phonesWereAt: this.#phonesWereAt };
    this.#venue.views.publish(`desk:${this.id}`, desk);
  }

  async #arrange(): Promise<void> {
    if (this.stopped) return;
    await this.floor.arrange(this.#inPlay ? this.draw.view.tables : [], this.draw.duties);
  }

  async #reportBoxes(): Promise<void> {
    for (const { table, boxDown: down } of this.floor.posts) {
      const known = this.draw.view.tables.find(({ id }) => id === table.id);
      if (down === null || !known || known.boxDown === down || this.stopped) continue;
      await this.#record({ type: 'box-down', table: table.id, down });
      await this.#arrange();
    }
  }

  async #takeReports(): Promise<void> {
    await this.#reportBoxes();
    for (const post of this.floor.posts) {
      // A game can have both begun and ended since the last round.
      for (let { report } = post; report && !this.stopped; { report } = post) {
        const told = report;
        await noteRefusal(post, () => this.#record(told));
        if (post.problem) break;
        await this.#arrange();
      }
    }
  }

  async #record(command: Command | TableReport): Promise<void> {
    await this.draw.record(command, async () => {
      this.#card.rulingsDue = true;
      if (!this.stopped) await this.#saveCard();
    });
    this.#card.notePlay();
  }

  /** It waits until the games are off their tables, so that each journal has one writer. */
  async #applyRulings(): Promise<void> {
    if (!this.#card.rulingsDue || !(await this.floor.flush())) return;
    for (const ruling of await this.draw.clerk.rulings(this.id)) {
      if (this.stopped || this.floor.posts.some(({ gameId }) => gameId === ruling.game)) return;
      await applyRuling(this.#venue.storage.store, ruling);
    }
    this.#card.rulingsDue = false;
  }

  #saveCard(): Promise<void> {
    return this.#card.save(this.#venue.storage.store, this.draw.view);
  }
}
