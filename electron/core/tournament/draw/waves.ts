/** Where each part of a tournament comes in the order of play. Leagues and heats count from 1. */
export const WAVES = { playOff: 1000, knockout: 10_000 } as const;

/** A knockout's waves are spread out, to leave room for the rounds that late entries add. */
export function knockoutWave(step: number): number {
  return WAVES.knockout + 1000 * step;
}
