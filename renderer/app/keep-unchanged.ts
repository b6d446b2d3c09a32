/** `next`, made of the parts of `old` wherever they are equal, so that Vue can skip those. */
export function keepUnchanged<Tree>(old: unknown, next: Tree): Tree {
  if (!isTree(old) || !isTree(next) || Array.isArray(old) !== Array.isArray(next)) return next;
  const parts: Record<string, unknown> = next;
  const keys = Object.keys(parts);
  let same = keys.length === Object.keys(old).length;
  for (const key of keys) {
    parts[key] = keepUnchanged(old[key], parts[key]);
    same &&= parts[key] === old[key];
  }
  return same ? (old as Tree) : next;
}

function isTree(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
