import type { PlayerListing } from '../../electron/api/player-calls.ts';
import type { GameSource, Period } from '../../electron/api/records-view.ts';
import { counted, formatDay } from '../components/locale.ts';

export const SOURCE_NAMES: Record<GameSource, string> = {
  box: 'Wired box',
  camera: 'Camera',
  plain: 'Ordinary box',
  simulated: 'On screen',
  phones: 'Phones',
};

export const PERIODS: { period: Period; name: string }[] = [
  { period: 'tonight', name: 'Tonight' },
  { period: 'month', name: 'This month' },
  { period: 'all-time', name: 'All time' },
];

export const KINDS = [
  { real: true, name: 'Real games', meaning: 'Between people, on a wooden box or on phones.' },
  {
    real: false,
    name: 'On screen and practice',
    meaning: 'Played on screen, in practice or against the computer.',
  },
];

/** What tells two players of one name apart: "12 games, last played 3 Mar 2027". */
export function playedWords({ games, lastSeenAt }: PlayerListing): string {
  if (lastSeenAt === null) return games > 0 ? counted(games, 'game') : 'No games yet';
  return `${counted(games, 'game')}, last played ${formatDay(lastSeenAt)}`;
}

export function playerLink(id: number, group?: number): string {
  return `#/records/players/${id}${group === undefined ? '' : `?group=${group}`}`;
}
