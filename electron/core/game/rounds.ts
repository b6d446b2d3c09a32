// What follows a finished turn: the next player, the next round, a play-off or the result.
import {
  playerAt,
  playersIn,
  withPlayer,
  type Game,
  type GameEnding,
  type TurnPhase,
} from './game.ts';
import { bestSides, contenders, sideOf, turnsOfRound, wasTaken, type Side } from './standings.ts';
import { fullBox, type Tiles } from './tiles.ts';
import { latestFirst, withTurn, type Turn } from './turn-list.ts';

export function finish(game: Game, winners: readonly Side[], ending: GameEnding): Game {
  const present = winners.flat().filter((player) => playerAt(game, player).status !== 'left');
  return { ...game, phase: { kind: 'over', winners: present.sort((a, b) => a - b), ending } };
}

/** Gives the box to the first of `queue`, or ends the round if nobody is left to play. */
export function nextTurn(game: Game, queue: readonly number[], open?: Tiles): Game {
  const [player, ...waiting] = queue;
  if (player === undefined) return endRound(game);
  open ??= fullBox(game.rules.tiles);
  return { ...game, phase: { kind: 'turn', player, waiting, open, dice: null, rolls: 0 } };
}

export function endTurn(
  game: Game,
  phase: TurnPhase,
  outcome: Pick<Turn, 'score' | 'open' | 'ending'>,
): Game {
  const turn = { player: phase.player, round: game.round, playOff: game.playOff, ...outcome };
  if (game.rules.stake !== null) return endPotTurn(game, phase, turn, game.rules.stake);

  const scored = addTurn(game, turn);
  const shutWins = game.rules.shut === 'wins-game' && game.players.length > 1;
  if (turn.ending === 'shut' && shutWins) {
    return finish(scored, [sideOf(game, turn.player)], 'shut');
  }
  return nextTurn(scored, phase.waiting);
}

/** Gives a player who missed a round the worst score that anyone made in it. */
export function creditRound(
  game: Game,
  player: number,
  round: number,
  turns: readonly Turn[],
): Game {
  const { playOff } = game;
  const scores = turns.map((turn) => turn.score);
  const score = game.rules.winner === 'lowest' ? Math.max(...scores) : Math.min(...scores);
  return addTurn(game, { player, round, playOff, score, open: null, ending: 'credited' });
}

function addTurn(game: Game, turn: Turn): Game {
  const before = playerAt(game, turn.player);
  const total = before.total + (turn.gain ?? (turn.playOff === 0 ? turn.score : 0));
  const hasTakenTurn = before.hasTakenTurn || wasTaken(turn);
  return {
    ...withPlayer(game, turn.player, { total, hasTakenTurn }),
    turns: withTurn(game.turns, turn),
  };
}

function beginRound(game: Game, change: Partial<Game>, queue: readonly number[]): Game {
  return nextTurn({ ...game, ...change, roundStart: game.turns.length }, queue);
}

function endRound(played: Game): Game {
  const game = creditAbsentTeamMates(played);
  const sides = contenders(game);
  if (game.playOff > 0) return decide(game, sides);

  const thinned = eliminate(game);
  const survivors = contenders(thinned);
  if (survivors.length === 0) return decide(thinned, sides);
  if (survivors.length === 1 && sides.length > 1) return finish(thinned, survivors, 'last-in');
  if (game.round === game.rules.rounds) return decide(thinned, survivors);
  return beginRound(thinned, { round: game.round + 1 }, playersIn(thinned));
}

/** Without this, a team would gain by sending its players home. */
function creditAbsentTeamMates(game: Game): Game {
  if (!game.rules.teams) return game;
  const turns = turnsOfRound(game);
  return game.order
    .filter((player) => !turns.some((turn) => turn.player === player))
    .reduce((credited, player) => creditRound(credited, player, game.round, turns), game);
}

function eliminate(game: Game): Game {
  const limit = game.rules.eliminateAbove ?? Infinity;
  const players = game.players.map((player) =>
    player.status === 'in' && player.total > limit ? { ...player, status: 'out' as const } : player,
  );
  return { ...game, players };
}

function decide(game: Game, sides: readonly Side[]): Game {
  const best = bestSides(game, sides);
  if (best.length === 1 || game.rules.ties === 'shared') {
    return finish(game, best, game.playOff > 0 ? 'play-off' : 'score');
  }
  const tied = game.order.filter(
    (player) =>
      best.some((side) => side.includes(player)) && playerAt(game, player).status !== 'left',
  );
  // Players who went out together and level are back in until it is settled.
  const revived = tied.reduce((next, player) => withPlayer(next, player, { status: 'in' }), game);
  return beginRound(revived, { playOff: game.playOff + 1, tied }, tied);
}

function endPotTurn(before: Game, phase: TurnPhase, turn: Turn, stake: number): Game {
  const gain = turn.ending === 'shut' ? before.pot : -stake;
  const game = { ...addTurn(before, { ...turn, gain }), pot: before.pot - gain };
  const queue = [...phase.waiting, phase.player];
  if (turn.ending !== 'shut') return nextTurn(game, queue, turn.open ?? phase.open);
  if (game.round !== game.rules.rounds) return beginRound(game, { round: game.round + 1 }, queue);

  const richest = bestSides(game, contenders(game));
  const lastTaker = latestFirst(game.turns).find(
    ({ ending, player }) => ending === 'shut' && richest.flat().includes(player),
  );
  return finish(game, lastTaker ? [[lastTaker.player]] : richest, 'balance');
}
