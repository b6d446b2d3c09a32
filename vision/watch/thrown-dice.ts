// Of the dice that have come to rest in new places, which were thrown and which only pushed.
import { distance } from '../geometry.ts';
import type { Flights } from './flights.ts';
import type { TrayDie } from './tray-die.ts';

/** In sizes of a die: no move at all, as far as a die tips over, and as far as a nudge takes it. */
const IN_PLACE = 0.5;
const TIPPED = 1.3;
const NUDGED = 4;
/** A die that another has hit stops within this long. */
const STRUCK_MS = 1200;

/** Nobody picks a die up and has it at rest again sooner. */
const QUICKEST_THROW_MS = 400;
/** A die whose place was bare this long before it stopped had been picked up. */
const AWAY_MS = 450;

/** A die that rolls over the place of an old one looks like it for less than this. */
const LAIN_MS = 250;

/** What the tiles say about a throw. */
export interface TileHints {
  readonly oneDieIsLikely: boolean;
  /** No tile has been flipped since the last roll. */
  readonly isMoveOwed: boolean;
  readonly flippedAt: number;
}

export interface Sorting {
  readonly thrown: readonly TrayDie[];
  /** Each die that was pushed, with what it was before. */
  readonly pushed: ReadonlyMap<TrayDie, TrayDie>;
  /** They may only have been carried or tipped over, or one may be no part of the throw. */
  readonly isDoubtful: boolean;
}

/** `missing` are the dice that lay in the tray and are not in their places now. */
export function sortLanded(
  landed: readonly TrayDie[],
  missing: readonly TrayDie[],
  flights: Flights,
  { oneDieIsLikely, isMoveOwed }: TileHints,
): Sorting {
  const trails = new Map(landed.map((one) => [one, flights.trailTo(one.die, one.stoppedAt)]));
  const hasFlown = (now: TrayDie): boolean => trails.get(now) === 'sure';
  const wasAway = (now: TrayDie, before: TrayDie): boolean =>
    before.isGone || now.stoppedAt - before.leftAt > AWAY_MS;
  const thrownAt = flights.sightings[0]?.atMs ?? Infinity;
  const apart = (now: TrayDie, before: TrayDie): number =>
    distance(now.die, before.die) / now.die.size;
  const isSameFace = (now: TrayDie, before: TrayDie): boolean =>
    now.die.face === before.die.face || !now.die.sure || !before.die.sure;

  const wasStruck = (now: TrayDie, before: TrayDie): boolean =>
    !before.isHandled &&
    !before.isGone &&
    before.seenAt >= thrownAt &&
    before.seenAt - before.seenSince >= LAIN_MS &&
    now.stoppedAt - before.seenAt < STRUCK_MS;
  const moved = landed.filter((now) => !missing.some((before) => before.is(now.die)));
  const hasStayed = (now: TrayDie, before: TrayDie): boolean =>
    !hasFlown(now) && isSameFace(now, before) && apart(now, before) < IN_PLACE;
  const wasNudged = (now: TrayDie, before: TrayDie): boolean => {
    if (hasStayed(now, before)) return true;
    // Scraps of a hand's shadow can pass for a trail, and few throws end on the very same spot.
    const wasTaken = before.isGone && before.isHandled && landed.length === 1;
    if (before.is(now.die) && !wasTaken) return true;
    const isNear = isSameFace(now, before) && apart(now, before) < NUDGED;
    const isTooSoon = now.stoppedAt - before.seenAt < QUICKEST_THROW_MS;
    if (isNear && !before.isGone && (isTooSoon || (isMoveOwed && moved.length === 1))) return true;
    if (hasFlown(now) || wasAway(now, before)) return false;
    const mayBeThrow = trails.get(now) === 'likely' || missing.length > landed.length;
    return isSameFace(now, before) && apart(now, before) < (mayBeThrow ? NUDGED / 2 : NUDGED);
  };

  const mayHaveTipped = (now: TrayDie, before: TrayDie): boolean =>
    trails.get(now) === 'none' && missing.length <= landed.length && apart(now, before) < TIPPED;

  const pair = (fits: (now: TrayDie, before: TrayDie) => boolean): Map<TrayDie, TrayDie> => {
    const cost = ([now, before]: readonly [TrayDie, TrayDie]): number =>
      apart(now, before) + (now.die.face === before.die.face ? 0 : NUDGED);
    const options = landed.flatMap((now) => missing.map((before) => [now, before] as const));
    const pairs = new Map<TrayDie, TrayDie>();
    for (const [now, before] of options.sort((a, b) => cost(a) - cost(b))) {
      const isTaken = pairs.has(now) || [...pairs.values()].includes(before);
      if (!isTaken && fits(now, before)) pairs.set(now, before);
    }
    return pairs;
  };

  const nudged = pair((now, before) => wasNudged(now, before) || wasStruck(now, before));
  if (nudged.size === landed.length) return { thrown: [], pushed: nudged, isDoubtful: false };
  // Something was thrown, and so was any other die that a hand had, unless it has not moved at all.
  const pushed = pair(
    (now, before) => wasStruck(now, before) || (hasStayed(now, before) && !wasAway(now, before)),
  );
  const carried = pair(
    (now, before) =>
      !hasFlown(now) &&
      !wasAway(now, before) &&
      (isSameFace(now, before) || mayHaveTipped(now, before)),
  );
  // A hand that matches the tray can take a die unseen, and it then seems to have been struck.
  const mayHaveFlown = [...pushed].some(
    ([now, before]) => before.isHandled || apart(now, before) >= IN_PLACE,
  );
  const areTwoLikely = !oneDieIsLikely || flights.latest?.count === 2;
  if (mayHaveFlown && landed.length === 2 && areTwoLikely) {
    return { thrown: landed, pushed: new Map(), isDoubtful: true };
  }
  const thrown = landed.filter((die) => !pushed.has(die));
  const mayBeSpare = oneDieIsLikely && thrown.some((die) => nudged.has(die));
  return { thrown, pushed, isDoubtful: mayBeSpare || carried.size === landed.length };
}
