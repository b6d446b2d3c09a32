// What a tournament's TV shows in turn.
import type { DrawTable, DrawView } from '../../../electron/api/tournament-view.ts';
import { listSection } from '../../tv/sections.ts';
import { lastPlayedAt } from '../show/last-played.ts';
import { nightWords } from '../words.ts';
import { bracketSections, cardSection, heatSections } from './match-sections.ts';
import type { DrawSection, Scene } from './scene.ts';
import { standingsSection } from './standings-section.ts';

/** So few tables stay in sight with the draw. More take turns with it. */
const TABLES_IN_SIGHT = 3;
const NIGHTS_AHEAD = 2;
const ON_A_PAGE = { tables: 9, names: 64 };

export function tablesInSight(draw: DrawView): DrawTable[] {
  const open = draw.phase === 'playing' ? draw.tables.filter((table) => table.open) : [];
  const hasNews = open.some(
    ({ id, match, boxDown }) => match !== null || boxDown || lastPlayedAt(draw, id),
  );
  if (!hasNews) return [];
  const shown = open.length <= TABLES_IN_SIGHT ? open : open.filter(({ match }) => match);
  return shown.length <= TABLES_IN_SIGHT ? shown : [];
}

export function tableSection(tables: readonly DrawTable[]): DrawSection {
  const name = `tables ${tables.map(({ match }) => match?.id).join()}`;
  return listSection(name, tables, ON_A_PAGE.tables, (page) => ({ kind: 'tables', tables: page }));
}

/** Players look for their table more often than for the draw, so these get every other turn. */
export function leadSections(draw: DrawView): DrawSection[] {
  if (draw.phase === 'finished') return [{ key: 'champion', pages: () => [{ kind: 'champion' }] }];
  if (draw.phase === 'entries') {
    const all = draw.entrants.map(({ label }) => label);
    const pageOf = (names: string[]): Scene => ({ kind: 'names', title: 'Who is playing', names });
    return [listSection('names', all, ON_A_PAGE.names, pageOf)];
  }
  return tablesInSight(draw).length > 0
    ? []
    : [tableSection(draw.tables.filter(({ match }) => match))];
}

/** The parts of the draw that are being played, or at the finish the part that decided it. */
export function drawSections(draw: DrawView): DrawSection[] {
  const brackets = bracketSections(draw);
  const groupsAreOn = draw.rounds.some(
    (round) => ['league', 'play-off'].includes(round.section) && round.decided < round.total,
  );
  const hasRows = draw.standings.some(({ rows }) => rows.length > 0);
  const showsStandings = hasRows && (groupsAreOn || brackets.length === 0);
  return [
    ...(showsStandings ? [standingsSection(draw.standings, draw.columns)] : []),
    ...heatSections(draw),
    ...brackets,
    ...fixtureSections(draw),
    ...seasonSections(draw),
  ];
}

function fixtureSections({ league }: DrawView): DrawSection[] {
  if (!league) return [];
  return league.fixtures
    .slice(0, NIGHTS_AHEAD)
    .map(({ night, matches }) => cardSection(`Fixtures: ${nightWords(night, league)}`, matches));
}

function seasonSections({ season }: DrawView): DrawSection[] {
  if (!season || season.table.rows.length === 0) return [];
  return [standingsSection([season.table], season.columns, season.table.name)];
}
