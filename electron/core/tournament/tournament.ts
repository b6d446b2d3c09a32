// A tournament is a value: `act` returns the next one with the events to store, and
// `openTournament` folds those events back into the same value.
import type { Random } from '../game/dice.ts';
import { Refusal } from '../game/refusal.ts';
import type { Setup } from '../game/setup.ts';
import type { Action } from './commands.ts';
import { consequencesOf, undoneBy } from './consequences.ts';
import type { EntrantId, GameId, MatchId, TableId, TournamentEvent } from './events.ts';
import { foldEvent } from './fold.ts';
import { lineUpOf, matchSetupOf } from './next-game.ts';
import type { Night } from './nights.ts';
import { perform } from './perform.ts';
import { changedRulings, type GameRuling } from './rulings.ts';
import { emptyTournament, matchAt, type Tournament } from './state.ts';
import type { Consequences } from './views/types.ts';

interface Acted {
  readonly tournament: Tournament;
  /** Store all of these, with the rulings, or none. */
  readonly events: readonly TournamentEvent[];
  readonly rulings: readonly GameRuling[];
}

/** What a table should be playing. */
export interface Assignment {
  readonly table: TableId;
  readonly match: MatchId;
  /** The game in progress. If null, start one from `setup` and report `game-begun`. */
  readonly game: GameId | null;
  readonly setup: Setup;
  /** Seat `i` plays for `entrants[i % entrants.length]`. */
  readonly entrants: readonly EntrantId[];
}

/** The first event is `configured`. `people` has everyone who is entered. */
export function openTournament(
  events: readonly TournamentEvent[],
  people: Tournament['people'],
): Tournament {
  const [first] = events;
  if (first?.type !== 'configured') throw new Refusal('That tournament is no longer stored.');
  const tournament = { ...emptyTournament(first.settings), people };
  for (const event of events) foldEvent(tournament, event);
  return tournament;
}

/** For when a player has been renamed, merged or deleted. */
export function withPeople(tournament: Tournament, people: Tournament['people']): Tournament {
  return { ...tournament, people };
}

/** A league needs the date before it can be acted on or shown. */
export function withToday(tournament: Tournament, today: Night): Tournament {
  return { ...tournament, today };
}

/** Refuses to undo play in any match that the command's `undo` does not name. */
export function act(before: Tournament, action: Action, random: Random): Acted {
  const after = perform(before, action, random);
  // Ending the leaver's game is what a withdrawal is for, and an edit at most calls a go again.
  if (!['withdraw', 'disqualify', 'edit-entrant'].includes(action.type)) {
    const agreed = ('undo' in action ? action.undo : null) ?? [];
    const unagreed = undoneBy(before, after, action).filter(({ match }) => !agreed.includes(match));
    if (unagreed.length > 0) {
      const others = unagreed.filter(({ match }) => !('match' in action) || match !== action.match);
      const matches =
        ['other play in that match', 'another match'][others.length] ??
        `${others.length} other matches`;
      throw new Refusal(`That would undo ${matches}. Look at what it changes, and confirm it.`);
    }
  }
  const { events, ...tournament } = after;
  return { tournament, events, rulings: changedRulings(before, tournament, events) };
}

/** What the command would undo, without doing it. */
export function preview(before: Tournament, action: Action): Omit<Consequences, 'repeated'> {
  // Only the start draws lots, and it undoes nothing.
  return consequencesOf(
    before,
    perform(before, action, () => 0),
    action,
  );
}

export function assignmentsOf(tournament: Tournament): Assignment[] {
  return [...tournament.calls].map(([id, { table }]) => {
    const match = matchAt(tournament, id);
    const lineUp = lineUpOf(tournament, match);
    return {
      table,
      match: id,
      game: tournament.live.get(id)?.game ?? null,
      setup: matchSetupOf(tournament, match, lineUp),
      entrants: lineUp.entrants,
    };
  });
}
