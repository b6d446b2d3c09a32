import type { Handlers } from '../../api/call.ts';
import type { RigAction, tableCalls } from '../../api/table-calls.ts';
import { HOME_TABLE } from '../../api/table-view.ts';
import { rollDice } from '../../core/game/dice.ts';
import { Refusal } from '../../core/game/refusal.ts';
import { makeSetup } from '../../core/game/setup.ts';
import { markStaged } from './staging.ts';
import { obey, rematch } from './scorer.ts';
import { connectTable, requireFreeTable, resumeAt, takeTable } from './home-table.ts';
import { loadIdleGame } from './stored-games.ts';
import type { Table } from './table.ts';
import type { Venue } from '../../app/app.ts';
import { latestLog } from './views/log.ts';

export function tableHandlers(venue: Venue): Handlers<typeof tableCalls> {
  /** Any other table is a tournament's, whose draw alone puts games on it and takes them off. */
  function homeTable(id: string): Table {
    const table = venue.table(id);
    if (id === HOME_TABLE) return table;
    throw new Refusal(
      `${table.name} is a tournament's table. Change its game from the tournament.`,
    );
  }

  return {
    'table.connect': ({ table, box }) => connectTable(venue, venue.table(table), box),

    async 'table.start'({ table: id, box, rules, seats, setAside }) {
      const setup = makeSetup(rules, seats);
      const table = homeTable(id);
      await takeTable(venue, table, { box, setAside });
      const people = setup.seats.filter(({ computer }) => !computer);
      venue.changeSettings({ rules, players: people.map(({ name }) => name) });
      table.start(setup);
      await table.recorder.flush();
    },

    'table.rematch': ({ table }) => rematch(homeTable(table)),

    async 'table.resume'({ table: id, game, setAside }) {
      const table = homeTable(id);
      await resumeAt(table, await loadIdleGame(venue, game), setAside);
      await table.recorder.flush();
    },

    async 'table.clear'({ table: id }) {
      const table = homeTable(id);
      requireFreeTable(table, true);
      table.clear();
      await table.recorder.flush();
    },

    'table.command': ({ table, command }) => obey(venue, venue.table(table), command),

    'table.rollOnScreen': ({ table, count }) =>
      obey(venue, venue.table(table), { type: 'typed-roll', dice: rollDice(count, venue.random) }),

    'table.rig': ({ table, action }) => workRig(venue.table(table), action),
    'table.playOnUnsaved': ({ table }) => venue.table(table).recorder.playOn(),
    'table.log': ({ table, limit }) => latestLog(venue.table(table).shown?.latest ?? null, limit),
  };
}

function workRig(table: Table, action: RigAction): void {
  const { rig } = table.box;
  if (!rig) throw new Refusal('Only hands can move a wooden box.');
  switch (action.type) {
    case 'flip':
      rig.flip(action.tile);
      break;
    case 'throw':
      if (table.playing && Array.isArray(rig.nextThrow)) markStaged(table);
      rig.throwDice(action.count);
      break;
    case 'line-up':
      table.lineUp();
      break;
    case 'press':
      rig.box.press();
      break;
    case 'reset':
      rig.reset();
      break;
    case 'load':
      rig.nextThrow = action.nextThrow;
      break;
    case 'faults':
      rig.setFaults(action.faults);
      break;
  }
  // The drawer shows the rig itself, which may be changing with its cable out.
  queueMicrotask(() => table.refresh());
}
