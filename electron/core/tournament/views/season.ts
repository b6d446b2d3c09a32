import type { PlayerId } from '../../game/players.ts';
import { joinWords } from '../../game/words.ts';
import type { EntrantId } from '../events.ts';
import { personOf, playersOf } from '../labels.ts';
import { nextNightOf } from '../fixtures.ts';
import { USUAL_SEASON_POINTS, type Season, type SeasonPoints } from '../season.ts';
import { splitBy, withPlaces } from '../standings.ts';
import { entrantAt, type Tournament } from '../state.ts';
import type { Row } from './exports.ts';
import type { SeasonRow, SeasonView } from './types.ts';
import { ordinal } from './wording.ts';

type Tally = {
  -readonly [Key in Exclude<keyof SeasonRow, 'place' | 'places'>]: SeasonRow[Key];
} & {
  readonly places: (number | null)[];
};

/** Both members of a pair get its points. An unfinished tournament counts for nothing. */
export function seasonTable(
  tournaments: readonly Tournament[],
  worth: SeasonPoints = USUAL_SEASON_POINTS,
): SeasonRow[] {
  const seasons = new Map<PlayerId, Tally>();
  for (const [index, state] of tournaments.entries()) {
    const places = state.finish?.places.filter(({ entrant }) => turnedUp(state, entrant)) ?? [];
    for (const { entrant: id, place } of places) {
      const entrant = entrantAt(state, id);
      const beaten = places.length - 1 - places.findLastIndex((other) => other.place === place);
      const points = worth.playing + worth.beaten * beaten + (worth.places[place - 1] ?? 0);
      for (const { id: player, name } of playersOf(entrant).map((one) => personOf(state, one))) {
        const blank = { player, name, points: 0, played: 0, titles: 0 };
        const season = seasons.get(player) ?? { ...blank, places: tournaments.map(() => null) };
        season.points += entrant.status === 'disqualified' ? 0 : points;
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

/** The table as any standings are shown. */
export function seasonView(
  { id, name, points }: Season,
  events: readonly Tournament[],
): SeasonView {
  const rows = seasonTable(events, points).map((row) => ({
    ...{ entrant: -row.player, name: row.name, place: row.place, played: row.played },
    ...{
      won: row.titles,
      drawn: 0,
      lost: 0,
      byes: 0,
      values: [row.points, row.played, row.titles],
    },
    ...{ withdrawn: false, disqualified: false, qualified: false, playOff: null },
  }));
  const ahead = events.flatMap((event) => (event.finish ? [] : (nextNightOf(event) ?? [])));
  return {
    id,
    name,
    columns: [
      { key: 'season-points', name: 'Points', meaning: pointsWords(points) },
      { key: 'nights', name: 'Nights', meaning: 'How many they have played in' },
      { key: 'titles', name: 'Titles', meaning: 'How many they have won, which breaks a tie' },
    ],
    table: { group: 0, name: `Season: ${name}`, through: 0, tie: null, hasByes: false, rows },
    next: ahead.sort()[0] ?? null,
  };
}

function pointsWords({ playing, beaten, places }: SeasonPoints): string {
  return joinWords([
    ...places.map((points, index) => `${points} for ${ordinal(index + 1)}`),
    `${playing} for playing`,
    ...(beaten > 0 ? [`${beaten} for each entrant who finished lower`] : []),
  ]);
}

/** They finished a game, or were there to take a walkover. */
function turnedUp(state: Tournament, id: EntrantId): boolean {
  return (state.history.get(id) ?? []).some((match) => {
    const { games = [], outcome } = state.results[match] ?? {};
    const threw = games.some(({ scores }) => scores.some(({ entrant }) => entrant === id));
    return threw || (outcome?.ending === 'walkover' && outcome.winners.includes(id));
  });
}

/** Weekly events share a name, so each has its date beside it. */
export function eventName(event: Tournament): string {
  const [{ name }, night] = [event.settings, nextNightOf(event)];
  return night === null ? name : `${name} ${night}`;
}

/** `names` are those of the tournaments, for the header. */
export function seasonRows(table: readonly SeasonRow[], names: readonly string[]): Row[] {
  return [
    ['Place', 'Name', 'Points', 'Played', 'Titles', ...names],
    ...table.map((row) => [row.place, row.name, row.points, row.played, row.titles, ...row.places]),
  ];
}
