import { restoreReferee } from '../../core/referee/referee.ts';
import type { Change } from '../../core/referee/judging.ts';
import type { Referee } from '../../core/referee/state.ts';
import type { GameHeader, StoredGame } from '../../database/queries.ts';

/** An event with what it did to the game, linked to those before it. */
export interface Happening extends Change {
  readonly at: number;
  /** How many events the game has had, this one included. */
  readonly count: number;
  readonly previous: Happening | null;
}

/** A game at a table, at one moment. */
export interface Sitting {
  readonly header: GameHeader;
  readonly referee: Referee;
  readonly latest: Happening | null;
}

export function addHappening(
  previous: Happening | null,
  { event, before, after }: Change,
  at: number,
): Happening {
  return { event, before, after, at, count: (previous?.count ?? 0) + 1, previous };
}

/** A stored game as it stands. If its box has moved on, the roll that the box shows is history. */
export function sittingOf({ game: header, events, times, boxMovedOn }: StoredGame): Sitting {
  let latest: Happening | null = null;
  const referee = restoreReferee(header.setup, events, (change, index) => {
    latest = addHappening(latest, change, times[index] ?? header.startedAt);
  });
  return { header, referee: boxMovedOn ? { ...referee, seen: null } : referee, latest };
}

export function storedGameOf({ header: game, latest }: Sitting): StoredGame {
  const happenings = listHappenings(latest);
  return {
    game,
    events: happenings.map(({ event }) => event),
    times: happenings.map(({ at }) => at),
  };
}

/** A real game with play in it, which nobody should lose from the table unasked. */
export function isUnderWay({ header, referee: { timeline } }: Sitting): boolean {
  return !header.practice && timeline.done !== null && timeline.game.phase.kind !== 'over';
}

/** First to last. */
export function listHappenings(latest: Happening | null): Happening[] {
  const list: Happening[] = [];
  for (let happening = latest; happening; happening = happening.previous) list.push(happening);
  return list.reverse();
}
