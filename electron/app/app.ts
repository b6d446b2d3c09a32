// Builds the features, gives each what it needs, and opens and closes them in order.
import type { Random } from '../core/game/dice.ts';
import { isDamage } from '../database/faults.ts';
import { Storage } from '../database/storage.ts';
import { Boxes } from '../features/boxes/boxes.ts';
import type { Flashing } from '../features/boxes/flash/flashing.ts';
import { flashHandlers, lazyFlashing } from '../features/boxes/flash/handlers.ts';
import { boxHandlers } from '../features/boxes/handlers.ts';
import { Cameras } from '../features/cameras/cameras.ts';
import { cameraHandlers } from '../features/cameras/handlers.ts';
import type { Dispatch } from '../features/common/handlers.ts';
import type { Lazy } from '../features/common/lazy.ts';
import { Passes } from '../features/common/passes.ts';
import type { Shell } from '../features/common/shell.ts';
import { Topics } from '../features/common/topics.ts';
import {
  expiredInvitations,
  invitationHandlers,
  lazyInvitations,
} from '../features/invitations/handlers.ts';
import type { Invitations } from '../features/invitations/invitations.ts';
import { guarded, lockHandlers } from '../features/lock/guard.ts';
import { Lock } from '../features/lock/lock.ts';
import { networkHandlers } from '../features/network/handlers.ts';
import { Network } from '../features/network/network.ts';
import { Players } from '../features/players/players.ts';
import { lazyPractice, practiceHandlers } from '../features/practice/handlers.ts';
import type { Practice } from '../features/practice/practice.ts';
import { recordsHandlers } from '../features/records/handlers.ts';
import { rulesHandlers } from '../features/rules/handlers.ts';
import { SavedRules } from '../features/rules/saved-rules.ts';
import { AppSettings } from '../features/settings/settings.ts';
import { mendStorage, restoreBackup } from '../features/storage/replacing.ts';
import { publishStorage } from '../features/storage/views.ts';
import { openWhenWritable, repairWhenDamaged } from '../features/storage/watching.ts';
import { tableHandlers } from '../features/tables/handlers.ts';
import { HomeTable } from '../features/tables/home-table.ts';
import { Tables } from '../features/tables/tables.ts';
import {
  lazyTournaments,
  pastTournaments,
  resumeTournaments,
  tournamentHandlers,
} from '../features/tournaments/handlers.ts';
import { TournamentRepository } from '../features/tournaments/repository.ts';
import type { Tournaments } from '../features/tournaments/tournaments.ts';
import {
  lazyWalkUp,
  walkUpHandlers,
  walkUpResumer,
  type WalkUpParts,
} from '../features/walk-up/handlers.ts';
import { threadEvents } from '../workers/crashes.ts';
import type { WorkerPool } from '../workers/pool.ts';
import { dispatcher } from './dispatch.ts';
import { openPool } from './pool.ts';

interface AppOptions {
  readonly dataDir: string;
  readonly random: Random;
  readonly shell: Shell;
  /** Whether this is `shutbox serve`, which has no window. */
  readonly headless?: boolean;
}

export class App {
  readonly topics = new Topics();
  readonly shell: Shell;
  readonly storage: Storage;
  readonly players: Players;
  readonly passes: Passes;
  readonly network: Network;
  readonly savedRules: SavedRules;
  readonly settings: AppSettings;
  readonly tables: Tables;
  readonly cameras: Cameras;
  readonly boxes: Boxes;
  readonly home: HomeTable;
  readonly invitations: Lazy<Invitations>;
  readonly lock: Lock;
  readonly walkUp: Lazy<WalkUpParts>;
  readonly dispatch: Dispatch;

  readonly #pool: WorkerPool;
  readonly #flashing: Lazy<Flashing>;
  readonly #practice: Lazy<Practice>;
  readonly #tournaments: Lazy<Tournaments>;
  readonly #repository: TournamentRepository;
  readonly #resumeWalkUp: () => Promise<void>;
  readonly #reopen: () => Promise<void>;
  readonly #closing = new AbortController();
  readonly #logError = (error: unknown): void => this.shell.logError(error);
  readonly #logUnlessDamage = (error: unknown): void => {
    if (!this.#closing.signal.aborted && !isDamage(error)) this.#logError(error);
  };

  constructor({ dataDir, random, shell, headless = false }: AppOptions) {
    const { topics } = this;
    this.shell = shell;
    const pool = (this.#pool = openPool(dataDir));
    const storage = (this.storage = new Storage(dataDir, pool));
    const players = (this.players = new Players(storage));
    const savedRules = (this.savedRules = new SavedRules(storage));
    const repository = (this.#repository = new TournamentRepository(storage));
    const passes = (this.passes = new Passes({ storage }));
    // Each part's own type names the few of these that it may use.
    const basics = {
      storage,
      topics,
      players,
      passes,
      savedRules,
      repository,
      pool,
      shell,
      random,
    };
    this.network = new Network({
      ...basics,
      headless,
      diskTrouble: () => this.tables.diskTrouble,
      dispatch: (...request) => this.dispatch(...request),
    });
    const settings = (this.settings = new AppSettings(basics));
    const tables = (this.tables = new Tables(basics));
    const cameras = (this.cameras = new Cameras({ ...basics, tables }));
    const boxes = (this.boxes = new Boxes({ ...basics, tables, cameras }));
    const home = (this.home = new HomeTable({ ...basics, settings, tables, boxes }));
    const services = { ...basics, tables, boxes, home, closing: this.#closing.signal };
    this.#flashing = lazyFlashing(services);
    this.#practice = lazyPractice(services);
    this.invitations = lazyInvitations(services);
    this.#tournaments = lazyTournaments(services);
    const lock = (this.lock = new Lock(basics));
    const forWalkUp = { ...services, cameras, lock };
    this.walkUp = lazyWalkUp(forWalkUp);
    const resumeWalkUp = walkUpResumer(this.walkUp, forWalkUp);
    this.#resumeWalkUp = async () => {
      if (!headless) await resumeWalkUp().catch(this.#logUnlessDamage);
    };
    const replacing = {
      ...services,
      invitations: this.invitations,
      tournaments: this.#tournaments,
      reload: () => this.#readData(),
      resumeTournaments: async () => {
        await this.#resumeWalkUp();
        await this.#resumeTournaments();
      },
    };
    const restore = (path: string): Promise<string> => restoreBackup(replacing, path);
    this.#reopen = () => mendStorage(replacing, 'retry');

    repairWhenDamaged(storage, async () => {
      await this.#reopen();
      // The disk may have had no room for the repair.
      openWhenWritable(storage, this.#reopen, this.#closing.signal);
    });
    publishStorage(storage, topics);
    storage.on('fault', this.#logError);
    threadEvents.on('crash', this.#logError);
    const dispatch = dispatcher(this.#logError, {
      'settings.change': (change) => settings.change(change),
      'storage.mend': ({ by }) => mendStorage(replacing, by),
      'storage.dismissRepair': () => storage.dismissRepair(),
      'window.fillScreen': () => shell.toggleFullScreen(),
      'window.prepareTv': ({ tournament }) => this.#prepareTv(tournament),
      'window.showOnTv': ({ tournament }) => this.showOnTv(tournament),
      'window.logFault': ({ report }) => shell.logError(`In a window: ${report}`),
      'jobs.prepare': ({ group }) => pool.prepare(group),
      'topics.subscribe': (asked, caller) => topics.subscribe(caller, asked.topics),
      'topics.unsubscribe': (asked, caller) => topics.unsubscribe(caller, asked.topics),
      ...boxHandlers(services),
      ...cameraHandlers(cameras, shell),
      ...flashHandlers(this.#flashing, tables),
      ...invitationHandlers(this.invitations, services),
      ...lockHandlers(lock),
      ...networkHandlers(this.network),
      ...practiceHandlers(this.#practice),
      ...recordsHandlers({ ...services, tournaments: repository, restore }),
      ...rulesHandlers(savedRules, shell),
      ...tableHandlers(services),
      ...tournamentHandlers(this.#tournaments, services),
      ...walkUpHandlers(this.walkUp),
    });
    this.dispatch = guarded(lock, dispatch);
  }

  /** Opens the data if it is not open, and has every feature read it. Trouble shows in the views. */
  async load(): Promise<void> {
    await this.storage.open();
    if (!this.storage.isOpen) {
      openWhenWritable(this.storage, this.#reopen, this.#closing.signal);
      return;
    }
    try {
      await this.#readData();
      await this.#resumeWalkUp();
    } catch (error) {
      if (!isDamage(error)) throw error;
    }
    // A repair reads the data again, and resumes the tournaments.
    if (this.storage.repairing) return this.storage.repairing;
    // The first picture does not wait for these.
    void this.#resumeTournaments();
  }

  /** Shows a tournament on the TV, or else the main table. */
  async showOnTv(tournament: string | null): Promise<void> {
    const tournaments = tournament === null ? this.#tournaments.opened() : this.#tournaments.open();
    await (await tournaments)?.keepOpenForTv(tournament);
    this.shell.showOnTv(tournament);
  }

  async #prepareTv(tournament: string | null): Promise<void> {
    if (tournament !== null) await (await this.#tournaments.open()).get(tournament);
    this.shell.prepareTv(tournament);
  }

  async #readData(): Promise<void> {
    await Promise.all([this.players.load(), this.savedRules.load(), this.passes.load()]);
    if (this.passes.anyShared) await this.#revokeOldPasses().catch(this.#logUnlessDamage);
    await Promise.all([
      this.settings.load(),
      this.cameras.load(),
      this.boxes.load(),
      this.network.load(),
      this.#practice.opened()?.then((practice) => practice.load()),
    ]);
    this.tables.showNewNames();
    this.storage.emit('records');
  }

  /** Or the link to a night that is long over would turn the network back on. */
  async #revokeOldPasses(): Promise<void> {
    const { passes, storage } = this;
    const over = await Promise.all([
      expiredInvitations(storage),
      pastTournaments(this.#repository),
    ]);
    await passes.revokeEach(over.flat().flatMap((subject) => passes.list({ subject })));
  }

  #resumeTournaments(): Promise<void> {
    const needs = { repository: this.#repository, storage: this.storage };
    return resumeTournaments(this.#tournaments, needs).catch(this.#logUnlessDamage);
  }

  async close(): Promise<void> {
    this.#closing.abort();
    this.boxes.known.flush();
    this.cameras.close();
    try {
      await this.network.close();
      await this.storage.settled();
      await (await this.invitations.opened())?.close();
      (await this.#practice.opened())?.close();
      await (await this.#tournaments.opened())?.close();
      await (await this.walkUp.opened())?.walkUp.close();
      await (await this.#flashing.opened())?.settled();
      await this.tables.close();
      await Promise.allSettled([this.passes.flush()]);
      await this.storage.close();
    } finally {
      await this.#pool.close();
      threadEvents.off('crash', this.#logError);
    }
  }
}
