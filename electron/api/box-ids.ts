// A game's header says where it began. Only the ids in its events say where it has been since.
import type { Random } from '../core/game/dice.ts';
import type { GameEvent } from '../core/game/events.ts';

/** For a box that exists only on the screen: the simulated one, or the stand-in for plain wood. */
export function makeRigId(random: Random): string {
  return `SIM${10_000 + random(90_000)}`;
}

export function isWired(box: string | undefined): box is string {
  return box !== undefined && !/^SIM\d{5}$/.test(box);
}

/** The id of the box that a game heard last. */
export function lastBox(events: readonly GameEvent[]): string | undefined {
  return events.findLast((event) => event.type === 'seen')?.box;
}
