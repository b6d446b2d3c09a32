import type { DrawView } from '../../api/tournament-view.ts';
import type { Calls, Thread } from '../../workers/thread.ts';
import type { Command, TableReport } from '../../core/tournament/commands.ts';
import type { Venue } from '../../app/app.ts';
import type { ClerkApi } from './engine-worker.ts';
import type { Duty, News } from './engine.ts';
import { LOG, readLog } from './repository.ts';

/** One tournament's log, and what the clerk makes of it. Give it one job at a time. */
export class Draw {
  /** Empty until the first `catchUp`. */
  view = {} as DrawView;
  duties: readonly Duty[] = [];

  readonly #venue: Venue;
  readonly #thread: Thread<ClerkApi>;
  readonly #id: string;
  /** How many clerks had crashed before the one that read the log. */
  #readAfter: number | null = null;
  #stopped = false;

  constructor(venue: Venue, clerk: Thread<ClerkApi>, id: string) {
    this.#venue = venue;
    this.#thread = clerk;
    this.#id = id;
  }

  get clerk(): Calls<ClerkApi> {
    return this.#thread.calls;
  }

  get clerkIsBehind(): boolean {
    return this.#readAfter !== this.#thread.crashes;
  }

  /** Has the clerk read the log: at first, and again if a new one has taken its place. */
  async catchUp(): Promise<void> {
    if (!this.clerkIsBehind) return;
    const log = await readLog(this.#venue.storage.store, this.#id);
    const { crashes } = this.#thread;
    this.#hear(await this.clerk.open(this.#id, log));
    this.#readAfter = crashes;
  }

  /** `beforeOverruling` goes first if the command changes which games count in the records. */
  async record(
    command: Command | TableReport,
    beforeOverruling: () => Promise<void>,
  ): Promise<void> {
    await this.catchUp();
    const { entry, overrules } = await this.clerk.propose(this.#id, command);
    if (overrules) await beforeOverruling();
    if (this.#stopped) return;
    await this.#venue.storage.store.appendLog(LOG, this.#id, this.view.revision, [entry]);
    try {
      this.#hear(await this.clerk.commit(this.#id));
    } catch (error) {
      // The command is on disk, so it stands.
      if (!this.clerkIsBehind) throw error;
      await this.catchUp();
    }
  }

  /** Nothing more is written or shown. */
  stop(): void {
    this.#stopped = true;
    this.#venue.views.withdraw(`draw:${this.#id}`);
  }

  #hear({ parts, duties }: News): void {
    this.view = { ...this.view, ...(JSON.parse(parts) as Partial<DrawView>) } as DrawView;
    this.duties = duties;
    if (!this.#stopped) this.#venue.views.publish(`draw:${this.#id}`, this.view);
  }
}
