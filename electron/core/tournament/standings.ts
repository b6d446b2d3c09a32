// The order within a round robin, a group, a Swiss or a leaderboard.
import type { EntrantId } from './events.ts';
import { groupPool, isRanked } from './links.ts';
import { tieBreaksOf, type Format, type TieBreak } from './settings.ts';
import { entrantAt, hasWithdrawn, roundId, type Match, type Tournament } from './state.ts';
import { tallyOf } from './tally.ts';
import { merit, presentIn, scoreIn } from './verdict.ts';

export type Criterion = 'points' | 'total' | TieBreak;

export interface Standing {
  readonly entrant: EntrantId;
  /** One for each criterion. Null where there is nothing to compare. */
  readonly values: (number | null)[];
}

/** Entrants whom nothing separates, in the order of the draw. */
export type Tier = readonly Standing[];

export function criteriaOf(format: Format): Criterion[] {
  return format.kind === 'leaderboard' ? ['total'] : ['points', ...tieBreaksOf(format)];
}

export function hasStandings({ kind }: Format): boolean {
  return ['round-robin', 'swiss', 'groups', 'leaderboard'].includes(kind);
}

/** Best first, by the criteria alone. */
export function tiersOf(state: Tournament, group: number): Tier[] {
  const members = state.groups[group] ?? [];
  const points: number[] = new Array<number>(state.nextEntrant).fill(0);
  for (const entrant of members) points[entrant] = tallyOf(state, entrant).points;

  let tiers: Tier[] = [members.map((entrant) => ({ entrant, values: [] }))];
  for (const criterion of criteriaOf(state.settings.format)) {
    const isScore = criterion === 'total' || criterion === 'average-score';
    tiers = tiers.flatMap((tier) => {
      const level = new Set(tier.map(({ entrant }) => entrant).filter((id) => isRival(state, id)));
      return splitBy(tier, ({ entrant, values }) => {
        const value = measure(state, criterion, entrant, level, points);
        values.push(value);
        return isScore ? merit(state.settings.rules, value) : (value ?? 0);
      });
    });
  }
  return tiers;
}

/** Best first, after any play-off, with those who withdrew at the foot. */
export function standingsOf(state: Tournament, group: number): Tier[] {
  const playOff = playOffPlaces(state, group);
  const tiers = tiersOf(state, group).flatMap((tier) =>
    splitBy(tier, ({ entrant }) => -(playOff.get(entrant) ?? Infinity)),
  );
  const only = (contending: boolean): Tier[] =>
    tiers.map((tier) =>
      tier.filter(({ entrant }) => contends(state, group, entrant) === contending),
    );
  return [...only(true), ...only(false)].filter((tier) => tier.length > 0);
}

/** Whoever withdraws gives up their place in the standings, unless it has already taken them on. */
export function contends(state: Tournament, group: number, entrant: EntrantId): boolean {
  if (!hasWithdrawn(state, entrant)) return true;
  return state.qualified.get(groupPool(group))?.includes(entrant) ?? false;
}

/** The groups that have matches still to play, other than a play-off. */
export function unfinishedGroups(state: Tournament): Set<number> {
  const unfinished = state.rounds
    .values()
    .filter(({ round, open }) => open > 0 && isRanked(round) && round.section !== 'play-off');
  return new Set(unfinished.map(({ round }) => round.group));
}

/** Someone who leaves once a group is over must not change who went through from it. */
function isRival(state: Tournament, entrant: EntrantId): boolean {
  return !hasWithdrawn(state, entrant) || entrantAt(state, entrant).afterLeague === true;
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
  const tally = tallyOf(state, entrant);
  const overOpponents = (worth: (opponent: EntrantId, earned: number) => number): number =>
    tally.opponents.reduce((sum, other, index) => sum + worth(other, tally.earned[index] ?? 0), 0);
  switch (criterion) {
    case 'points':
      return tally.points;
    case 'total':
    case 'average-score':
      return tally.scoreCount === 0 ? null : tally.scoreSum / tally.scoreCount;
    case 'wins':
      return tally.won;
    case 'game-difference':
      return tally.gameDifference;
    case 'head-to-head':
      if (level.size === 1 || !level.has(entrant)) return null;
      return overOpponents((opponent, earned) => (earned > 0 && level.has(opponent) ? earned : 0));
    case 'buchholz':
      return overOpponents((opponent) => points[opponent] ?? 0);
    case 'sonneborn-berger':
      return overOpponents((opponent, earned) => earned * (points[opponent] ?? 0));
  }
}
