// What the scorer's requests mean at a table, beyond what the referee makes of them.
import type { Person } from '../../api/schemas.ts';
import type { PlayerName } from '../../core/game/players.ts';
import { Refusal } from '../../core/game/refusal.ts';
import type { RefereeCommand } from '../../core/referee/commands.ts';
import { hasLooseFlips } from '../../core/referee/flips.ts';
import type { Players } from '../players/players.ts';
import { choosesOutcome, markStaged } from './staging.ts';
import type { Table } from './table.ts';

export function obey(table: Table, command: RefereeCommand): void {
  requireSaving(table);
  const { live } = table;
  // On a screen, undo first lifts the tiles that are no part of the game yet.
  if (live && command.type === 'undo' && table.box.view.onScreen && hasLooseFlips(live.referee)) {
    table.lineUp();
    return;
  }
  table.command(command);
  const tookEffect = table.live?.referee.timeline !== live?.referee.timeline;
  if (table.box.rig && tookEffect && choosesOutcome(command)) markStaged(table);
}

/** While the screen has stopped at the last saved play, the scorer would be acting blind. */
export function requireSaving({ recorder }: Table): void {
  if (recorder.trouble && !recorder.playingOn) {
    throw new Refusal('Play cannot be saved. Mend that, or choose to play on without saving.');
  }
}

/** On an ordinary box the window reads the next digit by what shows, so the reply waits for that. */
export async function untilShown({ box, recorder }: Table): Promise<void> {
  if (box.reading?.tiles === null && !recorder.trouble) await recorder.flush();
}

export function admitLatecomer(table: Table, players: Players, person: Person): PlayerName {
  const latecomer = players.identify(person);
  const seated = table.live?.referee.timeline.game.players ?? [];
  if (seated.some(({ id }) => players.find(id)?.id === latecomer.id)) {
    throw new Refusal(
      `${latecomer.name} is in this game already. For someone else, add an initial.`,
    );
  }
  players.add([latecomer]);
  obey(table, { type: 'play', play: { type: 'join', id: latecomer.id } });
  return latecomer;
}
