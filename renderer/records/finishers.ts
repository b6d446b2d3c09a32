import type { Finisher, GameLine } from '../../electron/api/records-view.ts';

/** The teams, named by those who stayed, or else the players. A lone player has no place to show. */
export function finishersOf({ players, teams }: GameLine): Finisher[] {
  if (teams.length > 0) {
    return [
      ...teams.flatMap((team) => (team.left ? [] : { ...team, name: team.members.join(' & ') })),
      ...players.flatMap((player) => (player.left ? { ...player, total: null } : [])),
    ];
  }
  return players.map((player) => (players.length === 1 ? { ...player, place: null } : player));
}

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

export function placeWords(place: number): string {
  return `${place}${ENDINGS[ORDINALS.select(place)] ?? 'th'}`;
}
