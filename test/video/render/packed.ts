// A pixel is four bytes in one integer, and every other byte can be worked on at once.
export const LANES = 0x00ff00ff;

export function meanOfFour(a: number, b: number, c: number, d: number): number {
  const even = (a & LANES) + (b & LANES) + (c & LANES) + (d & LANES) + 0x20002;
  const odd =
    ((a >> 8) & LANES) + ((b >> 8) & LANES) + ((c >> 8) & LANES) + ((d >> 8) & LANES) + 0x20002;
  return ((even >> 2) & LANES) | (((odd >> 2) & LANES) << 8);
}
