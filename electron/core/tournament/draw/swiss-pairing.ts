// One Swiss round as a matching of least cost.
import blossom from 'edmonds-blossom-fixed';
import type { EntrantId } from '../events.ts';

export interface SwissPlayer {
  readonly entrant: EntrantId;
  readonly points: number;
  readonly byes: number;
  readonly lateness: number;
  readonly met: readonly EntrantId[];
}

/** The better placed comes first. Null is the bye. */
export type Pairing = readonly [SwissPlayer, SwissPlayer | null];
type PlayerOrBye = SwissPlayer | null;

/** Matching takes cubic time, so a long list is paired in parts, and whole only if they fail. */
const PART_SIZE = 32;
/** Only in a small field can one round's pairings force a repeat in a later round. */
const LOOK_AHEAD = { players: 12, rounds: 3 };

/** Each cost is larger than the most that all the later ones can add up to in one part. */
const COST = { repeat: 1e12, pointsApart: 1e6, sameTurnDue: 2e3, placesApart: 1 };

/** `players` are best first. */
export function pairSwiss(players: readonly SwissPlayer[], roundsAfter: number): Pairing[] {
  const depth = Math.min(roundsAfter, LOOK_AHEAD.rounds);
  const safe = players.length <= LOOK_AHEAD.players ? pairAhead(players, depth) : null;
  return safe ?? pairInParts(seatsOf(players), fewestByes(players));
}

/** The best round, or one that differs from it, after which `depth` more need no repeat. */
function pairAhead(players: readonly SwissPlayer[], depth: number): Pairing[] | null {
  const byes = fewestByes(players);
  const leadsOn = (round: Pairing[]): boolean =>
    !hasRepeat(round, byes) && (depth === 0 || pairAhead(afterRound(round), depth - 1) !== null);

  const best = pairWhole(seatsOf(players), byes, null);
  if (hasRepeat(best, byes)) return null;
  if (leadsOn(best)) return best;
  for (const avoided of best.toReversed()) {
    const other = pairWhole(seatsOf(players), byes, avoided);
    if (leadsOn(other)) return other;
  }
  return null;
}

function afterRound(round: readonly Pairing[]): SwissPlayer[] {
  return round.flatMap(([a, b]) => {
    if (!b) return [{ ...a, byes: a.byes + 1 }];
    return [
      { ...a, met: [...a.met, b.entrant] },
      { ...b, met: [...b.met, a.entrant] },
    ];
  });
}

function pairInParts(seats: readonly PlayerOrBye[], byes: number): Pairing[] {
  if (seats.length > PART_SIZE) {
    const middle = 2 * Math.floor(seats.length / 4);
    const parts = [seats.slice(0, middle), seats.slice(middle)];
    const round = parts.flatMap((part) => pairInParts(part, byes));
    if (!hasRepeat(round, byes)) return round;
  }
  return pairWhole(seats, byes, null);
}

function pairWhole(
  seats: readonly PlayerOrBye[],
  byes: number,
  avoided: Pairing | null,
): Pairing[] {
  const lowest = Math.min(...seats.map((seat) => seat?.points ?? Infinity));
  const edges: [number, number, number][] = [];
  for (const [high, a] of seats.entries()) {
    if (!a) continue;
    for (let low = high + 1; low < seats.length; low++) {
      const b = seats[low] ?? null;
      const shunned = isRepeat([a, b], byes) || (a === avoided?.[0] && b === avoided[1]);
      const halfPointsApart = 2 * (a.points - (b?.points ?? lowest - 1));
      const cost =
        COST.repeat * Number(shunned) +
        COST.pointsApart * halfPointsApart ** 2 +
        COST.sameTurnDue * Math.max(0, a.lateness * (b?.lateness ?? 0)) +
        COST.placesApart * (low - high);
      edges.push([high, low, 2 * COST.repeat - cost]);
    }
  }
  const mates = blossom(edges, true);
  const round = seats.flatMap((seat, index): Pairing[] => {
    const mate = mates[index] ?? -1;
    return seat && mate > index ? [[seat, seats[mate] ?? null]] : [];
  });
  return round.sort(([, a], [, b]) => Number(a === null) - Number(b === null));
}

function seatsOf(players: readonly SwissPlayer[]): readonly PlayerOrBye[] {
  return players.length % 2 === 1 ? [...players, null] : players;
}

function fewestByes(players: readonly SwissPlayer[]): number {
  return Math.min(...players.map(({ byes }) => byes));
}

function hasRepeat(round: readonly Pairing[], byes: number): boolean {
  return round.some((pairing) => isRepeat(pairing, byes));
}

function isRepeat([a, b]: Pairing, byes: number): boolean {
  return b ? a.met.includes(b.entrant) : a.byes > byes;
}
