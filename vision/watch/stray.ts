import type { DiceSearch, FoundDie } from '../dice/found-die.ts';
import { distance } from '../geometry.ts';
import type { Flights } from './flights.ts';
import type { Scene } from './scene.ts';
import { TrayDie } from './tray-die.ts';
import type { Tray } from './tray.ts';

/** What became of a second die of a throw, if one has left the tray between two times. */
export async function findStray(
  read: (search: DiceSearch) => Promise<FoundDie[]>,
  tray: Tray,
  flights: Flights,
  scene: Scene,
  [sinceMs, atMs]: readonly [number, number],
): Promise<'seen' | 'flew off' | null> {
  const outside = flights.sightings.filter((one) => !tray.holds(one) && one.atMs > sinceMs);
  const haveTwoFlown = flights.latest?.count === 2;
  if (outside.length === 0 && !haveTwoFlown) return null;
  const found = await read(
    tray.searchRound(haveTwoFlown ? [...outside, ...tray.corners] : outside),
  );
  const strays = found.filter((die) => !tray.holds(die));
  const hasTrail = (die: FoundDie): boolean =>
    outside.some(
      (one) => distance(one, die) < tray.dieSize && flights.trailTo(die, one.atMs) !== 'none',
    );
  if (strays.some(hasTrail)) return 'seen';
  const hasJustStopped = (die: FoundDie): boolean =>
    new TrayDie(die, scene, atMs).stoppedAt > sinceMs;
  const mayHaveFlown = haveTwoFlown && strays.some(hasJustStopped);
  return mayHaveFlown || flights.hasLeft((place) => tray.holds(place)) ? 'flew off' : null;
}
