// A league's fixtures: a round robin, once or more, dealt out over dated weeks.
import { Refusal } from '../../game/refusal.ts';
import type { EntrantId, Slot } from '../events.ts';
import { todayOf } from '../fixtures.ts';
import { emit, emitDraw } from '../fold.ts';
import { MAX_WEEKS } from '../limits.ts';
import { addDays, weekAfter } from '../nights.ts';
import { review } from '../review.ts';
import type { FormatOf } from '../settings.ts';
import { matchesOf, type TournamentDraft } from '../state.ts';
import { leagueRound, leagueRounds, roundRobinPairs, roundRobinRounds } from './league.ts';

type League = FormatOf<'league'>;

export function weeksOf({ meetings, matchesEach }: League, field: number): number {
  const weeks = Math.ceil((roundRobinRounds(field) * meetings) / matchesEach);
  if (weeks > MAX_WEEKS) {
    throw new Refusal(
      `That would take ${weeks} weeks, and the most is ${MAX_WEEKS}. Play more matches each night, or meet less often.`,
    );
  }
  return weeks;
}

export function drawWeeks(draft: TournamentDraft, format: League): void {
  const once = roundRobinPairs(draft.groups[0] ?? []);
  const rounds = Array.from({ length: format.meetings }, (_, meeting) =>
    once.map((pairs) => pairs.map((pair) => inTurn(pair, meeting))),
  ).flat();
  const first = draft.settings.night ?? todayOf(draft);
  const weeks = Map.groupBy(rounds, (_, index) => Math.floor(index / format.matchesEach));
  for (const [before, played] of weeks) {
    emit(draft, { type: 'week', week: before + 1, night: addDays(first, 7 * before) });
    emitDraw(draft, leagueRound(0, before + 1, format.bestOf), played.flat());
  }
}

/**
 * A newcomer meets everyone as often as the others do, spread evenly over the weeks to come. Each
 * match goes, if it can, to a week that the opponent has off.
 */
export function joinWeeks(draft: TournamentDraft, format: League, entrant: EntrantId): void {
  const weeks = weeksAhead(draft);
  const loadOf = ({ playing }: Week, id: EntrantId): number => playing.get(id)?.length ?? 0;
  for (let meeting = 0; meeting < format.meetings; meeting++) {
    for (const [index, opponent] of (draft.groups[0] ?? []).entries()) {
      const { number, playing } = weeks.reduce((best, week) => {
        const busier = (id: EntrantId): number => loadOf(week, id) - loadOf(best, id);
        return (busier(entrant) || busier(opponent)) < 0 ? week : best;
      });
      const pair = inTurn([opponent, entrant], index + meeting);
      for (const id of pair) playing.set(id, [...(playing.get(id) ?? []), id]);
      const round = leagueRound(0, number, format.bestOf);
      for (const match of emitDraw(draft, round, [pair])) review(draft, match);
    }
  }
}

interface Week {
  readonly number: number;
  /** Each entrant's places in the week's matches. */
  readonly playing: Map<Slot, Slot[]>;
}

/** Tonight counts until its matches are over. If no week is left, one is added. */
function weeksAhead(draft: TournamentDraft): Week[] {
  const today = todayOf(draft);
  const ahead = leagueRounds(draft, 0).filter(({ round, open }) => {
    const night = draft.weeks.get(round.number) ?? today;
    return night > today || (night === today && open > 0);
  });
  if (ahead.length > 0) {
    return ahead.map((progress) => {
      const slots = matchesOf(draft, [progress]).flatMap((match) => match.slots);
      return { number: progress.round.number, playing: Map.groupBy(slots, (slot) => slot) };
    });
  }
  const last = Math.max(...draft.weeks.keys());
  const night = weekAfter(draft.weeks.get(last) ?? today, today);
  emit(draft, { type: 'week', week: last + 1, night });
  return [{ number: last + 1, playing: new Map() }];
}

/** Who throws first changes from one meeting to the next. */
function inTurn(pair: readonly EntrantId[], turn: number): readonly EntrantId[] {
  return turn % 2 === 0 ? pair : pair.toReversed();
}
