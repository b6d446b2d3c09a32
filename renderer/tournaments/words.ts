import type { MatchLine } from '../../electron/api/entrant-view.ts';
import { beforeNumber } from '../../electron/api/right-to-left.ts';
import {
  dateOf,
  type BestScoreView,
  type DrawView,
  type Format,
  type LeagueView,
  type MatchView,
  type Night,
  type RoundSummary,
  type TournamentSummary,
} from '../../electron/api/tournament-view.ts';
import { counted, formatMoney, formatNight } from '../components/locale.ts';

export const FORMATS: Record<Format['kind'], { name: string; gist: string }> = {
  'single-elimination': { name: 'Knockout', gist: 'Lose once and you are out.' },
  'double-elimination': { name: 'Double elimination', gist: 'Out only after a second defeat.' },
  'round-robin': { name: 'Round robin', gist: 'Everyone plays everyone.' },
  swiss: { name: 'Swiss', gist: 'Nobody is out, and like meets like.' },
  groups: { name: 'Groups', gist: 'Small leagues, then a knockout.' },
  heats: { name: 'Heats', gist: 'Several to a box; the best go through.' },
  leaderboard: { name: 'Leaderboard', gist: 'A few turns each; the best total wins.' },
  'best-score': { name: 'Best score', gist: 'Pay for a go; your best counts.' },
  league: { name: 'Weekly league', gist: 'Dated fixtures, over a season.' },
};

export function whoPlays({ sides, duel }: MatchView): string {
  return sides.map(({ name }) => name).join(duel ? ' v ' : ', ');
}

/** "Ann beat Bob, 5 to 12", or for a heat who went through. */
export function resultWords({ sides, duel, status, bestOf }: MatchLine): string {
  const [winner, ...others] = sides.filter(({ result }) => result === 'won');
  const loser = sides.find((side) => side !== winner);
  if (status === 'drawn') return `${sides.map(({ name }) => name).join(' and ')} drew`;
  if (!winner) return 'Nobody played';
  if (!loser) return `${winner.name} scored ${winner.score ?? 'nothing'}`;
  if (!duel) return `${[winner, ...others].map(({ name }) => name).join(', ')} came top`;
  if (status === 'walkover') return `${winner.name} had a walkover`;
  if (winner.wonPlayOff)
    return `${winner.name} beat ${loser.name} in a play-off, after ${winner.score} all`;
  const beat = `${winner.name} beat ${beforeNumber(loser.name)}`;
  if (winner.score === null || loser.score === null) return beat;
  return `${beat}, ${bestOf > 1 ? counted(winner.score, 'game') : winner.score} to ${loser.score}`;
}

export function isPlayable({ status }: MatchView): boolean {
  return ['ready', 'held', 'called', 'playing'].includes(status);
}

/** On a best-score board, all but the play-off. */
export function isGo({ board }: DrawView, { sides }: MatchView): boolean {
  return board !== null && sides.length === 1;
}

export function isAtTable({ status }: MatchView): boolean {
  return status === 'called' || status === 'playing';
}

export function tableName({ tables }: DrawView, id: string | null): string {
  return tables.find((table) => table.id === id)?.name ?? '';
}

/** The earliest that is unfinished, or else the last. A league's past weeks are passed over. */
export function currentRound({ rounds, league }: DrawView): RoundSummary | undefined {
  const unfinished = rounds.filter(({ decided, total }) => decided < total);
  const ahead = league && unfinished.find(({ week }) => !week || week.night >= league.today);
  return ahead ?? unfinished[0] ?? rounds.at(-1);
}

export function nightWords(night: Night | null, { today }: Pick<LeagueView, 'today'>): string {
  if (night === null) return 'Postponed';
  return night === today ? 'Tonight' : formatNight(night);
}

export function dayWords(summary: TournamentSummary): string {
  return formatNight(dateOf(summary));
}

/** "Week 3, Thu 14 Jan" in a league, and otherwise the round's name. */
export function roundWords({ name, week }: Pick<RoundSummary, 'name' | 'week'>): string {
  return week ? `${name}, ${formatNight(week.night)}` : name;
}

export function takingsWords({ goes, raised }: BestScoreView): string {
  const count = counted(goes, 'go', 'goes');
  return raised ? `${formatMoney(raised)} raised from ${count}` : count;
}

function leagueWords({ rounds }: DrawView, league: LeagueView): string {
  const [next] = league.fixtures;
  if (!next) return `${counted(league.missed.total, 'match', 'matches')} still to be arranged`;
  if (!league.playing)
    return next.night === league.today ? 'On tonight' : `Next: ${nightWords(next.night, league)}`;
  const weeks = rounds.flatMap(({ week }) => week ?? []);
  const week = weeks.find(({ night }) => night === league.today);
  return week ? `Week ${week.number} of ${weeks.at(-1)?.number}` : 'Tonight’s matches';
}

export function stageWords(draw: DrawView): string {
  const { night, format } = draw.settings;
  const before = format.kind === 'best-score' ? 'Not open yet' : 'Taking entries';
  if (draw.phase === 'entries') return night ? `${before}, for ${formatNight(night)}` : before;
  if (draw.board) return takingsWords(draw.board);
  if (draw.phase === 'finished') return 'Finished';
  if (draw.league) return leagueWords(draw, draw.league);
  const { section, name = '' } = currentRound(draw) ?? {};
  if (section !== 'league') return name;
  if (format.kind === 'groups') return 'Group stage';
  return draw.swissRounds > 0 ? `${name} of ${draw.swissRounds}` : name;
}

/** For the views that have no row to say it in. Empty if nobody is. */
export function disqualifiedWords({ entrants }: DrawView): string {
  const names = entrants.flatMap(({ status, label }) => (status === 'disqualified' ? label : []));
  return names.length > 0 ? `Disqualified: ${names.join(', ')}` : '';
}

export function summaryWords(draw: DrawView): string {
  const { format, pairs } = draw.settings;
  const unit = pairs ? 'pair' : 'player';
  const checkingIn = draw.phase === 'entries' && draw.field < draw.entrants.length;
  const field = checkingIn
    ? `${draw.field} of ${counted(draw.entrants.length, unit)} here`
    : counted(draw.field, unit);
  return [FORMATS[format.kind].name, field, stageWords(draw)].join(' · ');
}
