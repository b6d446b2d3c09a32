const MAX_PAGE_SIZE = 1000;

/** How many rows a query gives. The cap keeps any answer quick to hand to the main thread. */
export function pageSize(asked: number | undefined, usual: number): number {
  return Math.min(Math.max(Math.trunc(asked ?? usual), 1), MAX_PAGE_SIZE);
}
