// The order within a round robin, a group, a Swiss, a league, a leaderboard or a board.
import { merit } from '../game/standings.ts';
import type { EntrantId } from './events.ts';
import { groupPool, isRanked } from './links.ts';
import { matchRecordOf } from './match-record.ts';
import { presentIn, scoreIn } from './outcome.ts';
import { tieBreaksOf, type Format, type TieBreak } from './settings.ts';
import { entrantAt, hasWithdrawn, roundId, type Match, type Tournament } from './state.ts';

export type Criterion = 'points' | 'total' | 'best' | TieBreak;

interface Standing {
  readonly entrant: EntrantId;
  /** One for each criterion. Null where there is nothing to compare. */
  readonly values: (number | null)[];
}

/** Entrants whom nothing separates, in the order of the draw. */
type Tier = readonly Standing[];

export function criteriaOf(format: Format): Criterion[] {
  if (format.kind === 'best-score') return ['best'];
  return format.kind === 'leaderboard' ? ['total'] : ['points', ...tieBreaksOf(format)];
}

export function hasStandings({ kind }: Format): boolean {
  return ['round-robin', 'swiss', 'groups', 'leaderboard', 'best-score', 'league'].includes(kind);
}

/** Best first, by the criteria alone. */
export function tiersOf(state: Tournament, group: number): Tier[] {
  const members = state.groups[group] ?? [];
  const points: number[] = new Array<number>(state.nextEntrant).fill(0);
  for (const entrant of members) points[entrant] = matchRecordOf(state, entrant).points;

  let tiers: Tier[] = [members.map((entrant) => ({ entrant, values: [] }))];
  for (const criterion of criteriaOf(state.settings.format)) {
    const isScore = ['total', 'best', 'average-score'].includes(criterion);
    tiers = tiers.flatMap((tier) => {
      const level = new Set(
        tier.map(({ entrant }) => entrant).filter((id) => !entrantAt(state, id).lostPlace),
      );
      return splitBy(tier, ({ entrant, values }) => {
        const value = measure(state, criterion, entrant, level, points);
        values.push(value);
        return isScore ? merit(state.settings.rules, value) : (value ?? 0);
      });
    });
  }
  return tiers;
}

/** Best first, after any play-off, with anyone who is disqualified at the foot. */
export function standingsOf(state: Tournament, group: number): Tier[] {
  const playOff = playOffPlaces(state, group);
  const tiers = tiersOf(state, group).flatMap((tier) =>
    splitBy(tier, ({ entrant }) => -(playOff.get(entrant) ?? Infinity)),
  );
  const only = (placed: boolean): Tier[] =>
    tiers.map((tier) => tier.filter(({ entrant }) => holdsPlace(state, group, entrant) === placed));
  return [...only(true), ...only(false)].filter((tier) => tier.length > 0);
}

/** Someone who has withdrawn can win a title with the points that they have, but goes into no knockout. */
export function contends(state: Tournament, group: number, entrant: EntrantId): boolean {
  if (state.settings.format.kind !== 'groups') return holdsPlace(state, group, entrant);
  return !hasWithdrawn(state, entrant) || hasQualified(state, group, entrant);
}

/** A place that has already taken someone into a knockout is never given up, since play depends on it. */
function holdsPlace(state: Tournament, group: number, entrant: EntrantId): boolean {
  const { status, lostPlace } = entrantAt(state, entrant);
  return (status !== 'disqualified' && !lostPlace) || hasQualified(state, group, entrant);
}

function hasQualified(state: Tournament, group: number, entrant: EntrantId): boolean {
  return state.qualified.get(groupPool(group))?.includes(entrant) ?? false;
}

/** The groups that have matches still to play, other than a play-off. */
export function unfinishedGroups(state: Tournament): Set<number> {
  const unfinished = state.rounds
    .values()
    .filter(({ round, open }) => open > 0 && isRanked(round) && round.section !== 'play-off');
  return new Set(unfinished.map(({ round }) => round.group));
}

export function playOffOf(state: Tournament, group: number): Match | null {
  const [id] = state.rounds.get(roundId({ section: 'play-off', group, number: 1 }))?.matches ?? [];
  return id === undefined ? null : (state.matches[id] ?? null);
}

/** Where each came in a finished play-off: by their first turns, then by any that followed. */
export function playOffPlaces(state: Tournament, group: number): Map<EntrantId, number> {
  const match = playOffOf(state, group);
  const result = match && state.results[match.id];
  if (!result?.outcome) return new Map();
  const { games, outcome } = result;

  function ranked(level: EntrantId[], turn: number): EntrantId[][] {
    if (level.some((entrant) => scoreIn(games, entrant, turn) === null)) return [level];
    return splitBy(level, (id) => merit(state.settings.rules, scoreIn(games, id, turn))).flatMap(
      (tier) => ranked(tier, turn + 1),
    );
  }
  const tiers = splitBy(presentIn(result), (entrant) => Number(outcome.winners.includes(entrant)))
    .flatMap((tier) => ranked(tier, 0))
    .map((tier) => tier.map((entrant) => ({ entrant })));
  return new Map(withPlaces(tiers).map(({ entrant, place }) => [entrant, place]));
}

/** Null unless one entrant came first alone. Several may go through. */
export function playOffWinner(state: Tournament, group: number): EntrantId | null {
  const [first, second] = playOffPlaces(state, group);
  return first && second?.[1] !== 1 ? first[0] : null;
}

/** Into lists of equal worth, the highest first. */
export function splitBy<Item>(items: readonly Item[], worth: (item: Item) => number): Item[][] {
  return [...Map.groupBy(items, worth)].sort(([a], [b]) => b - a).map(([, equals]) => equals);
}

/** Numbers the tiers from 1: after two in second place comes the fourth. */
export function withPlaces<Item>(
  tiers: readonly (readonly Item[])[],
): (Item & { place: number })[] {
  const placed: (Item & { place: number })[] = [];
  for (const tier of tiers) {
    const place = placed.length + 1;
    for (const item of tier) placed.push({ ...item, place });
  }
  return placed;
}

function measure(
  state: Tournament,
  criterion: Criterion,
  entrant: EntrantId,
  level: ReadonlySet<EntrantId>,
  points: readonly number[],
): number | null {
  const record = matchRecordOf(state, entrant);
  const overOpponents = (worth: (opponent: EntrantId, earned: number) => number): number =>
    record.opponents.reduce(
      (sum, other, index) => sum + worth(other, record.earned[index] ?? 0),
      0,
    );
  switch (criterion) {
    case 'points':
      return record.points;
    case 'total':
    case 'average-score':
      return record.scoreCount === 0 ? null : record.scoreSum / record.scoreCount;
    case 'best':
      return record.bestScore;
    case 'wins':
      return record.won;
    case 'game-difference':
      return record.gameDifference;
    case 'head-to-head':
      if (level.size === 1 || !level.has(entrant)) return null;
      return overOpponents((opponent, earned) => (earned > 0 && level.has(opponent) ? earned : 0));
    case 'buchholz':
      return overOpponents((opponent) => points[opponent] ?? 0);
    case 'sonneborn-berger':
      return overOpponents((opponent, earned) => earned * (points[opponent] ?? 0));
  }
}
