import type { PlayerId } from '../../game/players.ts';
import type { EntrantId } from '../events.ts';
import { personOf, playersOf } from '../labels.ts';
import { splitBy, withPlaces } from '../standings.ts';
import { entrantAt, type Tournament } from '../state.ts';
import type { Row } from './exports.ts';
import type { SeasonRow } from './types.ts';

type Season = {
  -readonly [Key in Exclude<keyof SeasonRow, 'place' | 'places'>]: SeasonRow[Key];
} & {
  readonly places: (number | null)[];
};

/**
 * A point for playing, and one for each entrant who played and finished lower. Both members of a
 * pair get its points. An unfinished tournament counts for nothing.
 */
export function seasonTable(tournaments: readonly Tournament[]): SeasonRow[] {
  const seasons = new Map<PlayerId, Season>();
  for (const [index, state] of tournaments.entries()) {
    const places = state.finish?.places.filter(({ entrant }) => turnedUp(state, entrant)) ?? [];
    for (const { entrant: id, place } of places) {
      const entrant = entrantAt(state, id);
      const beaten = places.length - 1 - places.findLastIndex((other) => other.place === place);
      for (const { id: player, name } of playersOf(entrant).map((one) => personOf(state, one))) {
        const blank = { player, name, points: 0, played: 0, titles: 0 };
        const season = seasons.get(player) ?? { ...blank, places: tournaments.map(() => null) };
        season.points += entrant.status === 'disqualified' ? 0 : 1 + beaten;
        season.played++;
        season.titles += Number(id === state.finish?.champion);
        season.places[index] = place;
        seasons.set(player, season);
      }
    }
  }
  const byName = [...seasons.values()].sort((a, b) => a.name.localeCompare(b.name));
  const byPoints = splitBy(byName, ({ points }) => points);
  return withPlaces(byPoints.flatMap((tier) => splitBy(tier, ({ titles }) => titles)));
}

/** They finished a game, or were there to take a walkover. */
function turnedUp(state: Tournament, id: EntrantId): boolean {
  return (state.history.get(id) ?? []).some((match) => {
    const { games = [], outcome } = state.results[match] ?? {};
    const threw = games.some(({ scores }) => scores.some(({ entrant }) => entrant === id));
    return threw || (outcome?.ending === 'walkover' && outcome.winners.includes(id));
  });
}

/** `names` are those of the tournaments, for the header. */
export function seasonRows(table: readonly SeasonRow[], names: readonly string[]): Row[] {
  return [
    ['Place', 'Name', 'Points', 'Played', 'Titles', ...names],
    ...table.map((row) => [row.place, row.name, row.points, row.played, row.titles, ...row.places]),
  ];
}
