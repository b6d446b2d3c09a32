/** How far along a rod, from 0 to 1, its nearest point to a place is. Both are taken from its start. */
export function shareAlong(x: number, y: number, dx: number, dy: number, inverse: number): number {
  const along = (x * dx + y * dy) * inverse;
  return along < 0 ? 0 : along > 1 ? 1 : along;
}
