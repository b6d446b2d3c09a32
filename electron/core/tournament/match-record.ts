import type { Rules } from '../game/rules.ts';
import { merit } from '../game/standings.ts';
import type { EntrantId, MatchGame, MatchOutcome, Result } from './events.ts';
import type { FormatOf } from './settings.ts';
import { matchAt, type MatchRecord, type Tournament } from './state.ts';

type Points = FormatOf<'league'>['points'];

const USUAL_POINTS: Points = { win: 1, draw: 0.5, loss: 0 };

export function matchRecordOf(state: Tournament, entrant: EntrantId): MatchRecord {
  const record = state.matchRecords.get(entrant) ?? countUp(state, entrant);
  state.matchRecords.set(entrant, record);
  return record;
}

function countUp(state: Tournament, entrant: EntrantId): MatchRecord {
  const { format, rules } = state.settings;
  const worth = format.kind === 'league' ? format.points : USUAL_POINTS;
  const record: MatchRecord = {
    played: 0,
    won: 0,
    drawn: 0,
    lost: 0,
    byes: 0,
    points: 0,
    gameDifference: 0,
    scoreSum: 0,
    scoreCount: 0,
    bestScore: null,
    opponents: [],
    earned: [],
    lateness: 0,
  };
  // In the order of the draw, so that sums of fractions do not depend on the order of entry.
  for (const id of state.history.get(entrant)?.toSorted((a, b) => a - b) ?? []) {
    const result = state.results[id];
    if (!result) continue;
    for (const game of result.games) record.lateness += latenessIn(game, entrant);
    const { section } = matchAt(state, id).round;
    if (result.outcome && (section === 'league' || section === 'leaderboard')) {
      addOutcome(record, entrant, result, result.outcome, worth);
      for (const game of result.games) addGame(record, entrant, game, rules);
    }
  }
  return record;
}

function latenessIn({ scores }: MatchGame, entrant: EntrantId): number {
  const seat = scores.findIndex((score) => score.entrant === entrant);
  return seat === -1 || scores.length === 1 ? 0 : (2 * seat) / (scores.length - 1) - 1;
}

function addOutcome(
  record: MatchRecord,
  entrant: EntrantId,
  result: Result,
  outcome: MatchOutcome,
  worth: Points,
): void {
  const won = outcome.winners.includes(entrant);
  // Points for losing are for those who turned up.
  const forLoss = outcome.ending === 'played' ? worth.loss : 0;
  const points = outcome.ending === 'drawn' ? worth.draw : won ? worth.win : forLoss;
  record.points += points;
  if (outcome.ending === 'bye') {
    record.byes++;
    return;
  }
  record.played++;
  if (outcome.ending === 'drawn') record.drawn++;
  else if (won) record.won++;
  else record.lost++;

  const opponent = result.entrants.find((other) => other !== entrant);
  if (opponent === undefined) return;
  record.opponents.push(opponent);
  record.earned.push(points);
}

function addGame(
  record: MatchRecord,
  entrant: EntrantId,
  { winner, scores }: MatchGame,
  rules: Rules,
): void {
  if (winner !== null) record.gameDifference += winner === entrant ? 1 : -1;
  const score = scores.find((entry) => entry.entrant === entrant)?.score ?? null;
  if (score === null) return;
  record.scoreSum += score;
  record.scoreCount++;
  if (merit(rules, score) > merit(rules, record.bestScore)) record.bestScore = score;
}
