// From a finished game, or from typed scores, to what is stored.
import type { Game } from '../game/game.ts';
import { scoreTiles } from '../game/moves.ts';
import { applyPlay, startGame } from '../game/play.ts';
import { Refusal } from '../game/refusal.ts';
import type { Rules } from '../game/rules.ts';
import { sideTotal } from '../game/standings.ts';
import { fullBox } from '../game/tiles.ts';
import type { EntrantId, GameResult, Score } from './events.ts';
import { labelOf, listNames } from './labels.ts';
import { kindOf, sameEntrants } from './links.ts';
import { rulesOf, type LineUp } from './next-game.ts';
import type { Match, Tournament } from './state.ts';
import { merit } from './verdict.ts';

export type Scoring = Pick<GameResult, 'scores' | 'winner'>;

export interface TypedScores {
  readonly scores: readonly Score[];
  readonly winner?: EntrantId | undefined;
}

/** `left` walked away from the game. `scores` is empty if that cut it short. */
export function readGame(
  state: Tournament,
  match: Match,
  seated: readonly EntrantId[],
  game: Game,
): Scoring & { left: EntrantId[] } {
  const { phase } = game;
  if (phase.kind !== 'over') throw new Refusal('That game is not over yet.');
  if (game.players.length !== seated.length * (state.settings.pairs ? 2 : 1)) {
    throw new Refusal('Someone played in that game who is not in the match. Type its scores.');
  }
  const duel = kindOf(match.round) === 'duel';
  const sides = seated.map((entrant, seat) => ({
    entrant,
    players: game.order.filter((player) => player % seated.length === seat),
  }));

  // In a team game the engine lets one partner play on alone.
  const hasLeft = (player: number): boolean => game.players[player]?.status === 'left';
  const left = sides
    .filter(({ players }) => (duel ? players.every(hasLeft) : players.some(hasLeft)))
    .map(({ entrant }) => entrant);
  if (phase.ending === 'walkover' || phase.ending === 'abandoned') {
    return { scores: [], winner: null, left };
  }

  const firstThrow = (players: readonly number[]): number => game.order.indexOf(players[0] ?? 0);
  const scores = sides
    .filter(({ entrant }) => !left.includes(entrant))
    .sort((a, b) => firstThrow(a.players) - firstThrow(b.players))
    .map(({ entrant, players }) => {
      const threw = game.turns.some(({ player }) => players.includes(player));
      return { entrant, score: threw ? sideTotal(game, players) : null };
    });
  const [won, alsoWon] = sides.filter(({ players }) =>
    players.some((p) => phase.winners.includes(p)),
  );
  return { scores, winner: duel && won && !alsoWon ? won.entrant : null, left };
}

export function readTyped(
  state: Tournament,
  match: Match,
  lineUp: LineUp,
  typed: TypedScores,
): Scoring {
  const { entrants } = lineUp;
  const duel = kindOf(match.round) === 'duel';
  const winnerOnly = duel && typed.scores.length === 0;
  const given = typed.scores.map(({ entrant }) => entrant);
  if (!winnerOnly && !sameEntrants(entrants, given)) {
    throw new Refusal(`This game needs one score each for ${listNames(state, entrants)}.`);
  }
  const rules = rulesOf(state.settings, match.round, lineUp.playOff);
  const scores = entrants.map((entrant) => {
    const score = typed.scores.find((entry) => entry.entrant === entrant)?.score ?? null;
    if (score !== null) checkScore(rules, state.settings.pairs, score);
    else if (!duel) throw new Refusal(`${labelOf(state, entrant).text} needs a score.`);
    return { entrant, score };
  });
  return { scores, winner: duel ? winnerOf(state, rules, scores, typed.winner) : null };
}

function checkScore(rules: Rules, pairs: boolean, score: number): void {
  const turns = (rules.rounds ?? Infinity) * (pairs ? 2 : 1);
  const most = turns * scoreTiles(rules, fullBox(rules.tiles));
  if (score > most) throw new Refusal(`${score} is too high: the most in this game is ${most}.`);
  if (turns > 1) return;
  // The engine refuses a score that no set of tiles makes.
  const alone = startGame({ rules: { ...rules, firstPlayer: 'as-listed' }, seats: [{ name: '' }] });
  applyPlay(alone, { type: 'score', score });
}

function winnerOf(
  state: Tournament,
  rules: Rules,
  scores: readonly Score[],
  named: EntrantId | undefined,
): EntrantId | null {
  const best = Math.max(...scores.map(({ score }) => merit(rules, score)));
  const leaders = scores
    .filter(({ score }) => merit(rules, score) === best)
    .map(({ entrant }) => entrant);
  const complete = scores.every(({ score }) => score !== null);
  const shutWins = rules.shut === 'wins-game';

  if (named === undefined) {
    if (!complete && !(shutWins && best === 0)) {
      throw new Refusal('Type both scores, or say who won.');
    }
    if (leaders.length === 1) return leaders[0] ?? null;
    if (rules.ties === 'shared') return null;
    throw new Refusal('The scores are level. Play one more turn each, and say who won.');
  }
  if (!scores.some(({ entrant }) => entrant === named)) {
    throw new Refusal('The winner must be one of the two who played.');
  }
  // Over several turns, a shut can win from behind.
  const wonByShut = shutWins && (rules.rounds !== 1 || rules.teams);
  if (complete && !leaders.includes(named) && !wonByShut) {
    const { text } = labelOf(state, named);
    throw new Refusal(
      `The ${rules.winner} score wins, so ${text} cannot have won. Check the scores.`,
    );
  }
  return named;
}
