import type { GameLine, GameSide } from '../../electron/api/records-view.ts';

export interface Finisher extends GameSide {
  /** Null where there is none to show: in a game of one, or one with no result. */
  readonly place: number | null;
}

/** The teams, named by their members, or else the players, in finishing order. */
export function finishersOf({ players, teams }: GameLine): Finisher[] {
  if (teams.length === 0) {
    const alone = players.length === 1;
    return players.map((player) => ({
      ...player,
      place: alone ? null : player.place,
    }));
  }
  return teams.map((team, index) => {
    const members = players.filter((player) => player.team === index);
    const name = members.map((member) => member.name).join(' & ');
    return { ...team, name, place: members.find(({ place }) => place !== null)?.place ?? null };
  });
}

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

export function placeWords(place: number): string {
  return `${place}${ENDINGS[ORDINALS.select(place)] ?? 'th'}`;
}
