// A round that decides the game, with one turn each. All that matters about those who have played
// is the best total and how many hold it.
import type { Game, TurnPhase } from '../game/game.ts';
import { bestSides, contenders, sideScore } from '../game/standings.ts';
import { fullBox } from '../game/tiles.ts';
import { blend } from './blend.ts';
import type { Contest } from './contest.ts';
import type { RuleTables } from './solver.ts';
import { TurnSeries } from './turn-series.ts';

interface Lead {
  /** Signed so that more is better. */
  readonly total: number;
  readonly holders: number;
}

/** Winning chances: first of the leaders together, then of each player still to play. */
type Shares = readonly number[];

/** A player who is still to play, linked to those who follow. */
interface PlayerToCome {
  readonly total: number;
  readonly followers: number;
  readonly next: PlayerToCome | null;
  readonly solved: Map<string, Shares>;
  /** By score: what follows if it takes the lead, which is the same whatever the lead was. */
  readonly takingLead: (Shares | null)[];
  series?: TurnSeries;
}

const LEADERS_WIN: Shares = [1];

export function lastRound(tables: RuleTables, game: Game, phase: TurnPhase): Contest {
  const { scores } = tables.graph;
  const queue = [phase.player, ...phase.waiting];
  // Each earlier turn adds at most one lead for each score to those that a player can meet.
  const work = queue.length + (scores.length * queue.length * phase.waiting.length) / 2;

  const outcomes = (): number[][] => {
    const totalOf = (player: number): number => tables.scoreSign * sideScore(game, [player]);
    const done = contenders(game).filter((side) => !side.some((player) => queue.includes(player)));
    const leaders = bestSides(game, done).flat();
    const lead = { total: Math.max(...leaders.map(totalOf)), holders: leaders.length };

    tables.lastRounds.trim();
    const seat = seatPlayers(tables, queue.map(totalOf));
    return afterEachScore(tables, seat, lead).map(([joint = 0, ...toPlay]) => {
      const chances = game.players.map(() => 0);
      for (const player of leaders) chances[player] = joint / leaders.length;
      for (const [place, player] of queue.entries()) chances[player] = toPlay[place] ?? 0;
      return chances;
    });
  };
  return { work, outcomes };
}

function seatPlayers(tables: RuleTables, totals: readonly number[]): PlayerToCome {
  const [total = 0, ...later] = totals;
  const next = later.length > 0 ? seatPlayers(tables, later) : null;
  const solved = tables.lastRounds.page(totals.join());
  const takingLead = tables.graph.scores.map(() => null);
  return { total, followers: later.length, next, solved, takingLead };
}

function beforeTurn(tables: RuleTables, seat: PlayerToCome | null, lead: Lead): Shares {
  if (!seat) return LEADERS_WIN;
  const key = `${lead.total} ${lead.holders}`;
  const known = seat.solved.get(key);
  if (known) return known;

  const outcomes = afterEachScore(tables, seat, lead);
  const payoffs = new Float64Array(outcomes.length);
  outcomes.forEach((shares, place) => (payoffs[place] = shares[1] ?? 0));
  const strategy = (seat.series ??= new TurnSeries(tables.forScore)).solve(payoffs);
  const start = fullBox(tables.graph.rules.tiles);
  // What the last player does not win, the leaders do: there is no need to follow the turn through.
  const shares = seat.next
    ? blend(outcomes, strategy.scoreChances(start))
    : [1 - strategy.value(start), strategy.value(start)];
  seat.solved.set(key, shares);
  return shares;
}

/** The shares after each of `graph.scores`. */
function afterEachScore(tables: RuleTables, seat: PlayerToCome, lead: Lead): Shares[] {
  const { scores, rules } = tables.graph;
  let behind: Shares | undefined;
  return scores.map((score, place) => {
    if (score === 0 && rules.shut === 'wins-game') {
      return [0, 1, ...new Array<number>(seat.followers).fill(0)];
    }
    const total = seat.total + tables.scoreSign * score;
    if (total > lead.total) return (seat.takingLead[place] ??= inLead(tables, seat, total, 0));
    if (total === lead.total) return inLead(tables, seat, total, lead.holders);
    return (behind ??= beforeTurn(tables, seat.next, lead).toSpliced(1, 0, 0));
  });
}

function inLead(tables: RuleTables, seat: PlayerToCome, total: number, others: number): Shares {
  const later = beforeTurn(tables, seat.next, { total, holders: others + 1 });
  const each = (later[0] ?? 0) / (others + 1);
  return later.toSpliced(0, 1, each * others, each);
}
