// A tournament is its settings and these events, in order. They are stored as they are, so their
// shapes are part of the database format. Each states a fact, never a request: every draw, pairing
// and outcome is written out, and replaying them runs no code that decides anything.
import * as z from 'zod';
import { Refusal } from '../game/refusal.ts';
import { storedSettingsSchema } from './settings.ts';

export type EntrantId = number;
/** Matches are numbered from 0, in the order that they were drawn. */
export type MatchId = number;
export type TableId = string;
export type GameId = string;

/** Read-only in its type alone: zod's own `readonly` would freeze every list of a large draw. */
function list<Item>(item: z.ZodType<Item>): z.ZodType<readonly Item[]> {
  return z.array(item);
}

const entrant = z.int();
const entrants = list(entrant);
const match = z.int();
const table = z.string();
const night = z.iso.date();

const entrantSchema = z.object({
  id: entrant,
  player: z.int(),
  partner: z.int().nullable(),
  seed: z.int().nullable(),
  /** `expected` has not checked in. */
  status: z.enum(['expected', 'present', 'withdrawn', 'disqualified']),
  /** They withdrew under database format 1, where that put them at the foot of the standings. */
  lostPlace: z.boolean().optional(),
});
export type Entrant = Readonly<z.output<typeof entrantSchema>>;

const round = z.object({
  section: z.enum([
    // A round of a round robin, a group or a Swiss.
    'league',
    'leaderboard',
    // For those whom no tie-break separates, where a title or a place in the knockout is at stake.
    'play-off',
    'heats',
    // The only bracket of a single elimination, and the upper one of a double.
    'winners',
    'losers',
    'third-place',
    'grand-final',
    'decider',
  ]),
  group: z.int(),
  /** From 1. The preliminary rounds that late entries add to a knockout count down from 0. */
  number: z.int(),
  /** Lower waves are played first. A match is only ever fed from a lower wave. */
  wave: z.number(),
  bestOf: z.int(),
  /** How many win each match. */
  through: z.int(),
});
export type Round = Readonly<z.output<typeof round>>;
export type Section = Round['section'];

/** Who goes through from a heat, by its match, or from a group. */
const pool = z.templateLiteral([z.enum(['heat', 'group']), '-', z.int()]);
export type Pool = z.output<typeof pool>;

const slotSource = z.discriminatedUnion('from', [
  // `first-defeat` is a grand final's loser if they came in unbeaten, and otherwise a bye.
  z.object({ from: z.enum(['winner', 'loser', 'first-defeat']), match }),
  // `place` counts from 0.
  z.object({ from: z.literal('pool'), pool, place: z.int() }),
]);
export type SlotSource = z.output<typeof slotSource>;

const slot = z.union([entrant, z.literal('bye'), slotSource]);
export type Slot = z.output<typeof slot>;
const occupant = z.union([entrant, z.literal(['bye', 'pending'])]);
export type Occupant = z.output<typeof occupant>;

const liveGame = z.object({
  /** Its id in the records. */
  game: z.string(),
  /** In a heat: 0 for the heat itself, then 1 for the first play-off, and so on. */
  playOff: z.int(),
  /** In the order of their seats. */
  entrants,
  /** Who has been withdrawn or marked absent since it began, even if they are back. */
  excused: entrants.optional(),
});
export type LiveGame = Readonly<z.output<typeof liveGame>>;

/** The score is null if they never threw, or only the winner is known. */
const score = z.object({ entrant, score: z.int().nullable() });
export type Score = Readonly<z.output<typeof score>>;

const matchGame = liveGame.extend({
  /** The organiser entered it, and no table did. */
  typed: z.boolean(),
  /** In the order of throwing. */
  scores: list(score),
  /** Null for a drawn game, and outside head-to-head matches. */
  winner: entrant.nullable(),
  /** Who ended a game of several turns with a shut, which wins whatever the totals are. */
  shutBy: entrant.optional(),
});
export type MatchGame = Readonly<z.output<typeof matchGame>>;

const outcome = z.object({
  ending: z.enum(['played', 'drawn', 'walkover', 'bye']),
  /** Both lists are best first. After a draw both are empty. */
  winners: entrants,
  losers: entrants,
});
export type MatchOutcome = Readonly<z.output<typeof outcome>>;

const result = z.object({
  entrants,
  games: list(matchGame),
  /** Who gave this one match away. */
  absent: entrants,
  /** Who lost it by leaving the tournament. */
  withdrawn: entrants,
  /** Null while more games are due. */
  outcome: outcome.nullable(),
});
export type Result = Readonly<z.output<typeof result>>;

const override = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['first', 'held']) }),
  z.object({ kind: z.literal('reserved'), table }),
]);
export type Override = z.output<typeof override>;

const finish = z.object({
  champion: entrant.nullable(),
  /** From 1. Those who are level share a place. */
  places: list(z.object({ entrant, place: z.int() })),
});
export type Finish = z.output<typeof finish>;

const start = z.object({
  /** How many go through from each group; 1 where the standings decide the title. */
  through: z.int(),
  /** 0 in any other format. */
  swissRounds: z.int(),
  /** When the draw was made. Database format 1 did not say. */
  night: night.optional(),
});
export type Start = z.output<typeof start>;

const event = z.discriminatedUnion('type', [
  z.object({ type: z.literal('configured'), settings: storedSettingsSchema }),
  // A new entrant, or new details of one.
  z.object({ type: z.literal('entrant'), entrant: entrantSchema }),
  z.object({ type: z.literal('entrant-removed'), entrant }),
  z.object({ type: z.literal('started'), start }),
  z.object({ type: z.literal('start-undone') }),
  // These join the field, strongest first. A format without groups has only group 0.
  z.object({ type: z.literal('placed'), group: z.int(), entrants }),
  // New matches, in a new round or one already drawn.
  z.object({ type: z.literal('drawn'), round, matches: list(list(slot)) }),
  z.object({ type: z.literal('reslotted'), match, slots: list(slot) }),
  z.object({ type: z.literal('scrapped'), match }),
  // All that is known of the match, in place of what was known before.
  z.object({ type: z.literal('result'), match, result: result.nullable() }),
  z.object({ type: z.literal('qualified'), pool, places: list(occupant) }),
  z.object({ type: z.literal('finished'), finish: finish.nullable() }),
  z.object({ type: z.literal('table'), table, name: z.string(), open: z.boolean() }),
  // No match is called to a table while its box is down.
  z.object({ type: z.literal('box-down'), table, down: z.boolean() }),
  z.object({ type: z.literal('table-removed'), table }),
  z.object({ type: z.literal('called'), match, table, entrants }),
  z.object({ type: z.literal('left-table'), match }),
  z.object({ type: z.literal('playing'), match, live: liveGame.nullable() }),
  z.object({ type: z.literal('override'), match, override: override.nullable() }),
  z.object({ type: z.literal('paused'), paused: z.boolean() }),
  // A best-score board takes no more goes.
  z.object({ type: z.literal('closed'), closed: z.boolean() }),
  // The date of a league's round, which its matches share unless they have been moved.
  z.object({ type: z.literal('week'), week: z.int(), night }),
  z.object({ type: z.literal('moved'), match, night: night.nullable() }),
  // The night whose fixtures are being called.
  z.object({ type: z.literal('night'), night: night.nullable() }),
]);
export type TournamentEvent = z.output<typeof event>;

const entrySchema = z.array(event);

/** The stored log has one entry for each command: its events, as JSON text. */
export function parseLog(log: readonly string[]): TournamentEvent[] {
  return log.flatMap((entry) => {
    const { data } = entrySchema.safeParse(JSON.parse(entry));
    if (data) return data;
    throw new Refusal('This tournament is damaged, or was saved by a newer Shutbox.');
  });
}
