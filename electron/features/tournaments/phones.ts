import { encode } from 'uqr';
import type { Update } from '../../api/contract.ts';
import type { TableView } from '../../api/table-view.ts';
import type { PhoneNews, WatchedTable } from '../../api/tournament-view.ts';
import { Refusal } from '../../core/game/refusal.ts';
import { Thread } from '../../workers/thread.ts';
import type { Venue } from '../../app/app.ts';
import { listNetworks } from '../../server/networks.ts';
import type { Night } from './running-tournament.ts';
import type { PhoneApi } from './phone-worker.ts';

/** Changes are gathered for this long, so that a flip costs the boxes' thread next to nothing. */
const GATHER_MS = 200;
const QUIET_ZONE = 4;

/** Feeds the server for phones, which has a thread of its own and no way to call back. */
export class Phones {
  readonly #venue: Venue;
  #server: { night: Night; thread: Thread<PhoneApi>; stopFeed: () => void } | null = null;

  constructor(venue: Venue) {
    this.#venue = venue;
  }

  get tournament(): string | null {
    return this.#server?.night.id ?? null;
  }

  async start(night: Night, address: string): Promise<void> {
    if (!listNetworks().some((network) => network.address === address)) {
      throw new Refusal('This computer has left that network. Choose another.');
    }
    while (this.#server) await this.stop();
    const { shell, views } = this.#venue;
    const script = new URL('./phone-worker.ts', import.meta.url);
    const thread = new Thread<PhoneApi>(script, { job: 'The phone view', restarts: false });
    const server = { night, thread, stopFeed: this.#feed(night, thread) };
    this.#server = server;
    try {
      // The end of a random id: nobody can guess it, and a code on the wall outlasts a restart.
      const url = await thread.calls.listen(address, night.id.slice(-12), shell.phonePage);
      const code = encode(url, { border: QUIET_ZONE, ecc: 'M' }).data;
      views.publish(`phones:${night.id}`, { url, code });
      night.notePhones(address);
    } catch (error) {
      if (this.#server === server) await this.stop();
      throw error;
    }
  }

  async stop(): Promise<void> {
    const server = this.#server;
    if (!server) return;
    this.#server = null;
    this.#venue.views.withdraw(`phones:${server.night.id}`);
    server.night.notePhones(null);
    server.stopFeed();
    await server.thread.stop();
  }

  /** Returns the function that ends it. */
  #feed(night: Night, thread: Thread<PhoneApi>): () => void {
    const { views, shell } = this.#venue;
    let news: PhoneNews = { draw: {}, tables: {} };
    let timer: NodeJS.Timeout | undefined;
    let feeding = true;

    // A server that has crashed shows as off, and can be turned on again.
    const onFailure = (error: unknown): void => {
      if (feeding && thread.crashes > 0) void this.stop();
      else if (feeding) shell.logError(error);
    };

    function send(): void {
      thread.calls.tell(JSON.stringify(news)).catch(onFailure);
      news = { draw: {}, tables: {} };
      clearTimeout(timer);
      timer = undefined;
    }

    function gather({ topic, patch }: Update): void {
      if (!patch) return;
      const table = night.draw.view.tables.find(({ id }) => topic === `table:${id}`)?.id;
      if (table) news.tables[table] = { ...news.tables[table], ...watched(patch) };
      else if (topic === `draw:${night.id}`) Object.assign(news.draw, patch);
      else return;
      timer ??= setTimeout(send, GATHER_MS);
    }

    for (const [topic, patch] of Object.entries(views.snapshot())) {
      gather({ topic, patch } as Update);
    }
    send();
    const unsubscribe = views.subscribe(gather);
    return () => {
      feeding = false;
      unsubscribe();
      clearTimeout(timer);
    };
  }
}

function watched({ box, game, board }: Partial<TableView>): Partial<WatchedTable> {
  return {
    ...(box && { box: { kind: box.kind } }),
    ...(game !== undefined && { game: game && { sheet: game.sheet, result: game.result } }),
    ...(board !== undefined && {
      board: board && {
        tiles: board.tiles,
        dice: board.dice,
        prompt: { kind: board.prompt.kind, text: board.prompt.text, subject: board.prompt.subject },
      },
    }),
  };
}
