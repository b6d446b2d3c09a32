// What the scorer's requests mean at a window, beyond what the referee makes of them.
import type { Game } from '../../core/game/game.ts';
import { Refusal } from '../../core/game/refusal.ts';
import { makeSetup, type Seat } from '../../core/game/setup.ts';
import type { Command } from '../../core/referee/commands.ts';
import { judgedTurn, openOnBox, type Referee } from '../../core/referee/state.ts';
import type { GameHeader } from '../../database/queries.ts';
import { choosesOutcome, markStaged } from './staging.ts';
import { resumeAt } from './home-table.ts';
import { loadIdleGame } from './stored-games.ts';
import type { Table } from './table.ts';
import type { Venue } from '../../app/app.ts';

/** The id of the game that each rematch followed. */
const followed = new WeakMap<GameHeader, string>();

export async function obey(venue: Venue, table: Table, command: Command): Promise<void> {
  // The screen has stopped at the last saved play, so the scorer would be acting blind.
  if (table.recorder.trouble && !table.recorder.playingOn) {
    throw new Refusal('Play cannot be saved. Mend that, or choose to play on without saving.');
  }
  const { live } = table;
  if (live && command.type === 'undo') {
    if (table.box.rig && hasLooseFlips(live.referee)) {
      table.lineUp();
      return;
    }
    const earlier = followed.get(live.header);
    if (earlier && !live.referee.timeline.done) {
      await resumeAt(table, await loadIdleGame(venue, earlier));
      return;
    }
  }
  table.command(command);
  const tookEffect = table.live?.referee.timeline !== live?.referee.timeline;
  if (table.box.choice.kind === 'simulated' && tookEffect && choosesOutcome(command))
    markStaged(table);
}

/** Tiles that are down and no part of the game yet. On a screen, undo lifts those first. */
function hasLooseFlips(referee: Referee): boolean {
  const turn = judgedTurn(referee);
  return (
    turn !== null && !referee.handover && (turn.open & ~openOnBox(referee) & ~referee.bound) !== 0
  );
}

export function rematch(table: Table): void {
  const finished = table.live;
  if (!finished) throw new Refusal('There is no finished game to play again.');
  // A double click asks twice.
  if (table.playing) return;
  const { header, referee } = finished;
  const setup = makeSetup(header.setup.rules, rematchSeats(referee.timeline.game));
  table.start(setup, { practice: header.practice });
  if (table.live) followed.set(table.live.header, header.id);
}

/** Those still there, with the next player throwing first. Teams stay as they were. */
function rematchSeats({ rules, players }: Game): Seat[] {
  const present = players.filter(({ status }) => rules.teams || status !== 'left');
  const seats = present.map(({ name, computer }) => ({ name, ...(computer && { computer }) }));
  return [...seats.slice(1), ...seats.slice(0, 1)];
}
