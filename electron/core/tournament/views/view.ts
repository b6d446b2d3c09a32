import { nameKey, plainNameOf } from '../../game/players.ts';
import { fieldOf, obstacleOf } from '../draw/start.ts';
import type { EntrantId, MatchId, Section } from '../events.ts';
import { isBetweenNights } from '../fixtures.ts';
import { goesOf, isBoard, priceOf } from '../goes.ts';
import { labelOf } from '../labels.ts';
import { bracketRounds, entrantsOf, groupPool, linksOf, type Links } from '../links.ts';
import { matchRecordOf } from '../match-record.ts';
import { matchOn, queueOf } from '../queue.ts';
import type { Format } from '../settings.ts';
import { criteriaOf, hasStandings, standingsOf, withPlaces } from '../standings.ts';
import {
  entrantAt,
  hasPlayed,
  hasWithdrawn,
  isDecided,
  matchAt,
  roundsInOrder,
  type Match,
  type RoundProgress,
  type Tournament,
} from '../state.ts';
import { phaseOf } from '../summary.ts';
import { COLUMNS } from './columns.ts';
import { leagueView } from './league-view.ts';
import { matchView, named } from './match-view.ts';
import { playOffNotes, tieWords } from './play-off-words.ts';
import type {
  BestScoreView,
  BracketView,
  ColumnView,
  EntrantView,
  MatchView,
  RoundSummary,
  RoundView,
  StandingsView,
  TournamentView,
} from './types.ts';
import { groupName, roundName } from './wording.ts';

/** How many matches are shown as up next, and how far down the queue they are looked for. */
const UP_NEXT = { shown: 32, searched: 1024 };

const BRACKETS: { kind: BracketView['kind']; name: string; sections: Section[] }[] = [
  { kind: 'heats', name: 'Heats', sections: ['heats'] },
  { kind: 'winners', name: "Winners' bracket", sections: ['winners'] },
  { kind: 'losers', name: "Losers' bracket", sections: ['losers'] },
  { kind: 'finals', name: 'Grand final', sections: ['grand-final', 'decider'] },
  { kind: 'third-place', name: 'Third place', sections: ['third-place'] },
];

export function viewOf(state: Tournament): TournamentView {
  const { settings, start, finish } = state;
  const links = linksOf(state);
  const view = (match: Match): MatchView => matchView(state, links, match);
  const ranked = hasStandings(settings.format);
  const held = [...state.overrides].filter(([, { kind }]) => kind === 'held');
  const champion = finish?.champion ?? null;
  return {
    settings,
    phase: phaseOf(state),
    paused: state.paused,
    entrants: entrantViews(state),
    field: (start ? state.groups.flat() : fieldOf(state)).length,
    obstacle: start ? null : obstacleOf(state),
    tables: (isBetweenNights(state) ? [] : [...state.tables.values()]).map((table) => {
      const match = matchOn(state, table.id);
      return { ...table, match: match === null ? null : view(matchAt(state, match)) };
    }),
    lastPlayed: [...state.lastAt].flatMap(([table, id]) =>
      isDecided(state, id) ? { table, match: view(matchAt(state, id)) } : [],
    ),
    upNext: upNext(state).map(view),
    held: held.map(([id]) => view(matchAt(state, id))),
    brackets: bracketViews(state, links),
    columns: ranked ? columnsOf(settings.format) : [],
    standings: ranked ? state.groups.map((_, group) => standingsView(state, group)) : [],
    rounds: roundsInOrder(state).map((progress) => roundSummary(state, progress)),
    swissRounds: start?.swissRounds ?? 0,
    places: (finish?.places ?? []).map(({ entrant, place }) => ({
      ...named(state, entrant),
      place,
      people: labelOf(state, entrant).people.map(({ name }) => name),
      disqualified: entrantAt(state, entrant).status === 'disqualified',
    })),
    champion: champion === null ? null : named(state, champion),
    board: boardView(state, view),
    league: leagueView(state, view),
  };
}

/** The matches of the rounds with these ids, or of all. A large round robin has very many. */
export function scheduleOf(state: Tournament, ids?: readonly string[]): RoundView[] {
  const links = linksOf(state);
  return roundsInOrder(state)
    .filter(({ round }) => ids?.includes(round.id) ?? true)
    .map((progress) => roundView(state, links, progress));
}

/** Null if it is no longer in the draw. */
export function matchOf(state: Tournament, id: MatchId): MatchView | null {
  const match = state.matches[id];
  return match ? matchView(state, linksOf(state), match) : null;
}

function columnsOf(format: Format): ColumnView[] {
  const columns = criteriaOf(format).map((key): ColumnView => ({ key, ...COLUMNS[key] }));
  if (format.kind === 'best-score') {
    return [...columns, { key: 'goes', name: 'Goes', meaning: 'How many they have had' }];
  }
  if (format.kind !== 'league') return columns;
  const { win, draw, loss } = format.points;
  const meaning = `${win} for a win, ${draw} for a draw and ${loss} for a loss`;
  return columns.map((column) => (column.key === 'points' ? { ...column, meaning } : column));
}

function boardView(state: Tournament, view: (match: Match) => MatchView): BestScoreView | null {
  const { format } = state.settings;
  if (format.kind !== 'best-score' || !state.start) return null;
  const goes = goesOf(state);
  const latest = goes.find(({ id }) => id === state.latestMatch);
  return {
    closed: state.closed,
    goes: goes.length,
    waiting: goes.filter(({ id }) => !isDecided(state, id)).length,
    raised: format.price?.amount ? priceOf(goes.length, format.price) : null,
    latest: latest ? view(latest) : null,
  };
}

function entrantViews(state: Tournament): EntrantView[] {
  const entrants = [...state.entrants.values()];
  const everyone = entrants.flatMap(({ id }) => labelOf(state, id).people.map(plainNameOf));
  const byName = Map.groupBy(everyone, nameKey);
  const drawn = new Set(state.groups.flat());
  return entrants.map((entrant) => {
    const { id, seed, status } = entrant;
    const { text: label, people } = labelOf(state, id);
    const names = people.map(plainNameOf);
    return {
      id,
      name: names[0] ?? '',
      partner: names[1] ?? null,
      people,
      seed,
      status,
      label,
      namesake: names.some((name) => byName.get(nameKey(name))?.length !== 1),
      drawn: drawn.has(id),
      hasPlayed: hasPlayed(state, id),
    };
  });
}

function upNext(state: Tournament): Match[] {
  const listed = new Set<EntrantId>();
  const matches: Match[] = [];
  for (const match of queueOf(state).take(UP_NEXT.searched)) {
    const entrants = entrantsOf(state, match);
    if (entrants.some((entrant) => listed.has(entrant))) continue;
    for (const entrant of entrants) listed.add(entrant);
    if (matches.push(match) === UP_NEXT.shown) break;
  }
  return matches;
}

function bracketViews(state: Tournament, links: Links): BracketView[] {
  const rounds = bracketRounds(state);
  const double = rounds.some(({ round }) => round.section === 'grand-final');
  return BRACKETS.map(({ kind, name, sections }) => ({
    kind,
    name: kind === 'winners' && !double ? 'Knockout' : name,
    rounds: rounds
      .filter(({ round }) => sections.includes(round.section))
      .map((progress) => roundView(state, links, progress)),
  })).filter((bracket) => bracket.rounds.length > 0);
}

function roundSummary(state: Tournament, { round, matches, open }: RoundProgress): RoundSummary {
  const { id, section, group } = round;
  const name = roundName(state, round);
  const inGroups = section === 'league' && state.settings.format.kind === 'groups';
  const heading = inGroups ? `Groups, round ${round.number}` : name;
  const total = matches.length;
  const night = section === 'league' && state.weeks.get(round.number);
  const week = night && { week: { number: round.number, night } };
  return { id, name, heading, section, group, total, decided: total - open, ...week };
}

function roundView(state: Tournament, links: Links, progress: RoundProgress): RoundView {
  const summary = roundSummary(state, progress);
  const matches = progress.matches.map((id) =>
    matchView(state, links, matchAt(state, id), summary.name),
  );
  // Preliminary matches were drawn as people arrived, not from the top down.
  if (progress.round.number < 1)
    matches.sort((a, b) => (a.winnersTo[0] ?? 0) - (b.winnersTo[0] ?? 0));
  return { ...summary, matches };
}

function standingsView(state: Tournament, group: number): StandingsView {
  const inGroups = state.settings.format.kind === 'groups';
  const through = state.qualified.get(groupPool(group)) ?? [];
  const notes = playOffNotes(state, group);
  const rows = withPlaces(standingsOf(state, group)).map(({ entrant, place, values }) => {
    const { played, won, drawn, lost, byes, scoreCount } = matchRecordOf(state, entrant);
    return {
      entrant,
      name: labelOf(state, entrant).text,
      place,
      played,
      won,
      drawn,
      lost,
      byes,
      values: isBoard(state) ? [...values, scoreCount] : values,
      withdrawn: hasWithdrawn(state, entrant),
      disqualified: entrantAt(state, entrant).status === 'disqualified',
      qualified: through.includes(entrant),
      playOff: notes.get(entrant) ?? null,
    };
  });
  return {
    group,
    name: inGroups ? groupName(group) : isBoard(state) ? 'Best scores' : 'Standings',
    through: inGroups ? (state.start?.through ?? 0) : 0,
    tie: tieWords(state, group),
    hasByes: state.settings.format.kind === 'swiss',
    rows,
  };
}
