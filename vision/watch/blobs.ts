/** Finds the joined patches in a grid of marks, allocating nothing for a grid with none. */
export class Blobs {
  readonly #width: number;
  readonly #solid: Uint8Array;
  readonly #queue: Int32Array;

  constructor(width: number, count: number) {
    this.#width = width;
    this.#solid = new Uint8Array(count);
    this.#queue = new Int32Array(count);
  }

  /** The cells given to `visit` are good only during that call. */
  each(marks: Uint8Array, visit: (cells: Int32Array) => void): void {
    const [solid, width] = [this.#solid, this.#width];
    const end = marks.length - width - 1;
    // Specks and thin lines are noise, or an edge that has shifted by a pixel.
    for (let cell = width + 1; cell < end; cell++) {
      if (!marks[cell]) continue;
      let near = 0;
      for (let row = cell - width; row <= cell + width; row += width) {
        near += (marks[row - 1] ?? 0) + (marks[row] ?? 0) + (marks[row + 1] ?? 0);
      }
      if (near >= 4) solid[cell] = 1;
    }
    for (let cell = solid.indexOf(1); cell >= 0; cell = solid.indexOf(1, cell)) {
      visit(this.#flood(cell));
    }
  }

  /** The solid cells that are joined to this one, which are then solid no more. */
  #flood(first: number): Int32Array {
    const [solid, queue, width] = [this.#solid, this.#queue, this.#width];
    let end = 0;
    queue[end++] = first;
    solid[first] = 0;
    for (let next = 0; next < end; next++) {
      const middle = queue[next] ?? 0;
      for (let row = middle - width; row <= middle + width; row += width) {
        for (let cell = row - 1; cell <= row + 1; cell++) {
          if (!solid[cell]) continue;
          solid[cell] = 0;
          queue[end++] = cell;
        }
      }
    }
    return queue.subarray(0, end);
  }
}
