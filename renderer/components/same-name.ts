interface Named {
  readonly name: string;
}

/** "ann" is Ann. */
export function isSameName(a: Named, b: Named): boolean {
  return a.name.trim().toLowerCase() === b.name.trim().toLowerCase();
}
