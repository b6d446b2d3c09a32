// When, where and against whom an entrant plays next.
import type { Outlook } from '../../../../api/entrant-view.ts';
import { joinWords, plural } from '../../../../core/game/words.ts';
import { matchSeconds } from '../../../../core/tournament/estimate.ts';
import type { EntrantId } from '../../../../core/tournament/events.ts';
import { isOnTonight, todayOf } from '../../../../core/tournament/fixtures.ts';
import { matchAt } from '../../../../core/tournament/state.ts';
import type { MatchView, SideView } from '../../../../core/tournament/views/types.ts';
import { ordinal } from '../../../../core/tournament/views/wording.ts';
import { gameTitle } from './match-line.ts';
import type { NextMatch, Survey } from './survey.ts';

export type News = Pick<Outlook, 'kind' | 'headline' | 'details'> &
  Partial<Pick<Outlook, 'table' | 'place' | 'night'>>;

const MOST_NAMED = 5;
const ROUNDED_TO_MINUTES = 5;

export function nextMatchNews(survey: Survey, entrant: EntrantId, next: NextMatch): News {
  const match = survey.viewOf(next.match);
  const title = match.games.length > 0 ? gameTitle(match) : match.round;
  const details = [`${title}${against(match, entrant)}.`, ...games(match, entrant)];
  const table = survey.view.tables.findIndex((one) => one.match?.id === match.id);
  const seat = match.toThrow.findIndex((one) => one.entrant === entrant);

  if (match.status !== 'waiting' && seat < 0) {
    const others = joinWords(match.toThrow.slice(0, MOST_NAMED).map(({ name }) => name));
    const headline = 'Waiting for the others to throw';
    return { kind: 'waiting', headline, details: [`${gameTitle(match)}: ${others}.`] };
  }
  if (table >= 0) {
    const begun = match.status === 'playing';
    const knowsOrder = survey.state.settings.rules.firstPlayer === 'as-listed';
    if (!begun && knowsOrder && match.toThrow.length > 1) {
      details.push(`You throw ${['first', 'second'][seat] ?? ordinal(seat + 1)}.`);
    }
    const headline = `${begun ? 'You are playing at' : 'Go to'} ${match.tableName ?? ''}`;
    return { kind: 'called', headline, details, table };
  }
  if (match.status === 'waiting') {
    const headline = `Waiting for your ${match.duel ? 'opponent' : 'opponents'}`;
    return { kind: 'waiting', headline, details: [...details, ...feeders(survey, match)] };
  }
  if (!isOnTonight(survey.state, match.id)) return fixtureNews(survey, match, details);
  if (next.ahead === null) {
    details.push('The organiser will release it.');
    return { kind: 'waiting', headline: 'Your match is on hold', details };
  }
  const before =
    match.sides.length === 1
      ? plural(next.ahead, 'go', 'goes')
      : plural(next.ahead, 'match', 'matches');
  const headline = next.ahead === 0 ? 'You are next' : `${before} before yours`;
  return { kind: 'queued', headline, details: [...details, when(survey, next, next.ahead)] };
}

function fixtureNews({ state }: Survey, { fixture }: MatchView, details: string[]): News {
  const [night = null, today] = [fixture?.night, todayOf(state)];
  if (night === null || night < today) {
    details.push('Arrange one with the organiser.');
    return { kind: 'waiting', headline: 'Your match needs a new date', details };
  }
  if (night > today) return { kind: 'queued', headline: 'You play next on', night, details };
  details.push('The table shows here once the night has been started.');
  return { kind: 'queued', headline: 'You play tonight', details };
}

function against({ sides, duel }: MatchView, entrant: EntrantId): string {
  const others = sides.filter(
    (side) => side.entrant !== entrant && side.result !== 'absent' && !isBye(side),
  );
  if (others.length === 0) return '';
  if (others.length > MOST_NAMED) return `, with ${others.length} others`;
  const names = others.map(({ entrant: known, name }) =>
    known === null ? `the ${name.replace(/^./, (letter) => letter.toLowerCase())}` : name,
  );
  return `, ${duel ? 'against' : 'with'} ${joinWords(names)}`;
}

function isBye({ entrant, name }: SideView): boolean {
  return entrant === null && name === 'Bye';
}

function games({ bestOf, sides }: MatchView, entrant: EntrantId): string[] {
  if (bestOf === 1) return [];
  const [won = 0, lost = 0] = [true, false].map(
    (own) => sides.find((side) => (side.entrant === entrant) === own)?.score ?? 0,
  );
  const tally = won + lost === 0 ? '' : `: you have won ${won} and lost ${lost}`;
  return [`Best of ${bestOf}${tally}.`];
}

/** "Match 3 is Ann v Bob, at Table 2." */
function feeders(survey: Survey, { sides, duel }: MatchView): string[] {
  return sides.flatMap(({ entrant, from, name }) => {
    if (!duel || entrant !== null || from === null || name === 'Bye') return [];
    const feeder = survey.viewOf(matchAt(survey.state, from));
    if (!feeder.duel || feeder.status === 'waiting') return [];
    const where = feeder.tableName ? `, at ${feeder.tableName}` : '';
    return `Match ${feeder.number} is ${feeder.sides.map((side) => side.name).join(' v ')}${where}.`;
  });
}

function when(survey: Survey, { match }: NextMatch, ahead: number): string {
  const { settings, paused, tables } = survey.view;
  const working = tables.filter(({ open, boxDown }) => open && !boxDown).length;
  if (paused) return 'The organiser has paused the queue.';
  if (working === 0) return 'No table is open just now.';
  const reserved = tables.find(({ id }) => id === survey.viewOf(match).table);
  if (reserved) return `At ${reserved.name}, as soon as it is free.`;
  if (ahead === 0) return 'At the first table that is free.';
  const each = matchSeconds(settings, { round: match.round, entrantsEach: match.slots.length });
  const steps = Math.ceil((((ahead + 1) / working) * each) / 60 / ROUNDED_TO_MINUTES);
  return `In about ${steps * ROUNDED_TO_MINUTES} minutes. The table shows here when you are called.`;
}
