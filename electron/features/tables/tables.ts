import { Refusal } from '../../core/game/refusal.ts';
import type { Table } from './table.ts';
import type { Venue } from '../../app/app.ts';

/** For work that must start from all that has been played. A rejected game holds none of it up. */
export async function saveTables(venue: Venue): Promise<void> {
  await venue.flush();
  const trouble = venue.diskTrouble;
  if (trouble) throw new Refusal(`The latest play is not saved yet. ${trouble}`);
}

/** For taking a game up from the store, now or later, which would lose what the store has rejected. */
export function requireSaved({ recorder }: Table, game: string, remedy: string): void {
  const rejection = recorder.rejections.get(game);
  if (rejection) throw new Refusal(`Some of the game's play is not saved. ${remedy} ${rejection}`);
}
