// The way in. A tournament is a value: `act` returns the next one with the events to store, and
// `openTournament` folds those events back into the same value.
import type { Random } from '../game/dice.ts';
import { Refusal } from '../game/refusal.ts';
import type { Setup } from '../game/setup.ts';
import { commandSchema, type Action, type Command, type TableReport } from './commands.ts';
import { consequencesOf, undoneBy } from './consequences.ts';
import type { EntrantId, GameId, MatchId, TableId, TournamentEvent } from './events.ts';
import { applyEvent } from './fold.ts';
import { lineUpOf, setupOf } from './next-game.ts';
import { perform } from './perform.ts';
import { parseOrRefuse, parseStoredSettings, type Settings } from './settings.ts';
import { emptyTournament, matchAt, type Tournament } from './state.ts';
import type { Consequences } from './views/types.ts';

export { commandSchema, type Command, type TableReport } from './commands.ts';
export { estimate } from './estimate.ts';
export type { TournamentEvent } from './events.ts';
export { rulingsOf, type Ruling } from './overruled.ts';
export { makeSettings, settingsSchema, type Settings, type SettingsInput } from './settings.ts';
export type { Tournament } from './state.ts';
export { csvRows, exportJson } from './views/exports.ts';
export { seasonRows, seasonTable } from './views/season.ts';
export { matchOf, scheduleOf, viewOf } from './views/view.ts';
export type * from './views/types.ts';

export interface Acted {
  readonly tournament: Tournament;
  /** Store all of them or none. */
  readonly events: readonly TournamentEvent[];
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

/** `settings` are those that `makeSettings` gave when the tournament was created. */
export function openTournament(
  settings: Settings,
  log: Iterable<TournamentEvent> = [],
): Tournament {
  const tournament = emptyTournament(settings);
  for (const event of log) applyEvent(tournament, event);
  tournament.settings = parseStoredSettings(tournament.settings);
  return tournament;
}

/** Refuses to undo play in any match that the command's `undo` does not name. */
export function act(before: Tournament, command: Command | TableReport, random: Random): Acted {
  const action = parse(command);
  const after = perform(before, action, random);
  // Ending the leaver's game is what a withdrawal is for.
  if (action.type !== 'withdraw') {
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
  return { tournament, events };
}

/** What the command would undo, without doing it. */
export function preview(before: Tournament, command: Command): Consequences {
  const action = parseOrRefuse(commandSchema, command);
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
      setup: setupOf(tournament, match, lineUp),
      entrants: lineUp.entrants,
    };
  });
}

function parse(command: Command | TableReport): Action {
  const fromTable =
    command.type === 'box-down' || command.type === 'game-begun' || command.type === 'game-over';
  return fromTable ? command : parseOrRefuse(commandSchema, command);
}
