import type { GameForm } from '../../electron/api/practice-view.ts';

const GAMES_FOR_A_TREND = 4;

export function shareOfBest(games: readonly GameForm[]): string {
  const sum = (key: 'best' | 'choices'): number => games.reduce((all, game) => all + game[key], 0);
  return `${Math.round((100 * sum('best')) / sum('choices'))}%`;
}

/** The later half of the games against the earlier. The latest game is first. */
export function trendWords(name: string, games: readonly GameForm[]): string {
  if (games.length === 0) return '';
  if (games.length < GAMES_FOR_A_TREND)
    return `${name}’s best choices: ${shareOfBest(games)} so far.`;
  const half = Math.ceil(games.length / 2);
  const [lately, before] = [games.slice(0, half), games.slice(half)];
  return `${name}’s best choices: ${shareOfBest(lately)} in the last ${half} games, ${shareOfBest(before)} in the ${before.length} before.`;
}
