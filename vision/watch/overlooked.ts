// The reader can miss a die that touches another, and one die taken for a whole roll is a wrong score.
import type { FoundDie } from '../dice/found-die.ts';
import { distance } from '../geometry.ts';
import { best } from '../numbers.ts';
import type { Point } from '../picture.ts';
import type { Flight } from './flights.ts';
import type { Scene } from './scene.ts';

/** In sizes of a die: the nearest that two can lie, and how far from a sighting one may have stopped. */
const NEAREST = 0.9;
const REACH = 1.3;
/** Two readings of a die that has stopped lie nearer than this. */
const UNMOVED = 0.2;
/** The share of a die's face that must be new. */
const FILLED = 0.6;
/** A die is partly in its last place this long before it stops. */
const SLOWING_MS = 250;

/** A die that touched this one in an earlier reading, and has not been found since. */
export function glimpsedBeside(found: FoundDie, reading: readonly FoundDie[]): FoundDie | null {
  const apart = (die: FoundDie): number => distance(die, found) / found.size;
  const other = reading.find((die) => apart(die) >= UNMOVED && apart(die) <= REACH);
  return other && reading.some((die) => apart(die) < UNMOVED) ? { ...other, sure: false } : null;
}

/** Where something else that flew has come to lie, as a die whose face must be asked for. */
export function overlookedBeside(found: FoundDie, flight: Flight, scene: Scene): FoundDie | null {
  const { cells, background } = scene;
  const sinceMs = flight.togetherMs - SLOWING_MS;
  const own = new Set(cells.around(found, 0, 0.7 * found.size));
  const isNew = (cell: number): boolean =>
    !own.has(cell) && background.isCoveredSince(cell, sinceMs);
  const filled = (place: Point, reach: number): number => {
    const face = cells.around(place, 0, reach * found.size);
    return face.filter((cell) => isNew(cell) && !scene.hand[cell]).length / (face.length || 1);
  };
  const near = [found, ...flight.places].flatMap((one) => cells.around(one, 0, REACH * found.size));
  const places = [...new Set(near)]
    .filter(isNew)
    .map((cell) => cells.placeOf(cell))
    .filter((place) => distance(place, found) >= NEAREST * found.size);
  const place = best(places, (one) => filled(one, 0.8));
  return place && filled(place, 0.5) >= FILLED ? { ...found, ...place, sure: false } : null;
}
