import { nameKey } from '../../game/setup.ts';
import { splitBy, withPlaces } from '../standings.ts';
import type { Row } from './exports.ts';
import type { SeasonRow, TournamentView } from './types.ts';

type Finished = Pick<TournamentView, 'places' | 'champion'>;

interface Season {
  readonly name: string;
  points: number;
  played: number;
  titles: number;
  readonly places: (number | null)[];
}

/**
 * A point for playing, and one for each entrant who finished lower. People are matched by name,
 * and both members of a pair get its points. An unfinished tournament counts for nothing.
 */
export function seasonTable(tournaments: readonly Finished[]): SeasonRow[] {
  const seasons = new Map<string, Season>();
  for (const [index, { places, champion }] of tournaments.entries()) {
    for (const { entrant, place, people } of places) {
      const beaten = places.length - 1 - places.findLastIndex((other) => other.place === place);
      for (const name of people) {
        const season = seasons.get(nameKey(name)) ?? {
          name,
          points: 0,
          played: 0,
          titles: 0,
          places: tournaments.map(() => null),
        };
        season.points += 1 + beaten;
        season.played++;
        season.titles += Number(entrant === champion?.entrant);
        season.places[index] = place;
        seasons.set(nameKey(name), season);
      }
    }
  }
  const byName = [...seasons.values()].sort((a, b) => a.name.localeCompare(b.name));
  const byPoints = splitBy(byName, ({ points }) => points);
  return withPlaces(byPoints.flatMap((tier) => splitBy(tier, ({ titles }) => titles)));
}

/** `names` are those of the tournaments, for the header. */
export function seasonRows(table: readonly SeasonRow[], names: readonly string[]): Row[] {
  return [
    ['Place', 'Name', 'Points', 'Played', 'Titles', ...names],
    ...table.map((row) => [row.place, row.name, row.points, row.played, row.titles, ...row.places]),
  ];
}
