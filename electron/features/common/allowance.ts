/** How often each address has done something. This computer has no address, and no limit. */
export class Allowance {
  readonly #limit: number;
  readonly #used = new Map<string, number>();

  constructor(limit: number) {
    this.#limit = limit;
  }

  /** Returns the way to give it back, or null at the limit. */
  take(address: string | undefined): (() => void) | null {
    if (address === undefined) return () => undefined;
    const used = this.#used.get(address) ?? 0;
    if (used >= this.#limit) return null;
    this.#used.set(address, used + 1);
    return () => {
      const left = (this.#used.get(address) ?? 1) - 1;
      if (left > 0) this.#used.set(address, left);
      else this.#used.delete(address);
    };
  }
}
