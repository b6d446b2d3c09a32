// The draw, the standings and the other lists, a page at a time.
import type { ListKind, ListPage, ListRow } from '../../../../api/entrant-view.ts';
import { plural } from '../../../../core/game/words.ts';
import type { MatchId } from '../../../../core/tournament/events.ts';
import { isRanked } from '../../../../core/tournament/links.ts';
import type { Night } from '../../../../core/tournament/nights.ts';
import { matchAt } from '../../../../core/tournament/state.ts';
import type {
  ColumnView,
  RoundSummary,
  SeasonView,
  StandingView,
  TournamentView,
} from '../../../../core/tournament/views/types.ts';
import { lineOf } from './match-line.ts';
import type { Standing, Survey } from './survey.ts';

/** A page of either is under 3 kB, which leaves room for the phone's other views. */
const ROWS_A_PAGE = 20;
const SIDES_A_PAGE = 16;

type Content = Partial<Omit<ListPage, 'page' | 'sections'>>;

interface Section {
  readonly name: string;
  readonly night?: Night;
  readonly pages: number;
  readonly content: (page: number) => Content;
}

const SECTIONS: Record<ListKind, (survey: Survey, season: SeasonView | null) => Section[]> = {
  entrants: ({ view }) => [
    ofRows('Who is playing', view.entrants, ({ id, label, status }) => ({
      entrant: id,
      name: label,
      place: null,
      figure: null,
      note: status === 'expected' ? 'not checked in' : '',
    })),
  ],
  queue: (survey) => [
    ofMatches(
      survey,
      'Up next',
      survey.view.upNext.map(({ id }) => id),
    ),
  ],
  matches: (survey) =>
    [...Map.groupBy(survey.view.rounds, ({ heading }) => heading)].map(([name, rounds]) => ({
      ...ofMatches(
        survey,
        name,
        rounds.flatMap((round) => matchesWorthListing(survey, round)),
      ),
      night: rounds[0]?.week?.night,
    })),
  standings: ({ view }, season) => [
    ...view.standings.map(({ name, rows, tie, through }) =>
      ofRows(name, rows, (row) => standingRow(row, view.columns), {
        column: view.columns[0]?.name ?? null,
        note: tie ?? throughWords(through),
      }),
    ),
    ofRows(season?.table.name ?? '', season?.table.rows ?? [], (row) => standingRow(row, []), {
      column: season?.columns[0]?.name ?? null,
    }),
  ],
  places: ({ view }) => [
    ofRows('Final places', view.places, ({ entrant, name, place, disqualified }) => ({
      entrant,
      name,
      place,
      figure: null,
      note: disqualified ? 'disqualified' : '',
    })),
  ],
};

/** Returns a function that cuts pages. Past the end is the last, and -1 is where play is now. */
export function pagesOf(
  survey: Survey,
  list: ListKind,
  season: SeasonView | null,
): (wanted: number) => ListPage {
  const sections = SECTIONS[list](survey, season).filter(({ pages }) => pages > 0);
  const outline = sections.map(({ name, night, pages }) => ({ name, night, pages }));
  const startOf = (index: number): number =>
    sections.slice(0, index).reduce((total, { pages }) => total + pages, 0);
  const { heading } = currentRound(survey.view) ?? {};
  const now = list === 'matches' ? startOf(sections.findIndex(({ name }) => name === heading)) : 0;
  const last = Math.max(0, startOf(sections.length) - 1);

  return (wanted) => {
    const page = wanted < 0 ? now : Math.min(wanted, last);
    const blank = { page, sections: outline, note: null, column: null, rows: [], matches: [] };
    let within = page;
    for (const { pages, content } of sections) {
      if (within < pages) return { ...blank, ...content(within) };
      within -= pages;
    }
    return blank;
  };
}

/** The earliest that is unfinished. A league's past weeks are passed over. */
export function currentRound({ rounds, league }: TournamentView): RoundSummary | undefined {
  const open = rounds.filter(({ decided, total }) => decided < total);
  return open.find(({ week }) => !week || !league || week.night >= league.today) ?? open[0];
}

export function standingsPageOf({ standings }: TournamentView, { group, row }: Standing): number {
  const before = standings.slice(0, standings.indexOf(group));
  const pages = before.reduce((total, { rows }) => total + Math.ceil(rows.length / ROWS_A_PAGE), 0);
  return pages + Math.floor(group.rows.indexOf(row) / ROWS_A_PAGE);
}

function ofRows<Item>(
  name: string,
  items: readonly Item[],
  rowOf: (item: Item) => ListRow,
  rest: Content = {},
): Section {
  return paged(name, items, ROWS_A_PAGE, (some) => ({ ...rest, rows: some.map(rowOf) }));
}

function ofMatches(survey: Survey, name: string, ids: readonly MatchId[]): Section {
  const matches = ids.map((id) => matchAt(survey.state, id));
  const sides = matches.reduce((most, { slots }) => Math.max(most, slots.length), 2);
  return paged(name, matches, Math.max(1, Math.floor(SIDES_A_PAGE / sides)), (some) => ({
    matches: some.map((match) => lineOf(survey.viewOf(match))),
  }));
}

function paged<Item>(
  name: string,
  items: readonly Item[],
  size: number,
  contentOf: (items: readonly Item[]) => Content,
): Section {
  return {
    name,
    pages: Math.ceil(items.length / size),
    content: (page) => contentOf(items.slice(page * size, (page + 1) * size)),
  };
}

/** A Swiss bye is worth a point. One in a bracket is no match at all. */
function matchesWorthListing({ state }: Survey, { id }: RoundSummary): readonly MatchId[] {
  const progress = state.rounds.get(id);
  if (!progress || isRanked(progress.round)) return progress?.matches ?? [];
  return progress.matches.filter((match) => state.results[match]?.outcome?.ending !== 'bye');
}

function standingRow(row: StandingView, columns: readonly ColumnView[]): ListRow {
  const { entrant, name, place, values, won, drawn, lost, byes } = row;
  const goes = values[columns.findIndex(({ key }) => key === 'goes')];
  const record = [
    won > 0 && `won ${won}`,
    drawn > 0 && `drew ${drawn}`,
    lost > 0 && `lost ${lost}`,
    byes > 0 && plural(byes, 'bye'),
  ];
  const notes = [
    ...(columns[0]?.key === 'points' ? record : []),
    goes && plural(goes, 'go', 'goes'),
    row.playOff,
    row.qualified && 'through',
    row.disqualified ? 'disqualified' : row.withdrawn && 'withdrawn',
  ];
  return {
    entrant,
    name,
    place,
    figure: values[0] ?? null,
    note: notes.filter(Boolean).join(', '),
  };
}

function throughWords(through: number): string | null {
  if (through === 0) return null;
  return through === 1 ? 'The winner goes through.' : `The top ${through} go through.`;
}
