import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import { LEFT_ALONE_MS } from '../../api/walk-up-view.ts';
import { Refusal } from '../../core/game/refusal.ts';
import { plural } from '../../core/game/words.ts';
import type { Storage } from '../../database/storage.ts';
import type { Topics } from '../common/topics.ts';
import { fits, makePin, PIN_FILE, readPin, writePin, type StoredPin } from './pin-file.ts';

const FREE_TRIES = 5;
const DELAY_MS = { first: 30_000, longest: 5 * 60_000 };

interface LockNeeds {
  readonly storage: Pick<Storage, 'folder' | 'emit'>;
  readonly topics: Topics;
}

/** The optional PIN. It locks the main window only while it is armed, which walk-up does. */
export class Lock extends EventEmitter<{ change: [] }> {
  readonly #needs: LockNeeds;
  readonly #path: string;
  #pin: StoredPin | null;
  #armed: boolean;
  /** Set while it is open. */
  #closing: NodeJS.Timeout | undefined;
  #timesClosed = 0;
  #lastWork: Promise<unknown> = Promise.resolve();

  constructor(needs: LockNeeds) {
    super();
    this.#needs = needs;
    this.#path = join(needs.storage.folder, PIN_FILE);
    this.#pin = readPin(this.#path);
    this.#armed = this.#pin?.armed ?? false;
    this.#publish();
  }

  get locked(): boolean {
    return this.#pin !== null && this.#armed && !this.#closing;
  }

  arm(armed: boolean): Promise<void> {
    this.#armed = armed;
    this.close();
    return this.#inTurn(async () => {
      if (this.#pin && this.#pin.armed !== armed) await this.#note({ ...this.#pin, armed });
    });
  }

  setPin(digits: string | null): Promise<void> {
    if (digits !== null && !/^\d{4,12}$/.test(digits))
      throw new Refusal('A PIN is 4 to 12 digits.');
    return this.#openAfter(async () => {
      const pin = digits === null ? null : await makePin(digits, this.#armed);
      await writePin(this.#path, pin).catch((error: unknown) => {
        throw new Refusal(`The PIN could not be saved. ${(error as Error).message}`);
      });
      this.#pin = pin;
    });
  }

  open(typed: string): Promise<void> {
    return this.#openAfter(async () => {
      if (!readPin(this.#path)) this.#pin = null;
      const pin = this.#pin;
      if (pin) {
        requireRested(pin, Date.now());
        // The try is counted first, so that pulling the plug on a wrong one gains nothing.
        await this.#note({ ...pin, tries: pin.tries + 1, triedAt: Date.now() });
        if (!(await fits(pin, typed))) throw new Refusal('That is not the PIN.');
        await this.#note({ ...pin, tries: 0 });
      }
    });
  }

  stayOpen(): void {
    clearTimeout(this.#closing);
    this.#closing = setTimeout(() => this.close(), LEFT_ALONE_MS).unref();
    this.#publish();
  }

  close(): void {
    clearTimeout(this.#closing);
    this.#closing = undefined;
    this.#timesClosed++;
    this.#publish();
  }

  /** A hash takes a moment. If the landlord has closed it and gone meanwhile, it stays closed. */
  #openAfter(work: () => Promise<void>): Promise<void> {
    const timesClosed = this.#timesClosed;
    return this.#inTurn(async () => {
      await work();
      if (timesClosed === this.#timesClosed) this.stayOpen();
      else this.#publish();
    });
  }

  /** One at a time, so that many tries at once are counted like any others. */
  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#lastWork.then(work);
    this.#lastWork = done.catch(() => undefined);
    return done;
  }

  /** A full disk must not lock the landlord out. */
  async #note(pin: StoredPin): Promise<void> {
    this.#pin = pin;
    await writePin(this.#path, pin).catch((error: unknown) =>
      this.#needs.storage.emit('fault', error),
    );
  }

  #publish(): void {
    this.#needs.topics.publish('lock', { hasPin: this.#pin !== null, locked: this.locked });
    this.emit('change');
  }
}

function requireRested({ tries, triedAt }: StoredPin, now: number): void {
  if (tries < FREE_TRIES) return;
  const delay = Math.min(DELAY_MS.first * 2 ** (tries - FREE_TRIES), DELAY_MS.longest);
  // A clock that has been set back would otherwise lock the landlord out until it caught up.
  const left = delay - Math.abs(now - triedAt);
  if (left <= 0) return;
  throw new Refusal(`Too many wrong tries. Wait ${plural(Math.ceil(left / 1000), 'second')}.`);
}
