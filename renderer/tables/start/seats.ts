// The seats of a game that is being set up.
import { computerName } from '../../../electron/api/computers.ts';
import type { PlayerName } from '../../../electron/api/player-calls.ts';
import type { SeatChoice } from '../../../electron/api/schemas.ts';
import { isSameName } from '../../components/same-name.ts';

export interface DraftSeat extends SeatChoice {
  readonly key: number;
}

let lastKey = 0;

export function newSeat(seat: Partial<SeatChoice> = {}): DraftSeat {
  return { name: '', ...seat, key: ++lastKey };
}

/** What a seat is called when nobody types a name. */
export function placeholderName(index: number): string {
  return `Player ${index + 1}`;
}

export function seatsToPlay(seats: readonly DraftSeat[]): SeatChoice[] {
  return seats.map(({ name, id, isNew, computer }, index) => {
    if (!computer) return { name: name.trim() || placeholderName(index), id, isNew };
    const alike = seats.slice(0, index + 1).filter((seat) => seat.computer === computer).length;
    return { name: computerName(computer, alike), computer };
  });
}

/** With nobody to seat, there are two empty seats. */
export function draftSeats(seats: readonly SeatChoice[]): DraftSeat[] {
  if (seats.length === 0) return [newSeat(), newSeat()];
  return seats.map(({ name, id, isNew, computer }, index) =>
    newSeat(computer || name === placeholderName(index) ? { computer } : { name, id, isNew }),
  );
}

/**
 * The seats, once the remembered players have changed from `before` to `now`. Computers, names that
 * have not played yet, and the removal of a remembered player all stay as the user left them.
 */
export function followPlayers(
  seats: readonly DraftSeat[],
  before: readonly PlayerName[],
  now: readonly PlayerName[],
): DraftSeat[] {
  const remembered = [...before, ...now];
  const added = now.filter(({ id }) => !before.some((one) => one.id === id));
  const seated = seatsToPlay(seats).map((seat) => {
    if (seat.computer) return undefined;
    if (seat.isNew) return added.find(({ name }) => name.startsWith(seat.name))?.id;
    return remembered.find((one) => (seat.id ? one.id === seat.id : isSameName(one, seat)))?.id;
  });
  const toSeat = now.filter((one) => seated.includes(one.id) || added.includes(one));
  const filled = seats.flatMap((seat, index): SeatChoice | [] => {
    if (seated[index]) return toSeat.shift() ?? [];
    return seat.computer || seat.name.trim() ? seat : (toSeat.shift() ?? seat);
  });
  return draftSeats([...filled, ...toSeat]);
}
