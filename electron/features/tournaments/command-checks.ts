// What an organiser's command means for the games that are on the tables.
import type { DrawView } from '../../api/tournament-view.ts';
import { Refusal } from '../../core/game/refusal.ts';
import { requireCanMoveTo } from '../../core/game/stored-game.ts';
import type { Action } from '../../core/tournament/commands.ts';
import type { TableAssignment } from './engine.ts';
import type { TableAssigner } from './table-assigner.ts';
import type { TableBoxes } from './table-boxes.ts';
import type { TournamentTable } from './tournament-table.ts';

/** Whether the command would take a finished game off the table, whose result must be entered first. */
export function interrupts(command: Action, { table, assignment }: TournamentTable): boolean {
  if (!assignment || !table.live || table.playing) return false;
  switch (command.type) {
    case 'edit-entrant':
    case 'withdraw':
    case 'disqualify':
      return assignment.entrants.includes(command.entrant);
    case 'take-off':
    case 'send':
    case 'walkover':
    case 'move-match':
    case 'cancel-go':
      return assignment.match === command.match;
    case 'close-table':
    case 'remove-table':
      return table.id === command.table;
    case 'end-night':
    case 'move-week':
      return true;
    default:
      return false;
  }
}

/** Entering that result can end the match that the command was to move. */
export function hasNothingToMove(
  command: Action,
  assignments: readonly TableAssignment[],
): boolean {
  const moves =
    command.type === 'take-off' || command.type === 'send' || command.type === 'move-match';
  return moves && !assignments.some(({ match }) => match === command.match);
}

/** A game that has begun cannot move between a simulated box and a real one. */
export function checkMove(command: Action, assigner: TableAssigner): void {
  if (command.type !== 'send') return;
  const { isReal } = assigner.get(command.table).table.box;
  const from = assigner.all.find(
    ({ assignment }) => assignment?.game && assignment.match === command.match,
  );
  if (from?.table.live) requireCanMoveTo(from.table.live.header, isReal);
}

export function checkTable(action: Action, { tables }: DrawView): void {
  if (action.type === 'name-table' && !tables.some(({ id }) => id === action.table)) {
    throw new Refusal('That table is not in this tournament.');
  }
}

/** By the box at its table. One that is at no table is simulated only if every table is. */
export function isSimulated(
  action: Action,
  { tables, league }: DrawView,
  boxes: TableBoxes,
): boolean {
  if (league?.playing === false) return boxes.areAllSimulated;
  const own = tables.find(({ match }) => 'match' in action && match?.id === action.match);
  const deciding = own ? [own] : tables;
  return deciding.length > 0 && deciding.every(({ id }) => boxes.isSimulated(id));
}
