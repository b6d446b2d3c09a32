import type { StorageView } from '../api/app-calls.ts';
import { Refusal } from '../core/game/refusal.ts';
import type { JournalEntry, StoredGame } from './queries.ts';
import { OutOfStep } from './sequence.ts';
import { StoreError } from './store-error.ts';
import { openStore, recoverFromBackup, type Store } from './store.ts';

const NOT_OPEN = 'The saved data is not open.';

export type Remedy = 'retry' | 'backup' | 'fresh-start';

export interface StorageListener {
  /** Trouble has come up, or gone away, while the store was open. */
  onChange(view: StorageView): void;
  logError(error: unknown): void;
}

/** The data folder: a store that can be used, or the reason why there is none. */
export class Storage {
  readonly folder: string;
  readonly #listener: StorageListener;
  #store: Store | null = null;
  #trouble: StoreError | null = null;
  #backupFailure: string | null = null;
  #replacing = false;

  constructor(folder: string, listener: StorageListener) {
    this.folder = folder;
    this.#listener = listener;
  }

  get isOpen(): boolean {
    return this.#store !== null;
  }

  get store(): Store {
    if (!this.#store) throw new Refusal(this.#trouble?.message ?? NOT_OPEN);
    return this.#store;
  }

  get view(): StorageView {
    const error = this.#trouble;
    return {
      folder: this.folder,
      trouble: error && {
        message: error.message,
        replaceable: this.#replaceable,
        backupTakenAt: error.backup?.takenAt ?? null,
      },
      backupFailure: this.#backupFailure,
    };
  }

  async open(): Promise<void> {
    if (this.#store) return;
    try {
      this.#store = await openStore(this.folder, {
        onDamage: (error) => this.#meetDamage(error),
        onBackup: (failure) => this.#noteBackup(failure),
      });
      this.#trouble = this.#backupFailure = null;
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      this.#trouble = error;
    }
  }

  append(entry: JournalEntry): Promise<void> {
    return this.#journal((store) => store.append(entry));
  }

  replaceGame(game: StoredGame): Promise<void> {
    return this.#journal((store) => store.replaceGame(game));
  }

  /** Resolves to where the old data was put. Any damage has gone with it. */
  async restore(path: string): Promise<string> {
    const setAside = await this.store.restore(path);
    this.#trouble = null;
    return setAside;
  }

  /** Closes a store that cannot be used after all, until it is mended again. */
  async giveUp(trouble: StoreError): Promise<void> {
    this.#trouble ??= trouble;
    await this.close();
  }

  /** Opens the folder anew: as it is, or with its files set aside for the latest backup or for nothing. */
  async mend(by: Remedy): Promise<void> {
    const backup = by === 'backup' ? this.#trouble?.backup?.path : null;
    if (!this.#trouble || (by !== 'retry' && !this.#replaceable)) {
      throw new Refusal('The saved data does not need replacing.');
    }
    if (backup === undefined) throw new Refusal('There is no backup to restore.');
    await this.close();
    if (by !== 'retry') await recoverFromBackup(this.folder, backup);
    await this.open();
  }

  /** While `work` runs, `requireSettled` refuses. */
  async whileReplacing<Result>(work: () => Promise<Result>): Promise<Result> {
    this.requireSettled();
    this.#replacing = true;
    try {
      return await work();
    } finally {
      this.#replacing = false;
    }
  }

  /** A game that began now would belong to data that is about to go. */
  requireSettled(): void {
    if (this.#replacing) throw new Refusal('The data is being restored. Try again in a moment.');
  }

  async close(): Promise<void> {
    try {
      await this.#store?.close();
    } finally {
      this.#store = null;
    }
  }

  get #replaceable(): boolean {
    return this.#trouble?.kind === 'damaged' || this.#trouble?.kind === 'newer';
  }

  /** A table's write rejects with `StoreError` wherever trying again may help. */
  async #journal(write: (store: Store) => Promise<void>): Promise<void> {
    if (!this.#store) throw this.#trouble ?? new StoreError('unwritable', NOT_OPEN);
    try {
      await write(this.#store);
    } catch (error) {
      const foreseen = error instanceof StoreError || error instanceof OutOfStep;
      if (!foreseen) this.#listener.logError(error);
      throw error;
    }
  }

  #meetDamage(error: StoreError): void {
    if (this.#trouble) return;
    this.#trouble = error;
    this.#listener.logError(error);
    this.#listener.onChange(this.view);
  }

  /** A backup that fails is tried every minute, and logged the first time. */
  #noteBackup(failure: string | null): void {
    if (failure && !this.#backupFailure) {
      this.#listener.logError(new Error(`An automatic backup failed. ${failure}`));
    }
    this.#backupFailure = failure;
    this.#listener.onChange(this.view);
  }
}
