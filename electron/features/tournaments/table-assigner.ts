import { setImmediate } from 'node:timers/promises';
import { isWired, lastBox } from '../../api/box-ids.ts';
import type { DrawTable } from '../../api/tournament-view.ts';
import { restAfter } from '../../devices/serial/port-address.ts';
import { Refusal } from '../../core/game/refusal.ts';
import type { StoredGame } from '../../database/queries.ts';
import { connectTable } from '../tables/home-table.ts';
import { addEvent } from '../tables/stored-games.ts';
import type { Venue } from '../../app/app.ts';
import { BoxBook, type Unwired } from './table-boxes.ts';
import type { Duty } from './engine.ts';
import { Post } from './tournament-table.ts';

const LOOK_AGAIN_MS = 500;

export interface FloorListener {
  /** A table may have something to report. */
  onNews(): void;
  /** Takes this port, or all, from the tables elsewhere that are not using theirs. */
  freePorts(path?: string): Promise<void>;
}

/** Keeps the venue's tables, their boxes and their games in step with one tournament's draw. */
export class Floor {
  readonly boxes: BoxBook;
  readonly #venue: Venue;
  readonly #id: string;
  readonly #listener: FloorListener;
  readonly #posts = new Map<string, Post>();
  /** Only tables that are set out as it opens are those of a night that was cut off. */
  #arrangedBefore = false;
  #looking: NodeJS.Timeout | undefined;
  #misses = 0;
  #stopped = false;

  constructor(venue: Venue, id: string, listener: FloorListener) {
    this.#venue = venue;
    this.#id = id;
    this.#listener = listener;
    this.boxes = new BoxBook(venue, id);
  }

  get posts(): Post[] {
    return [...this.#posts.values()];
  }

  post(table: string): Post {
    const post = this.#posts.get(table);
    if (!post) throw new Refusal('That table is not in use.');
    return post;
  }

  async arrange(tables: readonly DrawTable[], duties: readonly Duty[]): Promise<void> {
    await this.#setOut(tables);
    for (const post of this.posts) {
      post.duty = duties.find(({ table }) => table === post.table.id) ?? null;
    }
    await this.#seatGames();
    for (const post of this.posts) post.excuseLeavers();
    this.#arrangedBefore = true;
  }

  /** Tries again for the tables whose ports were in use. */
  async reconnect(): Promise<void> {
    const bare = this.posts.filter(({ table }) => table.box.choice.kind === 'none');
    await this.#connect(bare);
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#looking);
    for (const post of this.posts) post.stop();
  }

  async setBox(id: string, choice: Unwired): Promise<void> {
    const post = this.post(id);
    if (post.isUntouched && !post.duty?.game) {
      await this.#deleteAfter([post], () => post.clear());
    }
    await post.table.connect(choice);
    this.boxes.note(post.table);
    post.problem = null;
    post.boxIsMissing = false;
    if (choice.kind === 'none') await this.#listener.freePorts();
  }

  /** False if some play cannot be written. */
  async flush(posts: readonly Post[] = this.posts): Promise<boolean> {
    await Promise.all(posts.map(({ table }) => table.recorder.flush()));
    return posts.every(({ table }) => !table.recorder.trouble);
  }

  async #setOut(tables: readonly DrawTable[]): Promise<void> {
    const gone = this.posts.filter(({ table }) => !tables.some(({ id }) => id === table.id));
    if (gone.length > 0 && (await this.#deleteAfter(gone, () => clearAll(gone)))) {
      for (const post of gone) {
        post.stop();
        this.#posts.delete(post.table.id);
      }
      await Promise.all(gone.map(({ table }) => this.#venue.removeTable(table.id)));
    }
    const added: Post[] = [];
    for (const { id, name } of tables) {
      const known = this.#posts.get(id)?.table;
      if (!known) {
        const post = new Post(this.#id, this.#venue.addTable(id, name), () =>
          this.#listener.onNews(),
        );
        this.#posts.set(id, post);
        added.push(post);
        // Another tournament's boxes are heard between one table and the next.
        await setImmediate();
      } else if (known.name !== name) {
        known.name = name;
        known.refresh();
      }
    }
    await this.#connect(added);
  }

  /** All are looked for at once, so that they share one listing of the ports. */
  async #connect(posts: readonly Post[]): Promise<void> {
    const sought = await Promise.all(
      posts.map(async (post) => ({
        post,
        box: post.table.box,
        found: await this.boxes.find(post.table),
      })),
    );
    for (const { post, box, found } of sought) {
      if (found?.kind === 'port') await this.#listener.freePorts(found.path);
      // The organiser may have chosen a box in the meantime, or removed the table.
      if (this.#stopped || post.table.box !== box || !this.posts.includes(post)) continue;
      post.boxIsMissing = !found;
      if (found) await noteRefusal(post, () => connectTable(this.#venue, post.table, found));
      await setImmediate();
    }
    if (this.#missing.length === 0) this.#misses = 0;
    else if (posts.length > 0 && !this.#stopped) this.#lookAgain();
  }

  get #missing(): Post[] {
    return this.posts.filter(({ boxIsMissing }) => boxIsMissing);
  }

  #lookAgain(): void {
    const gameWaits = this.#missing.some(({ duty }) => duty?.game);
    const wait = Math.max(LOOK_AGAIN_MS, restAfter(this.#misses++, gameWaits));
    clearTimeout(this.#looking);
    this.#looking = setTimeout(() => {
      this.#connect(this.#missing).then(
        () => this.#listener.onNews(),
        (error: unknown) => this.#venue.shell.logError(error),
      );
    }, wait);
  }

  async #seatGames(): Promise<void> {
    const wanted = this.posts.map(({ wantedId }) => wantedId);
    const changing = this.posts.filter(({ needsAnotherGame }) => needsAnotherGame);
    for (const post of this.posts) {
      if (post.table.box.choice.kind !== 'none' && !post.report) post.problem = null;
    }
    if (changing.length === 0) return;

    // Otherwise one game gives way to the next directly, and the table's screen stays open.
    const moving = changing.filter(({ gameId }) => gameId && wanted.includes(gameId));
    clearAll(moving);
    if (!(await this.flush())) return;
    await this.#deleteAfter(changing, () =>
      Promise.all(changing.map((post) => noteRefusal(post, () => this.#seat(post)))),
    );
  }

  async #seat(post: Post): Promise<void> {
    const { wantedId, duty } = post;
    try {
      if (wantedId && duty) post.seat(wantedId, duty, await this.#load(wantedId));
    } finally {
      if (!wantedId || post.gameId !== wantedId) post.clear();
    }
  }

  /** A game that was off its table meets the box afresh: what was rolled meanwhile is not its own. */
  async #load(id: string): Promise<StoredGame | null> {
    const { store } = this.#venue.storage;
    const stored = await store.loadGame(id);
    if (!stored || !this.#arrangedBefore || !isWired(lastBox(stored.events))) return stored;
    return addEvent(store, stored, { type: 'left-box' });
  }

  /** A game that leaves its table untouched is no part of anyone's history. False as `flush` is. */
  async #deleteAfter(posts: readonly Post[], takeOff: () => unknown): Promise<boolean> {
    const untouched = posts.flatMap(({ gameId, isUntouched }) => (isUntouched && gameId) || []);
    await takeOff();
    if (!(await this.flush())) return false;
    const unused = untouched.filter((id) => !this.posts.some(({ gameId }) => gameId === id));
    await Promise.all(unused.map((id) => this.#venue.storage.store.deleteGame(id)));
    return true;
  }
}

function clearAll(posts: readonly Post[]): void {
  for (const post of posts) post.clear();
}

/** What one table cannot do shows at that table, and stops no other. */
export async function noteRefusal(post: Post, work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
    post.problem = null;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    post.problem = error.message;
  }
}
