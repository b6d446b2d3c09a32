import { Refusal } from '../game/refusal.ts';
import type { Venue } from './venue.ts';

/** For work that must start from all that has been played. */
export async function saveTables(venue: Venue): Promise<void> {
  const trouble = await venue.flush();
  if (trouble) throw new Refusal(`The latest play is not saved yet. ${trouble}`);
}
