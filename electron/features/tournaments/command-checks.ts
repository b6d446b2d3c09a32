// What an organiser's command means for the games that are on the tables.
import type { Command } from '../../core/tournament/commands.ts';
import { requirePlayableOn } from '../../devices/link/linked-box.ts';
import type { Floor } from './table-assigner.ts';
import type { Duty } from './engine.ts';
import type { Post } from './tournament-table.ts';

/** Whether the command would take the table's game away, without meaning to drop its result. */
export function interrupts(command: Command, { table, duty }: Post): boolean {
  if (!duty || !table.live || table.playing) return false;
  switch (command.type) {
    case 'withdraw':
      return duty.entrants.includes(command.entrant);
    case 'take-off':
    case 'send':
    case 'walkover':
      return duty.match === command.match;
    case 'close-table':
    case 'remove-table':
      return table.id === command.table;
    default:
      return false;
  }
}

/** The result that was showing can have ended the match. */
export function hasNothingToMove(command: Command, duties: readonly Duty[]): boolean {
  const moves = command.type === 'take-off' || command.type === 'send';
  return moves && !duties.some(({ match }) => match === command.match);
}

/** A game that has begun can go only to a box that may play it. */
export function checkMove(command: Command, floor: Floor): void {
  if (command.type !== 'send') return;
  const { choice } = floor.post(command.table).table.box;
  const from = floor.posts.find(({ duty }) => duty?.game && duty.match === command.match);
  if (from?.table.live) requirePlayableOn(from.table.live.header, choice);
}
