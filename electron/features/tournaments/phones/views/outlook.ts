// What one entrant's phone says: their next match, what they wait for, or where they finished.
import type { Outlook } from '../../../../api/entrant-view.ts';
import { plural } from '../../../../core/game/words.ts';
import { latestSwissRound } from '../../../../core/tournament/draw/swiss.ts';
import type { EntrantId } from '../../../../core/tournament/events.ts';
import { takesGoes } from '../../../../core/tournament/goes.ts';
import { labelOf } from '../../../../core/tournament/labels.ts';
import { isRanked } from '../../../../core/tournament/links.ts';
import {
  entrantAt,
  isDecided,
  matchAt,
  type Match,
  type Tournament,
} from '../../../../core/tournament/state.ts';
import { ordinal, roundName } from '../../../../core/tournament/views/wording.ts';
import { standingsPageOf } from './lists.ts';
import { lineOf } from './match-line.ts';
import { nextMatchNews, type News } from './next-match.ts';
import type { Standing, Survey } from './survey.ts';

const CHECK_IN: News = {
  kind: 'waiting',
  headline: 'Check in at the desk',
  details: ['Only those who have checked in are drawn.'],
};
const ENTERED: News = {
  kind: 'entered',
  headline: 'You are entered',
  details: ['Where you play shows here as soon as play begins.'],
};

/** Null if they are not in the tournament. */
export function outlookOf(survey: Survey, entrant: EntrantId): Outlook | null {
  const { state } = survey;
  if (!state.entrants.has(entrant)) return null;
  const last = lastMatchOf(state, entrant);
  const standing = survey.standingOf(entrant);
  return {
    name: labelOf(state, entrant).text,
    night: null,
    table: null,
    place: null,
    ...newsOf(survey, entrant, last),
    standing: standing
      ? { words: standingWords(survey, standing), page: standingsPageOf(survey.view, standing) }
      : null,
    last: last && !isBye(state, last) ? lineOf(survey.viewOf(last)) : null,
  };
}

function newsOf(survey: Survey, entrant: EntrantId, last: Match | undefined): News {
  const { state } = survey;
  const { status } = entrantAt(state, entrant);
  if (status === 'disqualified') return out('You have been disqualified', 'Ask at the desk.');
  if (state.finish) return placeNews(survey, entrant, last);
  if (status === 'withdrawn') return out('You have withdrawn', 'To come back, ask at the desk.');
  if (status === 'expected') return CHECK_IN;
  if (!state.start) return ENTERED;

  const next = survey.nextMatchOf(entrant);
  const bye = last && isBye(state, last) ? `You have a bye in ${roundOf(state, last)}` : null;
  if (next) {
    const news = nextMatchNews(survey, entrant, next);
    if (!bye || !last || isRanked(last.round)) return news;
    return news.kind === 'waiting' && survey.viewOf(next.match).status === 'waiting'
      ? { ...news, kind: 'bye', headline: bye }
      : { ...news, details: [...news.details, `${bye}.`] };
  }
  if (takesGoes(state)) {
    const details = ['Ask at the bar. Your best score counts.'];
    return { kind: 'entered', headline: last ? 'Have another go' : 'Have a go', details };
  }
  const standing = survey.standingOf(entrant);
  const left = standing ? matchesLeft(state, standing.group.group) : 0;
  if (left === 0) return placeNews(survey, entrant, last);

  const [one, many] =
    last?.slots.length === 1 ? ['go is', 'goes are'] : ['match is', 'matches are'];
  const toGo = `${plural(left, one, many)} still to be played`;
  const round = latestSwissRound(state);
  const isLastRound = round >= state.start.swissRounds;
  const then = isLastRound ? 'Then the places are known.' : `Then round ${round + 1} is drawn.`;
  if (bye && last?.round.number === round) {
    return { kind: 'bye', headline: bye, details: ['It counts as a win.', `${toGo}. ${then}`] };
  }
  if (!isLastRound) {
    const headline = `Waiting for round ${round} to end`;
    return { kind: 'waiting', headline, details: [`${toGo}. ${then}`] };
  }
  const inGroups = state.settings.format.kind === 'groups';
  const wait = inGroups ? `${toGo} in your group, to settle who goes through.` : `${toGo}. ${then}`;
  const headline = `Waiting for ${inGroups ? 'your group' : 'the others'} to finish`;
  return { kind: 'waiting', headline, details: [standing?.group.tie ?? wait] };
}

/** For someone who has nothing left to play, or to wait for. */
function placeNews(survey: Survey, entrant: EntrantId, last: Match | undefined): News {
  const { state, view } = survey;
  const place = survey.placeOf(entrant);
  if (place === undefined) return out('The tournament is over', 'You were not in the draw.');
  const wonLast = last && state.results[last.id]?.outcome?.winners.includes(entrant);
  if (state.finish ? state.finish.champion === entrant : place === 1 && wonLast) {
    return { kind: 'won', headline: 'You have won!', details: [`First of ${view.field}.`], place };
  }
  const finished = `You finished ${ordinal(place)} of ${view.field}`;
  if (state.finish || (wonLast && !isRanked(last.round))) {
    const others = view.places.filter((one) => one.place === place).length - 1;
    const details = [
      ...(others > 0 ? [`You share that place with ${plural(others, 'other')}.`] : []),
      ...(view.champion ? [`The champion is ${view.champion.name}.`] : []),
    ];
    return { kind: 'placed', headline: finished, details, place };
  }
  // Those who go out of heats or groups are ranked against those who go out of the others.
  const rivals = !last || isRanked(last.round) ? 'groups' : 'heats';
  const isOpen = state.rounds
    .values()
    .some(
      ({ round, open }) =>
        open > 0 &&
        (rivals === 'groups'
          ? isRanked(round)
          : round.section === 'heats' && round.wave <= (last?.round.wave ?? 0)),
    );
  if (!isOpen) return { ...out('You are out', `${finished}.`), place };
  return out('You are out', `Your place is known once the other ${rivals} have finished.`);
}

function out(headline: string, detail: string): News {
  return { kind: 'out', headline, details: [detail] };
}

function lastMatchOf(state: Tournament, entrant: EntrantId): Match | undefined {
  const isOver = (id: number): boolean =>
    (isDecided(state, id) && state.results[id]?.entrants.includes(entrant)) ?? false;
  return (state.history.get(entrant) ?? [])
    .filter(isOver)
    .map((id) => matchAt(state, id))
    .sort((a, b) => a.round.wave - b.round.wave)
    .at(-1);
}

function isBye(state: Tournament, { id }: Match): boolean {
  return state.results[id]?.outcome?.ending === 'bye';
}

/** "round 1", or "the quarter-finals". */
function roundOf(state: Tournament, { round }: Match): string {
  const name = roundName(state, round).toLowerCase();
  return /^round \d/.test(name) ? name : `the ${name}`;
}

function matchesLeft(state: Tournament, group: number): number {
  return state.rounds
    .values()
    .filter(({ round }) => isRanked(round) && round.group === group)
    .reduce((total, { open }) => total + open, 0);
}

function standingWords({ view }: Survey, { group, row }: Standing): string | null {
  const [column] = view.columns;
  const [figure = null] = row.values;
  if (!column || figure === null || (column.key === 'points' && row.played + row.byes === 0)) {
    return view.standings.length > 1 ? `In ${group.name}` : null;
  }
  const among = view.standings.length > 1 ? `in ${group.name}` : `of ${group.rows.length}`;
  const worth =
    column.key === 'points'
      ? plural(figure, 'point')
      : `${column.key === 'best' ? 'a best' : 'a total'} of ${figure}`;
  return `${ordinal(row.place)} ${among}, with ${worth}`;
}
