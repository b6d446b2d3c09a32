import type { GameInPlay } from '../tables/game-in-play.ts';
import type { InvitationRecord } from './record.ts';

const SECONDS_WITHOUT_A_HOST = 300;

/**
 * Only a host can skip somebody. So while guests wait for a phone that has gone, and the host's has
 * gone too, the turn is timed even if no clock is set.
 */
export function secondsAllowed(
  { clockSeconds, members, game }: InvitationRecord,
  player: number,
  connected: readonly string[],
): number | null {
  if (clockSeconds !== null) return clockSeconds;
  const here = members.filter(({ id }) => connected.includes(id));
  const isStranded =
    here.length > 0 &&
    members.some(({ isHost }) => isHost) &&
    !here.some(({ id, isHost }) => isHost || id === game?.seats[player]);
  return isStranded ? SECONDS_WITHOUT_A_HOST : null;
}

/** The same from the start of a turn, or of a throw in the roll-off, to its end. */
export function turnKey({ header, referee }: GameInPlay): string | null {
  const { phase, turns } = referee.timeline.game;
  if (phase.kind === 'over') return null;
  const stage = phase.kind === 'turn' ? turns.length : `roll-off ${phase.thrown.length}`;
  return `${header.id} ${stage} ${phase.player}`;
}

/** Times one turn at once. Whatever stops it, such as a pause or a restart, gives the full time back. */
export class TurnClock {
  endsAt: number | null = null;
  /** The turn that ran out of time, for as long as it lasts. */
  expired: string | null = null;

  readonly #onExpiry: () => void;
  #timing: string | null = null;
  #timer: NodeJS.Timeout | undefined;

  constructor(onExpiry: () => void) {
    this.#onExpiry = onExpiry;
  }

  /** `seconds` is null while this turn is not to be timed. */
  follow(turn: string | null, seconds: number | null): void {
    if (turn !== this.expired) this.expired = null;
    const timing = turn && seconds && !this.expired ? `${turn} ${seconds}` : null;
    if (timing === this.#timing) return;
    this.stop();
    if (!timing || !seconds) return;
    this.#timing = timing;
    this.endsAt = Date.now() + seconds * 1000;
    this.#timer = setTimeout(() => {
      this.stop();
      this.expired = turn;
      this.#onExpiry();
    }, seconds * 1000);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timing = this.endsAt = null;
  }
}
