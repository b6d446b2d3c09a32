import * as z from 'zod';
import { USUAL_PORT } from '../../api/socket.ts';
import { Refusal } from '../../core/game/refusal.ts';
import type { Storage } from '../../database/storage.ts';
import type { Site } from '../../server/addresses.ts';
import { listNetworks } from '../../server/networks.ts';
import type { Server } from '../../server/server.ts';
import type { Dispatch } from '../common/handlers.ts';
import type { Passes } from '../common/passes.ts';
import type { Shell } from '../common/shell.ts';
import type { Topics } from '../common/topics.ts';

const RETRY_MS = 2000;

const storedSchema = z.object({ on: z.boolean(), host: z.ipv4(), port: z.int().min(1).max(65535) });
type Stored = z.output<typeof storedSchema>;

interface NetworkNeeds {
  readonly storage: Storage;
  readonly topics: Topics;
  readonly passes: Passes;
  readonly shell: Shell;
  readonly dispatch: Dispatch;
  readonly headless: boolean;
  /** Why play is not reaching the disk, if it is not. */
  readonly diskTrouble: () => string | null;
}

/** Whether phones can connect, and where. The server's code is loaded only when it is turned on. */
export class Network {
  readonly #needs: NetworkNeeds;
  #server: Server | null = null;
  /** The host's latest choice. The port is kept while it is off, so that old links work again. */
  #chosen: Stored | null = null;
  #hasLoaded = false;
  #isClosed = false;
  #retry: NodeJS.Timeout | undefined;
  #changes: Promise<unknown> = Promise.resolve();

  constructor(needs: NetworkNeeds) {
    this.#needs = needs;
    this.#publish(null);
  }

  /** It comes back on if it was on and something is still shared. A restored backup never turns it on. */
  async load(): Promise<void> {
    const { storage, passes, headless } = this.#needs;
    if (headless) return;
    const { data } = storedSchema.safeParse(
      await storage.writer.getDocument('settings', 'network'),
    );
    if (!this.#hasLoaded && data) this.#chosen = { ...data, on: data.on && passes.anyShared };
    this.#hasLoaded = true;
    if (data?.on || this.#chosen?.on) this.#comeBack();
  }

  turnOn(host: string): Promise<void> {
    return this.#inTurn(async () => {
      if (!listNetworks().some(({ address }) => address === host)) {
        throw new Refusal('This computer has left that network. Choose another.');
      }
      if (this.#server && this.#chosen?.host === host) return;
      await this.#stop();
      const { port } = await this.#listen({ host, port: this.#chosen?.port ?? USUAL_PORT })
        .catch(() => this.#listen({ host, port: 0 }))
        .catch((error: unknown) => {
          throw new Refusal(`Phones cannot be served on ${host} (${(error as Error).message}).`);
        });
      this.#chosen = { on: true, host, port };
      await this.#save();
    });
  }

  turnOff(): Promise<void> {
    return this.#inTurn(async () => {
      this.#chosen &&= { ...this.#chosen, on: false };
      await this.#stop();
      await this.#save();
    });
  }

  /** For `shutbox serve`. Resolves to the address that it listens at. */
  serve(site: Site): Promise<string> {
    return this.#inTurn(async () => (await this.#listen(site)).url);
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#inTurn(() => this.#stop());
  }

  /** Phones know only the old address, so no other will do. The Wi-Fi may not be up yet. */
  #comeBack(): void {
    this.#inTurn(async () => {
      const chosen = this.#chosen;
      if (this.#isClosed) return;
      await this.#save();
      if (!chosen?.on || this.#server) return;
      await this.#tryAgain(chosen);
    }).catch(this.#logError);
  }

  async #tryAgain(chosen: Stored): Promise<void> {
    if (this.#isClosed || this.#server || this.#chosen !== chosen) return;
    try {
      await this.#listen(chosen);
    } catch (error) {
      const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
      const cause = isTaken
        ? 'Another program has that port.'
        : 'This computer has left that network.';
      this.#publish(null, `Phones cannot reach Shutbox at ${chosen.host}:${chosen.port}. ${cause}`);
      this.#retry = setTimeout(() => void this.#inTurn(() => this.#tryAgain(chosen)), RETRY_MS);
    }
  }

  async #listen(site: Site): Promise<Server> {
    const { storage, shell, headless, diskTrouble } = this.#needs;
    if (this.#isClosed) throw new Refusal('Shutbox is closing.');
    const { startServer } = await import('../../server/server.ts');
    const server = await startServer(
      {
        ...this.#needs,
        logError: this.#logError,
        withoutPass: headless ? 'visitor' : 'stranger',
        pageFolder: shell.phonePage,
        isHealthy: () => storage.isOpen && !storage.trouble && !diskTrouble(),
      },
      site,
    );
    this.#publish(server.playersUrl);
    return (this.#server = server);
  }

  async #stop(): Promise<void> {
    const server = this.#server;
    this.#server = null;
    clearTimeout(this.#retry);
    await server?.close();
    this.#publish(null);
  }

  /** A failing disk must not stop the host turning the network on or off. */
  async #save(): Promise<void> {
    const { storage } = this.#needs;
    if (!storage.isOpen) return;
    await storage.writer.putDocument('settings', 'network', this.#chosen).catch(this.#logError);
  }

  #inTurn<Result>(change: () => Promise<Result>): Promise<Result> {
    const done = this.#changes.then(change);
    this.#changes = done.catch(() => undefined);
    return done;
  }

  #publish(url: string | null, problem: string | null = null): void {
    this.#needs.topics.publish('network', { url, problem });
  }

  readonly #logError = (error: unknown): void => this.#needs.shell.logError(error);
}
