import { absentTrouble, leftAloneTrouble, type LinkTrouble } from '../link/link-trouble.ts';
import { findPort, restAfter, type PortAddress } from './port-address.ts';
import { openSerialWire } from './serial-wire.ts';
import type { Dial, Wire, WireListener } from '../link/wire.ts';

/** Each opening restarts a box, which wears its EEPROM. The wait doubles from one to the other. */
const FIRST_VERSION_WAIT_MS = 5000;
const LONGEST_VERSION_WAIT_MS = 10 * 60_000;

/** Opens the port that the user chose, and from then on only that device, wherever it turns up. */
export class PortFollower {
  address: PortAddress;
  /** Whether another table's box is answering on this path. */
  isTaken: (path: string) => boolean = () => false;
  isGameOn: () => boolean = () => false;

  readonly #onAddress: (address: PortAddress) => void;
  /** The next try may open whatever is on the path. */
  #trusted = true;
  /** Nothing has yet been on the path. */
  #unmet = true;
  #lastTryOpened = false;
  /** The device is not opened before this time, unless it is plugged in or chosen again. */
  #leftAlone: { readonly until: number; readonly trouble: LinkTrouble } | null = null;
  #versionWaitMs = FIRST_VERSION_WAIT_MS;
  #misses = 0;
  #lookedAt = 0;
  #giveUp: (() => void) | null = null;

  constructor(path: string, onAddress: (address: PortAddress) => void) {
    this.address = { path, usb: null };
    this.#onAddress = onAddress;
  }

  readonly dial: Dial = async (listener, lastTrouble) => {
    if (this.#lastTryOpened && lastTrouble) this.#learnFrom(lastTrouble);
    this.#lastTryOpened = false;
    const trusted = this.#trusted;
    this.#trusted = false;
    if (trusted || performance.now() >= (this.#leftAlone?.until ?? 0)) this.#leftAlone = null;
    if (!trusted && (this.address.usb || this.#leftAlone)) await this.#findAgain();
    return this.#open(listener, trusted);
  };

  /** The user has chosen this path again, so whatever is on it now may be opened, once. */
  trustPath(): void {
    this.#trusted = true;
    this.#giveUp?.();
  }

  /** If nothing is on the chosen path, the device that was last there is the one to wait for. */
  recall(address: PortAddress): void {
    if (this.#unmet && address.path === this.address.path) this.address = address;
  }

  /** A box has answered, so a choice that is still waiting for its try has been met. */
  confirm(): void {
    this.#trusted = false;
    this.#versionWaitMs = FIRST_VERSION_WAIT_MS;
  }

  stop(): void {
    this.#giveUp?.();
  }

  #learnFrom(trouble: LinkTrouble): void {
    const noBox = trouble.kind === 'silent' || trouble.kind === 'garbled';
    if (noBox && this.address.usb?.serial === null) {
      // Without a serial number, it may be anything that has the same chip.
      this.#leftAlone = { until: Infinity, trouble: leftAloneTrouble(trouble) };
    } else if (trouble.kind === 'version') {
      this.#leftAlone = { until: performance.now() + this.#versionWaitMs, trouble };
      this.#versionWaitMs = Math.min(2 * this.#versionWaitMs, LONGEST_VERSION_WAIT_MS);
    }
  }

  async #findAgain(): Promise<void> {
    const resting = performance.now() - this.#lookedAt < restAfter(this.#misses, this.isGameOn());
    if (resting) throw this.#leftAlone?.trouble ?? absentTrouble();
    this.#lookedAt = performance.now();
    const found = await new Promise<PortAddress | null>((resolve, reject) => {
      this.#giveUp = () => reject(this.#leftAlone?.trouble ?? absentTrouble());
      findPort(this.address).then(resolve, reject);
    });
    if (this.#leftAlone && found?.path !== this.address.path) {
      this.#leftAlone = null;
      this.#misses = 0;
    }
    if (!found || this.#leftAlone || this.isTaken(found.path)) {
      this.#misses++;
      throw this.#leftAlone?.trouble ?? absentTrouble();
    }
    this.#moveTo(found);
  }

  async #open(listener: WireListener, trusted: boolean): Promise<Wire> {
    this.#misses = 0;
    try {
      const wire = await openSerialWire(this.address.path, listener);
      this.#lastTryOpened = true;
      if (trusted || !this.address.usb) void this.#identify();
      return wire;
    } catch (error) {
      // A busy port has a device on it too, and that is the one that was chosen.
      if (trusted && (error as LinkTrouble).kind !== 'missing') void this.#identify();
      throw error;
    }
  }

  async #identify(): Promise<void> {
    const before = this.address;
    this.#unmet = false;
    this.address = { path: before.path, usb: null };
    const address = (await findPort(this.address)) ?? before;
    if (address.usb) this.#moveTo(address);
  }

  #moveTo(address: PortAddress): void {
    this.address = address;
    this.#onAddress(address);
  }
}
