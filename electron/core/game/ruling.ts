// A ruling sets a game's official result. It never changes the play, which stays as it happened.
import type { Game } from './game.ts';
import { scoreTiles } from './moves.ts';
import { applyPlay, startGame } from './play.ts';
import { Refusal } from './refusal.ts';
import {
  playersSoFar,
  resultOf,
  roundsLasted,
  sideTotalIn,
  placePlayers,
  type GameResult,
  type UnplacedPlayer,
} from './result.ts';
import { finish } from './rounds.ts';
import type { Rules } from './rules.ts';
import { merit, sidesOf, type Side } from './standings.ts';
import { fullBox } from './tiles.ts';
import type { Timeline } from './timeline.ts';

interface RuledSide {
  readonly players: Side;
  /** Null if they never threw, or only the winner is known. */
  readonly total: number | null;
  /** They took no part in the result. */
  readonly left?: boolean;
}

interface RuledScores {
  readonly kind: 'scores';
  readonly sides: readonly RuledSide[];
  /** An index into `sides`. Null leaves it to the totals. */
  readonly winner: number | null;
}

export type Ruling =
  | RuledScores
  /** The game goes on, and its result will come from its play. */
  | { readonly kind: 'in-play' }
  | { readonly kind: 'annulled' }
  /** Somebody walked out of the match. The game stands only if that is how it ended. */
  | { readonly kind: 'cut-short' };

/** How an official result came to differ from the play. */
export type RulingMark = 'typed' | 'corrected' | 'annulled';

export interface OfficialResult {
  readonly result: GameResult | null;
  readonly mark: RulingMark | null;
}

export function officialResult({ start, game }: Timeline, ruling: Ruling): OfficialResult {
  const played = resultOf(game);
  if (ruling.kind === 'in-play') return { result: played, mark: null };
  if (ruling.kind !== 'scores') {
    const walkover = ruling.kind === 'cut-short' && played?.ending === 'walkover';
    if (walkover || played?.ending === 'abandoned') return { result: played, mark: null };
    return { result: resultOf(finish(game, [], 'abandoned')), mark: 'annulled' };
  }
  if (!played || !agrees(played, ruling)) {
    return { result: ruledResult(game, ruling), mark: game === start ? 'typed' : 'corrected' };
  }
  // In a heat for pairs, the engine has everyone playing for themselves.
  const sameSides = ruling.sides.length === sidesOf(game).length;
  return { result: sameSides ? played : ruledResult(game, ruling), mark: null };
}

/** Whether the ruling only repeats what the result says. */
export function agrees({ players, winners }: GameResult, { sides, winner }: RuledScores): boolean {
  const won = ({ players: side }: RuledSide): boolean => side.some((one) => winners.includes(one));
  return (
    winners.length > 0 &&
    sides.every(
      (side) => side.left === true || side.total === sideTotalIn(players, side.players),
    ) &&
    (winner === null || sides.every((side, index) => won(side) === (index === winner)))
  );
}

/** Refuses a total that `players` could not make between them. */
export function checkTotal(rules: Rules, players: number, total: number): void {
  if (rules.stake !== null) return;
  if (total < 0) throw new Refusal('A score is a whole number from 0 up.');
  const turns = (rules.rounds ?? Infinity) * players;
  const most = turns * scoreTiles(rules, fullBox(rules.tiles));
  if (total > most) throw new Refusal(`${total} is too high: the most in this game is ${most}.`);
  if (turns > 1) return;
  // The engine refuses a score that no set of tiles makes.
  const alone = startGame({ rules: { ...rules, firstPlayer: 'as-listed' }, seats: [{ id: 0 }] });
  applyPlay(alone, { type: 'score', score: total });
}

/** The index of the winning total, or null if the win is shared. `named` is who the scorer says won. */
export function winnerAmong(
  rules: Rules,
  sides: readonly { readonly name: string; readonly total: number | null }[],
  named: number | undefined,
): number | null {
  const leading = bestOf(rules, sides);
  const complete = sides.every(({ total }) => total !== null);
  const shutWins = rules.shut === 'wins-game';
  if (named === undefined) {
    if (!complete && !(shutWins && sides.some(({ total }) => total === 0))) {
      throw new Refusal(`Type ${sides.length > 2 ? 'all the' : 'both'} scores, or say who won.`);
    }
    if (leading.length === 1) return leading[0] ?? null;
    if (rules.ties === 'shared') return null;
    throw new Refusal('The scores are level. Play one more turn each, and say who won.');
  }
  const winner = sides[named];
  if (!winner) throw new Refusal('The winner must be one of those who played.');
  // Over several turns, a shut can win from behind. So can outlasting the others.
  const fromBehind =
    (shutWins && (rules.rounds !== 1 || rules.teams)) || rules.eliminateAbove !== null;
  if (complete && !leading.includes(named) && !fromBehind) {
    throw new Refusal(
      `The ${rules.winner} score wins, so ${winner.name} cannot have won. Check the scores.`,
    );
  }
  return named;
}

function bestOf(rules: Rules, sides: readonly Pick<RuledSide, 'total' | 'left'>[]): number[] {
  const merits = sides.map(({ total, left }) => merit(rules, left ? null : total));
  const best = Math.max(...merits);
  return merits.flatMap((worth, side) => (worth === best ? side : []));
}

function ruledResult(game: Game, { sides, winner }: RuledScores): GameResult {
  const { rules } = game;
  const played = playersSoFar(game);
  const players = played.map((player, index): UnplacedPlayer => {
    const side = sides.findIndex((one) => one.players.includes(index));
    const ruled = sides[side];
    if (!ruled || ruled.left) return { ...player, side, status: 'left' };
    // A side that walked out is back in the result if the ruling scores it.
    const walkedOut = ruled.players.every((mate) => played[mate]?.status === 'left');
    const seated = { ...player, side, status: walkedOut ? 'in' : player.status };
    if (ruled.total === sideTotalIn(played, ruled.players)) return seated;
    return { ...seated, ...rescored(rules, ruled) };
  });
  const leading = bestOf(rules, sides);
  const winning = winner === null ? leading : [winner];
  const winners = players.flatMap(({ side, status }, player) =>
    winning.includes(side) && status !== 'left' ? player : [],
  );
  const total = sides[winning[0] ?? 0]?.total ?? null;
  const playedOff = winner !== null && total !== null && leading.length > 1;
  const shut =
    total === 0 && rules.shut === 'wins-game' && rules.stake === null && sides.length > 1;
  const inTeams = sides.some((side) => side.players.length > 1);
  const ending = playedOff ? 'play-off' : shut ? 'shut' : 'score';
  const teamTotals = inTeams ? sides.map((side) => side.total) : null;
  const lasted = inTeams ? [] : roundsThatStand(game, winners);
  return placePlayers(rules, { ending, winners, players, teamTotals }, lasted);
}

/** A ruled total is of the whole game, unless elimination or a shut that still wins cut it short. */
function roundsThatStand(game: Game, winners: readonly number[]): number[] {
  const { phase, players } = game;
  const shutStands =
    phase.kind === 'over' &&
    phase.ending === 'shut' &&
    phase.winners.every((winner) => winners.includes(winner));
  const lasted = roundsLasted(game);
  const longest = Math.max(...lasted);
  return lasted.map((rounds, player) =>
    players[player]?.status === 'out' || (shutStands && rounds > 0) ? rounds : longest,
  );
}

/** A total tells the score of a turn only if it is of one turn by one player. */
function rescored(rules: Rules, { players, total }: RuledSide): Partial<UnplacedPlayer> {
  if (rules.stake !== null) return { total };
  const alone = players.length === 1;
  const scores = alone && rules.rounds === 1 && total !== null ? [total] : [];
  return { total: alone ? total : null, scores, shuts: Number(scores[0] === 0) };
}
