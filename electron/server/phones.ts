import { encode } from 'uqr';
import type { Topic, Update } from '../api/topics.ts';
import type { TableView } from '../api/table-view.ts';
import type { DrawView, WatchedTable } from '../api/tournament-view.ts';
import { Refusal } from '../core/game/refusal.ts';
import type { Caller, Topics } from '../features/common/topics.ts';
import { listNetworks } from './networks.ts';
import { PhoneServer } from './phone-server.ts';

/** Changes are sent together this often, so that a flip costs next to nothing. */
const GATHER_MS = 200;
/** The blank margin that a QR code needs, in squares. */
const QUIET_ZONE = 4;

interface Served {
  readonly tournament: string;
  readonly address: string;
}

/** Shows one tournament to the phones in the room. They are one caller, with a spectator's role. */
export class Phones {
  readonly #topics: Topics;
  readonly #pageFolder: string;
  #serving: (Served & { stop(): Promise<void> }) | null = null;

  constructor(topics: Topics, pageFolder: string) {
    this.#topics = topics;
    this.#pageFolder = pageFolder;
  }

  get served(): Served | null {
    return this.#serving;
  }

  /** `onServed` is given the address once phones can connect, and null when they no longer can. */
  async start(
    tournament: string,
    address: string,
    onServed: (address: string | null) => void,
  ): Promise<void> {
    if (!listNetworks().some((network) => network.address === address)) {
      throw new Refusal('This computer has left that network. Choose another.');
    }
    while (this.#serving) await this.stop();
    const topics = this.#topics;
    const followed = new Set<string>([`draw:${tournament}`]);
    const server = new PhoneServer(() =>
      [...followed].flatMap((topic) => {
        const patch = topics.view(topic as Topic);
        return patch ? visibleTo({ topic: topic as Topic, patch, whole: true }) : [];
      }),
    );
    const spectator = this.#spectator(server, followed);
    // The path is the end of a random id: nobody can guess it, and a printed code outlasts a restart.
    const listening = server.listen(address, tournament.slice(-12), this.#pageFolder);
    const serving = {
      tournament,
      address,
      async stop(): Promise<void> {
        topics.unsubscribe(spectator);
        topics.withdraw(`phones:${tournament}`);
        onServed(null);
        await Promise.allSettled([listening]);
        await server.close();
      },
    };
    this.#serving = serving;
    try {
      const url = await listening;
      if (this.#serving !== serving) return;
      topics.subscribe(spectator, [...followed]);
      topics.publish(`phones:${tournament}`, {
        url,
        code: encode(url, { border: QUIET_ZONE, ecc: 'M' }).data,
      });
      onServed(address);
    } catch (error) {
      if (this.#serving === serving) await this.stop();
      throw error;
    }
  }

  async stop(): Promise<void> {
    const serving = this.#serving;
    this.#serving = null;
    await serving?.stop();
  }

  /** It follows the draw, and each table that the draw has. */
  #spectator(server: PhoneServer, followed: Set<string>): Caller {
    const gathered = new Map<Topic, Update>();
    const spectator: Caller = {
      role: 'spectator',
      send: (sent) => {
        const update = visibleTo(sent);
        if (gathered.size === 0) setTimeout(flush, GATHER_MS);
        gathered.set(update.topic, combine(gathered.get(update.topic), update));
        const { tables = [] } = (update.patch ?? {}) as Partial<DrawView>;
        const added = tables.map(({ id }) => `table:${id}`).filter((topic) => !followed.has(topic));
        for (const topic of added) followed.add(topic);
        this.#topics.subscribe(spectator, added);
      },
    };
    function flush(): void {
      server.send([...gathered.values()]);
      gathered.clear();
    }
    return spectator;
  }
}

function combine(earlier: Update | undefined, later: Update): Update {
  if (!earlier?.patch || !later.patch) return later;
  return { ...earlier, patch: { ...earlier.patch, ...later.patch } };
}

/** As much of an update as the role may see. A spectator learns of no ports and no folders. */
function visibleTo(update: Update): Update {
  const { topic, patch, whole } = update;
  if (!patch || !topic.startsWith('table:')) return update;
  return { topic, whole, patch: watchedParts(patch) };
}

function watchedParts({ box, game, board }: Partial<TableView>): Partial<WatchedTable> {
  return {
    ...(box && { box: { onScreen: box.onScreen, hasTray: box.hasTray } }),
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
