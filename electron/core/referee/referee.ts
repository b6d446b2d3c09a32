// The referee: a pure function from what the box and the scorer say to events and warnings.
import type { Random } from '../game/dice.ts';
import type { GameEvent } from '../game/events.ts';
import type { Setup } from '../game/setup.ts';
import type { Change } from '../game/timeline.ts';
import type { Work } from '../game/work.ts';
import { afterEvent } from './after-event.ts';
import { applyCommand, type RefereeCommand } from './commands.ts';
import { settleTiles, trackFlips, withFlips } from './flips.ts';
import { Judging, type Announcement } from './judging.ts';
import type { Reading } from './reading.ts';
import { startReferee, type Referee } from './state.ts';
import { takeReading } from './take-reading.ts';

export type Input =
  | RefereeCommand
  | { readonly type: 'reading'; readonly reading: Reading }
  | { readonly type: 'link-down' };

export interface Judgement {
  readonly referee: Referee;
  readonly announcements: readonly Announcement[];
}

/** A command that cannot be obeyed throws a Refusal, and changes nothing. */
export function judge(referee: Referee, input: Input, now: number, random: Random): Judgement {
  const judging = new Judging(referee, now);
  if (input.type === 'reading') takeReading(judging, input.reading, random);
  else if (input.type === 'link-down') judging.update({ contact: null });
  else applyCommand(judging, input);

  trackFlips(judging);
  settleTiles(judging);
  judging.review();
  return { referee: judging.referee, announcements: judging.announcements };
}

/** The referee of a stored game, waiting for its box. `onChange` hears what each event did. */
export function* restoringReferee(
  setup: Setup,
  events: readonly GameEvent[],
  onChange?: (change: Change) => void,
): Work<Referee> {
  let referee = startReferee(setup);
  for (const event of events) {
    const before = referee.timeline;
    referee = withFlips(afterEvent(referee, event), 0);
    onChange?.({ event, before, after: referee.timeline });
    yield;
  }
  // Whatever was done to the tiles in the meantime must not bind as a foul.
  const touchMove = setup.rules.misflip === 'ends-turn';
  return touchMove ? { ...referee, handover: referee.handover ?? 'legal' } : referee;
}
