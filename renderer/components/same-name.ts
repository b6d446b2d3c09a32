import { nameKey } from '../../electron/api/names.ts';

interface Named {
  readonly name: string;
}

/** "ann" is Ann. */
export function isSameName(a: Named, b: Named): boolean {
  return nameKey(a.name.trim()) === nameKey(b.name.trim());
}
