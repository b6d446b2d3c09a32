// The leaderboard and a player's record. Real games are never counted with the others.
import type { LeaderboardChoice } from '../../api/records-calls.ts';
import {
  LEADERBOARD_SIZE,
  type Leaderboard,
  type NamedGroup,
  type Period,
  type PlayerRecord,
} from '../../api/records-view.ts';
import type { Storage } from '../../database/storage.ts';
import { namedGroups, type GroupNeeds } from './rule-groups.ts';

/** Stands in for a player who has finished no game, and so has no group of their own. */
const FIRST_GROUP = 1;
const SHORTEST_FIRST: readonly Period[] = ['tonight', 'month', 'all-time'];

export async function leaderboard(
  needs: GroupNeeds,
  choice: LeaderboardChoice,
): Promise<Leaderboard> {
  const { storage } = needs;
  const groups = await namedGroups(needs);
  const group = groups.find(({ id }) => id === choice.group) ?? (await playedLast(storage, groups));
  const ofKind = groups.filter(({ real }) => real === group?.real);
  const allRules = choice.allRules === true && ofKind.length > 1;
  const empty = { groups, group, allRules, period: choice.period ?? 'tonight', rows: [] };
  if (!group) return empty;

  const query = { group: group.id, allRules, now: Date.now(), limit: LEADERBOARD_SIZE };
  for (const period of choice.period ? [choice.period] : SHORTEST_FIRST) {
    const rows = await storage.reader.leaderboard({ ...query, period });
    if (rows.length > 0) return { ...empty, period, rows };
  }
  return empty;
}

/** The group of the latest real game or, for someone who has played none, of the latest game. */
async function playedLast(storage: Storage, groups: NamedGroup[]): Promise<NamedGroup | null> {
  const [largest] = groups;
  if (!largest) return null;
  const { games } = await storage.reader.history({ real: largest.real, limit: 1 });
  return groups.find(({ id }) => id === games[0]?.group) ?? largest;
}

export async function playerRecord(
  needs: GroupNeeds,
  player: number,
  chosen?: number,
): Promise<PlayerRecord> {
  const { storage } = needs;
  const [groups, latest] = await Promise.all([
    namedGroups(needs, player),
    storage.reader.history({ player, limit: 1 }),
  ]);
  const group = groups.find(({ id }) => id === chosen) ?? groups[0] ?? null;
  const seat = latest.games[0]?.players.find(({ id }) => id === player);
  return {
    groups,
    group,
    statistics: await storage.reader.playerStatistics(player, group?.id ?? FIRST_GROUP),
    computer: seat?.computer !== undefined,
  };
}
