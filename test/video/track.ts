interface Stretch<T> {
  readonly fromMs: number;
  readonly ms: number;
  readonly valueAt: (share: number) => T;
}

/** A value through time. Each stretch takes over from the one before, and holds its last value. */
export class Track<T> {
  readonly #stretches: Stretch<T>[] = [];

  constructor(first: T) {
    this.set(-Infinity, first);
  }

  get last(): T {
    return this.#stretches.at(-1)!.valueAt(1);
  }

  add(fromMs: number, ms: number, valueAt: (share: number) => T): void {
    while (this.#stretches.length > 0 && this.#stretches.at(-1)!.fromMs > fromMs)
      this.#stretches.pop();
    this.#stretches.push({ fromMs, ms, valueAt });
  }

  set(fromMs: number, value: T): void {
    this.add(fromMs, 0, () => value);
  }

  at(atMs: number): T {
    let [low, high] = [0, this.#stretches.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.#stretches[middle]!.fromMs <= atMs) low = middle;
      else high = middle - 1;
    }
    const { fromMs, ms, valueAt } = this.#stretches[low]!;
    return valueAt(atMs >= fromMs + ms ? 1 : (atMs - fromMs) / ms);
  }
}
