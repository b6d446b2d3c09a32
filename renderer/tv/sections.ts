// What a TV has to show, cut into as many pages as its names need.

export interface Section<Page> {
  /** Changes when what was learnt about its fit no longer holds. */
  readonly key: string;
  /** Each `squeeze` puts less on a page, down to one item by `MOST_SQUEEZES`. */
  pages(squeeze: number): readonly Page[];
}

export const MOST_SQUEEZES = 16;

/** As few pages as will do, evenly filled. */
export function inPages<Item>(items: readonly Item[], most: number, squeeze = 0): Item[][] {
  const room = Math.max(1, Math.floor(Math.min(most, items.length) * 0.77 ** squeeze));
  const size = Math.ceil(items.length / Math.ceil(items.length / room));
  return Array.from({ length: Math.ceil(items.length / size) || 0 }, (_, page) =>
    items.slice(page * size, (page + 1) * size),
  );
}

export function listSection<Item, Page>(
  name: string,
  items: readonly Item[],
  most: number,
  pageOf: (items: Item[]) => Page,
): Section<Page> {
  return {
    key: `${name} ${items.length}`,
    pages: (squeeze) => inPages(items, most, squeeze).map(pageOf),
  };
}

/** How many things go across a page, and how many down it. */
export type Shape = readonly [across: number, down: number];

/** Of shapes that are listed from the fullest to the barest. */
export function shapeAt(shapes: readonly Shape[], squeeze: number): Shape {
  return shapes[Math.min(squeeze, shapes.length - 1)] ?? [1, 1];
}
