// From the games of a match to its outcome, or to who must play next.
import type { Rules } from '../game/rules.ts';
import { merit } from '../game/standings.ts';
import type { EntrantId, MatchGame, MatchOutcome, Result, Round } from './events.ts';
import { kindOf } from './links.ts';

export type MatchSheet = Omit<Result, 'outcome'>;

interface Due {
  readonly ending: null;
  readonly entrants: readonly EntrantId[];
  readonly playOff: number;
}

type MatchProgress = MatchOutcome | Due;

export function progressOf(rules: Rules, round: Round, sheet: MatchSheet): MatchProgress {
  const present = presentIn(sheet);
  // Where there is room for only one loser to play on, it goes to one who is still in.
  const missing = [...new Set([...sheet.absent, ...sheet.withdrawn])];
  const kind = kindOf(round);
  if (kind === 'solo' && present.length > 0) {
    return sheet.games.length > 0 ? played(present, []) : due(present, 0);
  }
  if (present.length <= round.through) {
    return { ending: missing.length > 0 ? 'walkover' : 'bye', winners: present, losers: missing };
  }
  if (kind === 'duel') return duelProgress(round.bestOf, present, sheet.games);

  const progress = heatProgress(rules, sheet.games, present, round.through, 0);
  return progress.ending ? played(progress.winners, [...progress.losers, ...missing]) : progress;
}

export function presentIn({ entrants, absent, withdrawn }: MatchSheet): EntrantId[] {
  return entrants.filter((entrant) => !absent.includes(entrant) && !withdrawn.includes(entrant));
}

export function scoreIn(
  games: readonly MatchGame[],
  entrant: EntrantId,
  playOff = 0,
): number | null {
  const scores = games.filter((game) => game.playOff === playOff).flatMap((game) => game.scores);
  return scores.find((entry) => entry.entrant === entrant)?.score ?? null;
}

export function gamesWon(games: readonly MatchGame[], entrant: EntrantId): number {
  return games.filter(({ winner }) => winner === entrant).length;
}

function duelProgress(
  bestOf: number,
  pair: readonly EntrantId[],
  games: readonly MatchGame[],
): MatchProgress {
  const [first = 0, second = 0] = pair.map((entrant) => gamesWon(games, entrant));
  const gamesLeft = bestOf - games.length;
  if (gamesLeft > 0 && Math.abs(first - second) <= gamesLeft) return due(pair, 0);
  if (first === second) return { ending: 'drawn', winners: [], losers: [] };
  const ranking = first > second ? pair : pair.toReversed();
  return played(ranking.slice(0, 1), ranking.slice(1));
}

/** Those who are level across the cut throw again, for as long as it takes. */
function heatProgress(
  rules: Rules,
  games: readonly MatchGame[],
  entrants: readonly EntrantId[],
  through: number,
  playOff: number,
): MatchProgress {
  const merits = new Map(entrants.map((id) => [id, merit(rules, scoreIn(games, id, playOff))]));
  const meritOf = (entrant: EntrantId): number => merits.get(entrant) ?? -Infinity;
  const toThrow = entrants.filter((entrant) => meritOf(entrant) === -Infinity);
  if (toThrow.length > 0) return due(toThrow, playOff);

  const ranking = entrants.toSorted((a, b) => meritOf(b) - meritOf(a));
  const [lastIn = 0, firstOut = 0] = ranking.slice(through - 1).map(meritOf);
  if (lastIn !== firstOut) return played(ranking.slice(0, through), ranking.slice(through));

  const ahead = ranking.filter((entrant) => meritOf(entrant) > lastIn);
  const level = ranking.filter((entrant) => meritOf(entrant) === lastIn);
  const behind = ranking.filter((entrant) => meritOf(entrant) < lastIn);
  const settled = heatProgress(rules, games, level, through - ahead.length, playOff + 1);
  if (!settled.ending) return settled;
  return played([...ahead, ...settled.winners], [...settled.losers, ...behind]);
}

function played(winners: readonly EntrantId[], losers: readonly EntrantId[]): MatchOutcome {
  return { ending: 'played', winners, losers };
}

function due(entrants: readonly EntrantId[], playOff: number): Due {
  return { ending: null, entrants, playOff };
}
