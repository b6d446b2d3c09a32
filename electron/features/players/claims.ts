// Anyone can type any name on a phone, so it makes them a regular only if the host agrees.
import { plainNameOf, tidyName, type PlayerId, type PlayerName } from '../../core/game/players.ts';
import { Refusal } from '../../core/game/refusal.ts';
import type { Players } from './players.ts';

type Register = Pick<Players, 'named' | 'create'>;

/** The known players whom this name could mean. If there are any, ask the host, and never the phone. */
export function regularsClaimed(players: Register, typed: string): readonly PlayerName[] {
  return players.named(tidyName(typed));
}

/** The regular that the host has `agreed` to, or else somebody new, who is known after `players.add`. */
export function settleClaim(players: Register, typed: string, agreed: PlayerId | null): PlayerName {
  const regulars = regularsClaimed(players, typed);
  if (agreed === null) {
    // "Ann (2)" is a label, and its number is never stored.
    const labelled = regulars.find(({ plainName }) => plainName && regulars.length === 1);
    return players.create(labelled ? plainNameOf(labelled) : tidyName(typed));
  }
  const regular = regulars.find(({ id }) => id === agreed);
  if (!regular) throw new Refusal('That player no longer has this name.');
  return regular;
}
