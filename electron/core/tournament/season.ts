// A season of weekly events: tournaments of any format, whose places earn points in one table.
import * as z from 'zod';
import type { Entrant, TableId } from './events.ts';
import { personOf } from './labels.ts';
import { weekAfter, type Night } from './nights.ts';
import { pointsSchema, type Settings } from './settings.ts';
import type { Tournament } from './state.ts';

export const MAX_EVENTS = 1000;

export const seasonPointsSchema = z.strictObject({
  playing: pointsSchema,
  /** For each entrant who played and finished lower. */
  beaten: pointsSchema,
  /** For first place, second, and so on. Those who share a place each get its points. */
  places: z.array(pointsSchema).max(32, 'At most 32 places can have points of their own.'),
});
export type SeasonPoints = z.output<typeof seasonPointsSchema>;

export const USUAL_SEASON_POINTS: SeasonPoints = { playing: 1, beaten: 1, places: [] };

export const seasonSchema = z.object({
  id: z.string().max(64),
  name: z.string().max(1000),
  points: seasonPointsSchema,
  /** The ids of its tournaments. */
  events: z.array(z.string().max(64)).max(MAX_EVENTS),
});
export type Season = z.output<typeof seasonSchema>;

export interface Again {
  readonly settings: Settings;
  readonly entrants: readonly Entrant[];
  readonly tables: readonly { readonly id: TableId; readonly name: string }[];
}

/**
 * The same tournament, a week after `playedOn` or after a league's last night. Not everyone comes
 * every week, so an event expects its entrants to check in. A board starts empty.
 */
export function sameAgain(state: Tournament, playedOn: Night, today: Night): Again {
  const { format, checkIn } = state.settings;
  const dates = [...state.weeks.values(), ...state.moved.values()].filter((date) => date !== null);
  const night = weekAfter(dates.sort().at(-1) ?? playedOn, today);
  const isEvent = format.kind !== 'league' && format.kind !== 'best-score';
  const settings = { ...state.settings, night, checkIn: checkIn || isEvent };
  const regulars = [...state.entrants.values()].filter(
    ({ status }) => isEvent || (format.kind === 'league' && status === 'present'),
  );
  const entrants = regulars.map(({ player, partner, seed }, index): Entrant => ({
    id: index + 1,
    player: personOf(state, player).id,
    partner: partner === null ? null : personOf(state, partner).id,
    seed,
    status: settings.checkIn ? 'expected' : 'present',
  }));
  return { settings, entrants, tables: [...state.tables.values()] };
}
