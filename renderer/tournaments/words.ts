import type {
  DrawView,
  Format,
  MatchView,
  RoundSummary,
} from '../../electron/api/tournament-view.ts';
import { counted } from '../components/locale.ts';

export const FORMATS: Record<Format['kind'], { name: string; gist: string }> = {
  'single-elimination': { name: 'Knockout', gist: 'Lose once and you are out.' },
  'double-elimination': { name: 'Double elimination', gist: 'Out only after a second defeat.' },
  'round-robin': { name: 'Round robin', gist: 'Everyone plays everyone.' },
  swiss: { name: 'Swiss', gist: 'Nobody is out, and like meets like.' },
  groups: { name: 'Groups', gist: 'Small leagues, then a knockout.' },
  heats: { name: 'Heats', gist: 'Several to a box; the best go through.' },
  leaderboard: { name: 'Leaderboard', gist: 'A few turns each; the best total wins.' },
};

export function whoPlays({ sides, duel }: MatchView): string {
  return sides.map(({ name }) => name).join(duel ? ' v ' : ', ');
}

/** "Ann beat Bob, 5 to 12", or for a heat who went through. */
export function resultWords({ sides, duel, status, bestOf }: MatchView): string {
  const [winner, ...others] = sides.filter(({ result }) => result === 'won');
  const loser = sides.find((side) => side !== winner);
  if (status === 'drawn') return `${sides.map(({ name }) => name).join(' and ')} drew`;
  if (!winner) return 'Nobody played';
  if (!loser) return `${winner.name} scored ${winner.score ?? 'nothing'}`;
  if (!duel) return `${[winner, ...others].map(({ name }) => name).join(', ')} came top`;
  if (status === 'walkover') return `${winner.name} had a walkover`;
  if (winner.wonPlayOff)
    return `${winner.name} beat ${loser.name} in a play-off, after ${winner.score} all`;
  const beat = `${winner.name} beat ${loser.name}`;
  if (winner.score === null || loser.score === null) return beat;
  return `${beat}, ${bestOf > 1 ? counted(winner.score, 'game') : winner.score} to ${loser.score}`;
}

export function isPlayable({ status }: MatchView): boolean {
  return ['ready', 'held', 'called', 'playing'].includes(status);
}

export function isAtTable({ status }: MatchView): boolean {
  return status === 'called' || status === 'playing';
}

export function tableName({ tables }: DrawView, id: string | null): string {
  return tables.find((table) => table.id === id)?.name ?? '';
}

/** The earliest that is unfinished, or else the last. */
export function currentRound({ rounds }: DrawView): RoundSummary | undefined {
  return rounds.find(({ decided, total }) => decided < total) ?? rounds.at(-1);
}

export function stageWords(draw: DrawView): string {
  if (draw.phase === 'entries') return 'Taking entries';
  if (draw.phase === 'finished') return 'Finished';
  const { section, name = '' } = currentRound(draw) ?? {};
  if (section !== 'league') return name;
  if (draw.settings.format.kind === 'groups') return 'Group stage';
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
