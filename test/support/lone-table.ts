import { onTestFinished } from 'vitest';
import { seededRandom } from '../../electron/core/game/dice.ts';
import { presetOrUnnamed } from '../../electron/core/game/rules-title.ts';
import { Players, seatsOf } from '../../electron/features/players/players.ts';
import { Table } from '../../electron/features/tables/table.ts';

/** A table with no app around it, on a disk of the test's own. `gameOf` makes a game to start there. */
export function loneTable(append = async () => {}, random = seededRandom(1)) {
  const players = new Players(null);
  const table = new Table({ id: 't', name: 'Table', journal: { append }, players, random });
  onTestFinished(() => table.box.close());

  function gameOf(rules, choices) {
    const seats = players.identifySeats(choices);
    players.add(seats);
    return { setup: { rules, seats: seatsOf(seats) }, chosenRules: presetOrUnnamed(rules) };
  }
  return { table, gameOf };
}
