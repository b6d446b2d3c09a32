import type { Random } from '../../game/dice.ts';
import { Refusal } from '../../game/refusal.ts';
import { checkPartner } from '../entries.ts';
import type { Entrant, EntrantId, Start } from '../events.ts';
import { todayOf } from '../fixtures.ts';
import { emit, emitDraw } from '../fold.ts';
import { goesOf, isBoard } from '../goes.ts';
import { listNames } from '../labels.ts';
import { groupPool, hasPlay } from '../links.ts';
import { makeSettings, type Format, type Settings } from '../settings.ts';
import { splitBy } from '../standings.ts';
import { entrantAt, type TournamentDraft, type Tournament } from '../state.ts';
import { drawHeats } from './heats.ts';
import { drawKnockout } from './knockout.ts';
import { drawRoundRobin, LEADERBOARD, roundRobinRounds } from './league.ts';
import { deal, placesFrom, shuffle, splitOf } from './pools.ts';
import { drawWeeks, weeksOf } from './weeks.ts';

const MOST_NAMED = 4;

/** After the start only the name can change, with a league's points, a board's price or an event's date. */
export function configure(draft: TournamentDraft, input: Settings): void {
  const settings = makeSettings(input);
  if (draft.start && fixedPartOf(settings) !== fixedPartOf(draft.settings)) {
    throw new Refusal('The draw has been made. Undo the start to change the format or the rules.');
  }
  emit(draft, { type: 'configured', settings });
}

/** Parsing fills in the same defaults on both sides, and puts their keys in the same order. */
function fixedPartOf(input: Settings): string {
  const { format, night, ...settings } = makeSettings(input);
  const first = format.kind === 'league' ? night : null;
  return JSON.stringify([
    { ...settings, name: null },
    { ...format, points: null, price: null },
    first,
  ]);
}

export function start(draft: TournamentDraft, random: Random): void {
  if (draft.start) throw new Refusal('The tournament has already started.');
  const plan = planOf(draft);
  const field = seed(draft.settings, fieldOf(draft), random);
  const { format } = draft.settings;
  emit(draft, { type: 'started', start: { ...plan, night: todayOf(draft) } });
  const groups =
    format.kind === 'groups' ? deal(field, splitOf(format, field.length).pools) : [field];
  for (const [group, entrants] of groups.entries())
    emit(draft, { type: 'placed', group, entrants });

  switch (format.kind) {
    case 'single-elimination':
    case 'double-elimination':
      drawKnockout(draft, format, field);
      break;
    case 'round-robin':
      drawRoundRobin(draft, 0, format.bestOf);
      break;
    case 'groups': {
      for (const group of groups.keys()) drawRoundRobin(draft, group, format.bestOf);
      const pools = groups.map((_, group) => groupPool(group));
      drawKnockout(draft, format.knockout, placesFrom(pools, plan.through));
      break;
    }
    case 'heats':
      drawHeats(draft, format, field, random);
      break;
    case 'leaderboard':
      emitDraw(
        draft,
        LEADERBOARD,
        field.map((entrant) => [entrant]),
      );
      break;
    case 'league':
      drawWeeks(draft, format);
      break;
    case 'best-score':
      // Each go is drawn when it is paid for.
      break;
    case 'swiss':
      // Each round is paired when the one before it ends.
      break;
  }
}

/** Why the start would be refused, if it would. */
export function obstacleOf(state: Tournament): string | null {
  try {
    planOf(state);
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

function planOf(state: Tournament): Start {
  const { checkIn, pairs, format } = state.settings;
  const field = fieldOf(state).map(({ id }) => id);
  if (field.length < 2 && format.kind !== 'best-score') {
    throw new Refusal(
      `At least 2 must have ${checkIn ? 'checked in' : 'entered'} before the start.`,
    );
  }
  const alone = field.filter((id) => pairs && !entrantAt(state, id).partner);
  if (alone.length > 1) {
    const more = alone.length > MOST_NAMED ? ` and ${alone.length - MOST_NAMED} more` : '';
    const names = listNames(state, alone.slice(0, MOST_NAMED)) + more;
    throw new Refusal(`This tournament is for pairs, and these need partners: ${names}.`);
  }
  for (const entrant of field) checkPartner(state, entrant);
  return startOf(format, field.length);
}

export function undoStart(draft: TournamentDraft): void {
  if (!draft.start) throw new Refusal('The tournament has not started.');
  if (draft.matches.some((match) => match && hasPlay(draft, match))) {
    throw new Refusal(
      'Games have been played or begun, so the draw stands. To make it again, first wipe them, each from its own match.',
    );
  }
  if (goesOf(draft).length > 0 && isBoard(draft)) {
    throw new Refusal('Goes have been paid for. Cancel them first.');
  }
  emit(draft, { type: 'start-undone' });
}

/** Those who would be drawn now. */
export function fieldOf({ entrants, settings }: Tournament): Entrant[] {
  return [...entrants.values()].filter(
    ({ status }) => status === 'present' || (status === 'expected' && !settings.checkIn),
  );
}

export function startOf(format: Format, field: number): Start {
  const through = format.kind === 'groups' ? splitOf(format, field).through : 1;
  if (format.kind === 'league') weeksOf(format, field);
  if (format.kind !== 'swiss') return { through, swissRounds: 0 };
  const swissRounds = format.rounds ?? Math.ceil(Math.log2(field));
  const most = roundRobinRounds(field);
  if (swissRounds > most) {
    throw new Refusal(
      `In ${swissRounds} rounds, ${field} entrants would have to meet twice. Play at most ${most}.`,
    );
  }
  return { through, swissRounds };
}

/** Strongest first. Equal seeds, and the unseeded after them, go by lot. */
function seed({ draw }: Settings, field: readonly Entrant[], random: Random): EntrantId[] {
  const drawn = draw === 'as-listed' ? field : shuffle(field, random);
  const tiers =
    draw === 'seeded' ? splitBy(drawn, (entrant) => -(entrant.seed ?? Infinity)) : [drawn];
  return tiers.flat().map(({ id }) => id);
}
