import { isDeepStrictEqual } from 'node:util';

/** An append would leave a gap in a stored sequence, or overwrite part of it. */
export class OutOfStep extends RangeError {
  override readonly name = 'OutOfStep';
}

interface Sequence {
  readonly name: string;
  readonly length: number;
  readonly read: () => readonly unknown[];
}

/**
 * The items, numbered from `from`, that a stored sequence still lacks. A retry repeats what is
 * there; anything else in the place of a stored item, or after a gap, would lose something.
 */
export function unstored<Item>(
  stored: Sequence,
  from: number,
  items: readonly Item[],
  comparable: (item: Item) => unknown = (item) => item,
): readonly Item[] {
  if (from === stored.length) return items;
  if (!Number.isInteger(from) || from < 0 || from > stored.length) {
    throw new OutOfStep(`${stored.name} goes on at number ${stored.length}, not ${from}.`);
  }
  const repeated = items.slice(0, stored.length - from);
  const before = stored.read().slice(from, from + repeated.length) as Item[];
  const asJson = (list: Item[]): unknown => JSON.parse(JSON.stringify(list.map(comparable)));
  if (!isDeepStrictEqual(asJson(repeated), asJson(before))) {
    throw new OutOfStep(`${stored.name} already has something else from number ${from} on.`);
  }
  return items.slice(repeated.length);
}
