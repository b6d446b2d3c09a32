// Changes to who is playing, in the middle of a game.
import { newPlayer, withPlayer, type Game, type RollOffPhase, type TurnPhase } from './game.ts';
import type { PlayerId } from './players.ts';
import { Refusal } from './refusal.ts';
import { continueRollOff } from './roll-off.ts';
import { creditRound, finish, nextTurn } from './rounds.ts';
import { makeSetup } from './setup.ts';
import { contenders } from './standings.ts';
import type { Tiles } from './tiles.ts';
import { listTurns } from './turn-list.ts';

type LivePhase = RollOffPhase | TurnPhase;

/** The player who is up goes to the end of the round's queue. */
export function skip(game: Game, phase: LivePhase): Game {
  if (phase.kind === 'turn' && phase.rolls > 0) {
    throw new Refusal('This turn has begun, so it cannot be put off. Finish it, or forfeit it.');
  }
  if (phase.waiting.length === 0) {
    throw new Refusal('Nobody else is left to play in this round. Wait, or forfeit the turn.');
  }
  const queue = [...phase.waiting, phase.player];
  return phase.kind === 'turn'
    ? nextTurn(game, queue, carriedOver(game, phase))
    : continueRollOff(game, queue, phase.thrown);
}

/** A latecomer plays last, and takes the worst score of each round that they missed. */
export function join(game: Game, phase: LivePhase, id: PlayerId): Game {
  if (game.rules.teams) throw new Refusal('A latecomer would make the teams unequal.');
  if (game.playOff > 0) throw new Refusal('Nobody can join during a play-off.');
  const players = [...game.players, newPlayer({ id })];
  makeSetup(game.rules, players);

  const index = game.players.length;
  let joined: Game = {
    ...game,
    players,
    order: [...game.order, index],
    phase: { ...phase, waiting: [...phase.waiting, index] },
  };
  if (game.rules.stake !== null) return joined;
  const byRound = Map.groupBy(listTurns(game.turns), ({ round }) => round);
  for (const [round, turns] of byRound) {
    if (round < game.round) joined = creditRound(joined, index, round, turns);
  }
  return joined;
}

/** The player's scores stay on the sheet, but they cannot win. */
export function leave(before: Game, phase: LivePhase, player: number): Game {
  if (before.players[player]?.status !== 'in') {
    throw new Refusal('That player is no longer in the game.');
  }
  const game = withPlayer(before, player, { status: 'left' });
  const sides = contenders(game);
  if (sides.length === 0) throw new Refusal('The only player cannot leave. Abandon the game.');
  if (sides.length === 1) return finish(game, sides, 'walkover');

  const waiting = phase.waiting.filter((other) => other !== player);
  if (phase.kind === 'roll-off') {
    const queue = player === phase.player ? waiting : [phase.player, ...waiting];
    const thrown = phase.thrown.filter((entry) => entry.player !== player);
    return continueRollOff(game, queue, thrown);
  }
  if (player !== phase.player) return { ...game, phase: { ...phase, waiting } };
  return nextTurn(game, waiting, carriedOver(game, phase));
}

/** Only in a pot game does the next player take the tiles as they are. */
function carriedOver({ rules }: Game, { open }: TurnPhase): Tiles | undefined {
  return rules.stake === null ? undefined : open;
}
