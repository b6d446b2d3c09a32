/** Counts what each address holds, up to a limit. */
export class Tally {
  readonly #limit: number;
  readonly #counts = new Map<string, number>();

  constructor(limit: number) {
    this.#limit = limit;
  }

  /** Returns the way to give it back, or null at the limit. No address has no limit. */
  take(address: string | undefined): (() => void) | null {
    if (address === undefined) return () => undefined;
    const held = this.#counts.get(address) ?? 0;
    if (held >= this.#limit) return null;
    this.#counts.set(address, held + 1);
    return () => {
      const left = (this.#counts.get(address) ?? 1) - 1;
      if (left > 0) this.#counts.set(address, left);
      else this.#counts.delete(address);
    };
  }
}
