// How many invitations there may be, for how long, and how long their games may grow.
import { LIMITS } from '../../api/network-limits.ts';
import { Refusal } from '../../core/game/refusal.ts';
import type { Invitation } from './invitation.ts';
import { isExpired, type InvitationRecord } from './record.ts';

export interface Place {
  /** Out of date while `invitation` is set. */
  record: InvitationRecord;
  invitation?: Invitation;
  wantedAt: number;
  /** Of whoever made it. It is never stored. */
  readonly address?: string;
}

export function hasExpired({ record, invitation }: Place): boolean {
  return isExpired(invitation ?? record);
}

/** Undefined if there is room for another from this address. Refuses if none can give way. */
export function oneToGiveWay<One extends Place>(
  all: readonly One[],
  address: string | undefined,
): One | undefined {
  const theirs = all.filter((one) => address !== undefined && one.address === address);
  if (theirs.length >= LIMITS.gamesPerAddress) {
    const why = `${LIMITS.gamesPerAddress} games from your address are open already. End one of them first.`;
    return longestDeserted(theirs, why);
  }
  if (all.length < LIMITS.games) return undefined;
  return longestDeserted(
    all,
    `This server is full: it holds ${LIMITS.games} games. Try again later.`,
  );
}

/** Skipping, and some rules, would let a game on a server go on for ever. */
export function requireRoomToPlay({ record, live }: Invitation): void {
  if (record.atHome || (live?.latest?.count ?? 0) < LIMITS.playsPerGame) return;
  throw new Refusal(
    `This game has reached the limit of ${LIMITS.playsPerGame} plays. The host can start another.`,
  );
}

function longestDeserted<One extends Place>(among: readonly One[], orElse: string): One {
  const usedAt = ({ record, wantedAt }: Place): number => Math.max(record.activeAt, wantedAt);
  // One that anybody is connected to has its table.
  const [oldest] = among
    .filter((one) => !one.invitation && !one.record.atHome)
    .sort((a, b) => usedAt(a) - usedAt(b));
  if (!oldest || Date.now() - usedAt(oldest) < LIMITS.desertedMs) throw new Refusal(orElse);
  return oldest;
}
