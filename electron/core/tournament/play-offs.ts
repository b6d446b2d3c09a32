// A tie for a title, or for the last place in a knockout, is settled by a play-off.
import { WAVES } from './draw/waves.ts';
import type { EntrantId } from './events.ts';
import { emitDraw } from './fold.ts';
import { entrantsOf, sameEntrants } from './links.ts';
import { matchRecordOf } from './match-record.ts';
import { review, scrap } from './review.ts';
import { contends, playOffOf, tiersOf } from './standings.ts';
import type { TournamentDraft, Match, Tournament } from './state.ts';

interface Cut {
  /** Through, whatever a play-off brings. */
  readonly clear: readonly EntrantId[];
  /** Level across the cut, if any are. */
  readonly level: readonly EntrantId[];
}

export const NO_CUT: Cut = { clear: [], level: [] };

/** Where the line falls in a group that has played all its matches. */
export function cutOf(state: Tournament, group: number, through: number): Cut {
  const playOff = playOffOf(state, group);
  const inPlayOff = playOff ? entrantsOf(state, playOff) : [];
  const clear: EntrantId[] = [];
  for (const tier of tiersOf(state, group)) {
    if (clear.length === through) break;
    const level = tier
      .map(({ entrant }) => entrant)
      .filter((entrant) => contends(state, group, entrant) || inPlayOff.includes(entrant))
      .filter((entrant) => hasThrownIfDue(state, entrant));
    if (clear.length + level.length > through) return { clear, level };
    clear.push(...level);
  }
  return { clear, level: [] };
}

/** Nobody wins a leaderboard or a best-score board without a score. */
export function hasThrownIfDue(state: Tournament, entrant: EntrantId): boolean {
  return !('turns' in state.settings.format) || matchRecordOf(state, entrant).scoreCount > 0;
}

/** Draws the play-off that the cut calls for, and scraps any other. */
export function arrangePlayOff(
  draft: TournamentDraft,
  group: number,
  cut: Cut,
  places: number,
): Match | null {
  const through = places - cut.clear.length;
  let playOff = playOffOf(draft, group);
  if (playOff) {
    const fits =
      playOff.round.through === through && sameEntrants(entrantsOf(draft, playOff), cut.level);
    if (!fits) {
      scrap(draft, playOff.id);
      // Those who withdrew were counted in only for the sake of that play-off.
      const recut = cut === NO_CUT ? cut : cutOf(draft, group, places);
      return arrangePlayOff(draft, group, recut, places);
    }
  } else if (cut.level.length > 0) {
    const round = { section: 'play-off', group, number: 1, bestOf: 1, through } as const;
    [playOff = null] = emitDraw(draft, { ...round, wave: WAVES.playOff }, [cut.level]);
  }
  if (playOff) review(draft, playOff);
  return playOff;
}
