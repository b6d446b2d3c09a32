// Two sides, players or teams, over any number of turns. What one gains the other loses, so a
// standing is worth one number: the first side's winning chance.
import { playerAt, playersIn, type Game, type TurnPhase } from '../game/game.ts';
import { contenders, sideScore, type Side } from '../game/standings.ts';
import { fullBox } from '../game/tiles.ts';
import type { Contest } from './contest.ts';
import { duelWork, roundsToCome, type Schedule, type SideIndex, type Totals } from './schedule.ts';
import type { RuleTables } from './solver.ts';

/** A turn still to come. */
interface Stage {
  readonly side: SideIndex;
  /** How many turns each side has left, this one included. */
  readonly turnsLeft: Totals;
  readonly endsRound: boolean;
  readonly solved: Map<number | string, number>;
  next: Stage | null;
}

export function duel(tables: RuleTables, game: Game, phase: TurnPhase): Contest {
  // Sides are numbered in the order of play, so that both outcomes of a roll-off are one solve.
  const order = playersIn(game);
  const opens = (side: Side): number => Number(side.some((player) => player === order[0]));
  const [first = [], second = []] = contenders(game).sort((a, b) => opens(b) - opens(a));
  const sideOf = (player: number): SideIndex => (first.includes(player) ? 0 : 1);
  const totals: Totals = [sideScore(game, first), sideScore(game, second)];
  const schedule = {
    thisRound: [phase.player, ...phase.waiting].map(sideOf),
    wholeRound: order.map(sideOf),
    roundsToCome: roundsToCome(game),
  };

  const outcomes = (): number[][] => {
    tables.duels.trim();
    const stage = linkStages(tables, schedule);
    return tables.graph.scores.map((score) => {
      const chance = stage ? afterTurn(tables, stage, totals, score) : verdict(tables, totals);
      return game.players.map((_, player) => {
        if (playerAt(game, player).status !== 'in') return 0;
        return sideOf(player) === 0 ? chance : 1 - chance;
      });
    });
  };
  return { work: duelWork(tables.graph, schedule, totals), outcomes };
}

/** Returns the first stage. With no limit on rounds, a whole round leads back to its own start. */
function linkStages(tables: RuleTables, schedule: Schedule): Stage | null {
  const { thisRound, wholeRound, roundsToCome } = schedule;
  const linkRound = (sides: readonly SideIndex[], rounds: number, after: Stage | null): Stage[] => {
    const stages: Stage[] = [];
    for (const [place, side] of [...sides.entries()].reverse()) {
      const next = stages[0] ?? after;
      const turnsToCome = `${sides.slice(place).join('')} ${wholeRound.join('')} ${rounds}`;
      stages.unshift({
        side,
        turnsLeft: addTo(next?.turnsLeft ?? [0, 0], side, 1),
        endsRound: stages.length === 0,
        solved: tables.duels.page(turnsToCome),
        next,
      });
    }
    return stages;
  };

  let later: Stage | null = null;
  if (roundsToCome === Infinity) {
    const [opening = null, closing] = linkRound(wholeRound, Infinity, null);
    if (closing) closing.next = opening;
    later = opening;
  } else {
    for (let rounds = 0; rounds < roundsToCome; rounds++) {
      later = linkRound(wholeRound, rounds, later)[0] ?? null;
    }
  }
  return linkRound(thisRound, roundsToCome, later)[0] ?? null;
}

function beforeTurn(tables: RuleTables, stage: Stage, actual: Totals): number {
  const { scores, rules } = tables.graph;
  const onlyGapMatters = rules.eliminateAbove === null;
  const totals: Totals = onlyGapMatters ? [gapThatMatters(tables, stage, actual), 0] : actual;
  const key = onlyGapMatters ? totals[0] : `${totals[0]} ${totals[1]}`;
  const known = stage.solved.get(key);
  if (known !== undefined) return known;

  const flip = (chance: number): number => (stage.side === 0 ? chance : 1 - chance);
  const payoffs = scores.map((score) => flip(afterTurn(tables, stage, totals, score)));
  const chance = flip(tables.series.solve(new Float64Array(payoffs)).value(fullBox(rules.tiles)));
  stage.solved.set(key, chance);
  return chance;
}

/** Gaps too wide to close in the turns that are left are all alike. */
function gapThatMatters(tables: RuleTables, { turnsLeft }: Stage, totals: Totals): number {
  const top = tables.graph.scores.at(-1) ?? 0;
  const gap = totals[0] - totals[1];
  return Math.max(-top * turnsLeft[0] - 1, Math.min(gap, top * turnsLeft[1] + 1));
}

function afterTurn(tables: RuleTables, stage: Stage, before: Totals, score: number): number {
  const { shut, eliminateAbove } = tables.graph.rules;
  if (score === 0 && shut === 'wins-game') return stage.side === 0 ? 1 : 0;
  const totals = addTo(before, stage.side, score);
  // Whether one side goes out or both do, the lower total wins.
  const out = stage.endsRound && Math.max(totals[0], totals[1]) > (eliminateAbove ?? Infinity);
  return stage.next && !out ? beforeTurn(tables, stage.next, totals) : verdict(tables, totals);
}

function verdict({ scoreSign }: RuleTables, totals: Totals): number {
  return (1 + scoreSign * Math.sign(totals[0] - totals[1])) / 2;
}

function addTo(totals: Totals, side: SideIndex, amount: number): Totals {
  return side === 0 ? [totals[0] + amount, totals[1]] : [totals[0], totals[1] + amount];
}
