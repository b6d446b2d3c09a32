import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { DrawView, TournamentCard } from '../../api/tournament-view.ts';
import { Refusal } from '../../game/refusal.ts';
import { nameKey } from '../../game/setup.ts';
import { StoreError } from '../../store/store-error.ts';
import type { Calls } from '../../store/thread.ts';
import type { Command, TableReport } from '../../tournament/commands.ts';
import type { Venue } from '../venue.ts';
import type { Unwired } from './box-book.ts';
import type { ClerkApi } from './clerk-worker.ts';
import { Floor, noteRefusal, type FloorListener } from './floor.ts';
import type { Duty, News } from './ledger.ts';
import type { Post } from './post.ts';
import { CARD, isCurrent, LOG } from './shelf.ts';
import { undoEnding } from './stored-game.ts';

const RETRY_MS = 1000;
/** How closely the card keeps the time of the last play. */
const CARD_CLOCK_MS = 10 * 60_000;

export interface NightOptions extends Pick<FloorListener, 'freePorts'> {
  readonly venue: Venue;
  readonly clerk: Calls<ClerkApi>;
  readonly id: string;
  /** As stored. Null for a new tournament. */
  readonly card: TournamentCard | null;
}

/** An open tournament. One thing happens at a time, and shows only once it is on disk. */
export class Night {
  readonly id: string;
  readonly floor: Floor;
  view: DrawView;
  stopped = false;

  readonly #venue: Venue;
  readonly #clerk: Calls<ClerkApi>;
  #card: TournamentCard | null;
  #duties: readonly Duty[];
  /** Otherwise it is only being looked at, and has no tables. */
  #running: boolean;
  #activeAt: number | null;
  #last: Promise<unknown> = Promise.resolve();
  #roundIsDue = false;
  #retry: NodeJS.Timeout | undefined;

  constructor({ venue, clerk, id, card, freePorts }: NightOptions, news: News) {
    this.id = id;
    this.#venue = venue;
    this.#clerk = clerk;
    this.#card = card;
    this.#running = !card || isCurrent(card);
    this.#activeAt = card ? card.activeAt : Date.now();
    this.view = JSON.parse(news.parts) as DrawView;
    this.#duties = news.duties;
    this.floor = new Floor(venue, id, { freePorts, onNews: () => this.#callRound() });
  }

  /** Also for one that is open already, whose ports may have come free. */
  open(): Promise<void> {
    this.#venue.views.publish(`draw:${this.id}`, this.view);
    return this.#inTurn(() => this.floor.reconnect());
  }

  carryOn(): Promise<void> {
    return this.#inTurn(() => this.#run());
  }

  act(command: Command): Promise<void> {
    return this.#inTurn(async () => {
      // The organiser's word is about the games as they stand now.
      await this.#takeReports();
      const affected = this.floor.posts.filter((post) => interrupts(command, post));
      await this.#takeResults(affected);
      if (affected.length > 0 && this.#hasNothingToMove(command)) return;
      this.#check(command);
      await this.#record(command);
      if (command.type === 'start') this.#run();
      if (command.type !== 'reopen') return;
      // After a crash just here, the game is still over and its result is entered again.
      const game = (await this.#clerk.match(this.id, command.match))?.game;
      if (game) await undoEnding(this.#venue.storage.store, game);
    });
  }

  addTable(): Promise<void> {
    return this.#inTurn(() => {
      const taken = this.view.tables.map(({ name }) => nameKey(name));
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

  /** Frees the tables, unless play would be lost with them. */
  async putAway(): Promise<void> {
    await this.#inTurn(async () => {
      await this.#takeResults(this.floor.posts);
      await this.floor.arrange([], []);
      this.#activeAt = null;
      this.stop();
      await this.#saveCard();
    });
  }

  /** Writes nothing more. The next opening catches up with whatever the tables had to report. */
  stop(): void {
    this.stopped = true;
    clearTimeout(this.#retry);
    this.floor.stop();
    this.#venue.views.withdraw(`draw:${this.id}`);
    this.#venue.views.withdraw(`desk:${this.id}`);
  }

  #run(): void {
    this.#running = true;
    this.#activeAt = Date.now();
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

  /** The result that was showing can have ended the match. */
  #hasNothingToMove(command: Command): boolean {
    const moves = command.type === 'take-off' || command.type === 'send';
    return moves && !this.#duties.some(({ match }) => match === command.match);
  }

  #check(command: Command): void {
    if (command.type === 'name-table' && !this.view.tables.some(({ id }) => id === command.table)) {
      throw new Refusal('That table is not in this tournament.');
    }
    if (command.type !== 'send' || !this.#running) return;
    const from = this.floor.posts.find(({ duty }) => duty?.game && duty.match === command.match);
    const source = from?.table.live?.header.source;
    const { kind } = this.floor.post(command.table).table.box.choice;
    if (source && (source === 'simulated') !== (kind === 'simulated')) {
      throw new Refusal('A game cannot move between a real box and a simulated one.');
    }
  }

  #inTurn(work: () => unknown): Promise<void> {
    const turn = this.#last.then(async () => {
      if (this.stopped) throw new Refusal('That tournament has been put away. Open it again.');
      try {
        await work();
      } finally {
        await this.#goRound();
      }
    });
    this.#last = Promise.allSettled([turn]);
    return turn;
  }

  #callRound(): void {
    if (this.#roundIsDue) return;
    this.#roundIsDue = true;
    this.#last = this.#last.then(() => {
      this.#roundIsDue = false;
      return this.#goRound();
    });
  }

  /** Brings the draw and the tables into step. It can be cut off anywhere, and done again. */
  async #goRound(): Promise<void> {
    if (this.stopped) return;
    clearTimeout(this.#retry);
    try {
      await this.#arrange();
      await this.#takeReports();
      await this.floor.boxes.review(this.floor.posts.map(({ table }) => table));
      await this.#saveCard();
      this.#showDesk(null);
    } catch (error) {
      if (!(error instanceof StoreError)) this.#venue.shell.logError(error);
      this.#showDesk((error as Error).message);
    }
  }

  #showDesk(unsaved: string | null): void {
    if (this.stopped) return;
    if (unsaved) this.#retry = setTimeout(() => this.#callRound(), RETRY_MS);
    const notes = Object.fromEntries(this.floor.posts.map(({ table, note }) => [table.id, note]));
    this.#venue.views.publish(`desk:${this.id}`, { putAway: !this.#running, unsaved, notes });
  }

  async #arrange(): Promise<void> {
    if (this.stopped) return;
    const inPlay = this.#running && this.view.phase !== 'finished';
    await this.floor.arrange(inPlay ? this.view.tables : [], this.#duties);
  }

  async #reportBoxes(): Promise<void> {
    for (const { table, boxDown: down } of this.floor.posts) {
      const known = this.view.tables.find(({ id }) => id === table.id);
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
    const entry = await this.#clerk.propose(this.id, command);
    if (this.stopped) return;
    await this.#venue.storage.store.appendLog(LOG, this.id, this.view.revision, [entry]);
    this.#hear(await this.#clerk.commit(this.id));
  }

  #hear({ parts, duties }: News): void {
    this.view = { ...this.view, ...(JSON.parse(parts) as Partial<DrawView>) } as DrawView;
    this.#duties = duties;
    const behind = Date.now() - (this.#activeAt ?? 0) > CARD_CLOCK_MS;
    if (this.#running && behind) this.#activeAt = Date.now();
    if (!this.stopped) this.#venue.views.publish(`draw:${this.id}`, this.view);
  }

  async #saveCard(): Promise<void> {
    const { settings, phase, entrants, field, champion } = this.view;
    const card: TournamentCard = {
      id: this.id,
      name: settings.name,
      format: settings.format.kind,
      phase,
      entrants: phase === 'entries' ? entrants.length : field,
      names:
        phase === 'finished'
          ? []
          : entrants.flatMap(({ name, partner }) => (partner ? [name, partner] : name)),
      champion: champion?.name ?? null,
      createdAt: this.#card?.createdAt ?? Date.now(),
      activeAt: this.#activeAt,
    };
    if (isDeepStrictEqual(card, this.#card)) return;
    await this.#venue.storage.store.putDocument(CARD, this.id, card);
    this.#card = card;
  }
}

/** Whether the command would take the table's game away, without meaning to drop its result. */
function interrupts(command: Command, { table, duty }: Post): boolean {
  if (!duty || !table.live || table.playing) return false;
  switch (command.type) {
    case 'withdraw':
      return duty.entrants.includes(command.entrant);
    case 'take-off':
    case 'send':
    case 'walkover':
      return duty.match === command.match;
    case 'close-table':
    case 'remove-table':
      return table.id === command.table;
    default:
      return false;
  }
}
