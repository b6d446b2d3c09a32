// The referee: a pure function from what the box and the scorer say to events and warnings.
import type { Hello, State } from '../../../firmware-protocol/box-frames.ts';
import type { Random } from '../game/dice.ts';
import type { GameEvent } from '../game/events.ts';
import type { Setup } from '../game/setup.ts';
import { obey, type Command } from './commands.ts';
import { takeReading } from './readings.ts';
import { Ruling, type Call, type Change } from './judging.ts';
import { afterEvent, startReferee, type Referee } from './state.ts';
import { settleWood, trackFlips } from './wood.ts';

export type Input =
  | Command
  | { readonly type: 'reading'; readonly box: Hello; readonly state: State }
  | { readonly type: 'link-down' };

export interface Judgement {
  readonly referee: Referee;
  readonly calls: readonly Call[];
}

/** A command that cannot be obeyed throws a Refusal, and changes nothing. */
export function judge(referee: Referee, input: Input, now: number, random: Random): Judgement {
  const ruling = new Ruling(referee, now);
  if (input.type === 'reading') takeReading(ruling, input.box, input.state, random);
  else if (input.type === 'link-down') ruling.update({ contact: null });
  else obey(ruling, input);

  trackFlips(ruling);
  settleWood(ruling);
  ruling.review();
  return { referee: ruling.referee, calls: ruling.calls };
}

/** The referee of a stored game, waiting for its box. `onChange` hears what each event did. */
export function restoreReferee(
  setup: Setup,
  events: readonly GameEvent[],
  onChange?: (change: Change, index: number) => void,
): Referee {
  const referee = events.reduce((before, event, index) => {
    const after = afterEvent(before, event);
    onChange?.({ event, before: before.timeline, after: after.timeline }, index);
    return after;
  }, startReferee(setup));
  // Whatever was done to the tiles in the meantime must not bind as a foul.
  const touchMove = setup.rules.misflip === 'ends-turn';
  return touchMove ? { ...referee, handover: referee.handover ?? 'legal' } : referee;
}
