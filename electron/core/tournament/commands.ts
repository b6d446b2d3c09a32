import * as z from 'zod';
import type { Game } from '../game/game.ts';
import type { PlayerName } from '../game/players.ts';
import type { EntrantId, GameId, MatchId, TableId } from './events.ts';
import { nightSchema as night, settingsSchema } from './settings.ts';

/** As many as a list of entrants may have rows, so that too many get a plain refusal. */
const LIST_LIMIT = 10_000;

const entrant = z.int().min(1);
const match = z.int().min(0);
const table = z.string().min(1).max(200);
const name = z.string().max(1000);

const details = {
  name,
  partner: name.nullable().default(null),
  /** Somebody new, though a known player has the name. */
  isNew: z.boolean().optional(),
  partnerIsNew: z.boolean().optional(),
  seed: z.int('A seed is a whole number from 1 up.').min(1).nullable().default(null),
};

const score = z.int('A score is a whole number from 0 up.').min(0).nullable();
const typedScores = {
  match,
  /** Counts the games of the match, from 0. */
  game: z.int().min(0),
  scores: z.array(z.strictObject({ entrant, score })).max(LIST_LIMIT),
  /** Needed only where the scores cannot say: a play-off, a shut from behind, or no scores. */
  winner: entrant.optional(),
};

/** The matches in which the organiser has agreed to lose play, as a preview listed them. */
const undo = z.array(match).max(LIST_LIMIT).optional();

/** All that an organiser can send. */
export const commandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('configure'), settings: settingsSchema }),
  z.strictObject({ type: z.literal('start') }),
  z.strictObject({ type: z.literal('undo-start') }),

  z.strictObject({
    type: z.literal('enter'),
    entrants: z.array(z.object(details)).max(LIST_LIMIT),
    /** What to do with a name that is entered already: take it for another person, or leave it out. */
    repeats: z.enum(['add', 'skip']).optional(),
  }),
  // Another name is another person, who takes over any games. To correct a name, rename the player.
  z.strictObject({
    type: z.literal('edit-entrant'),
    entrant,
    ...details,
    /** `same` is for a best-score board, where the one who has that name takes over the goes. */
    repeats: z.enum(['add', 'same']).optional(),
  }),
  z.strictObject({ type: z.literal('remove-entrant'), entrant, undo }),
  z.strictObject({
    type: z.literal('check-in'),
    entrants: z.array(entrant).max(LIST_LIMIT),
    present: z.boolean(),
  }),
  z.strictObject({ type: z.literal(['withdraw', 'disqualify']), entrant }),
  z.strictObject({ type: z.literal('reinstate'), entrant, undo }),

  z.strictObject({ type: z.literal('name-table'), table, name }),
  z.strictObject({ type: z.literal(['open-table', 'close-table', 'remove-table']), table }),
  z.strictObject({ type: z.literal(['put-first', 'hold', 'release', 'take-off']), match }),
  z.strictObject({ type: z.literal('send'), match, table }),
  z.strictObject({ type: z.literal('pause'), paused: z.boolean() }),

  z.strictObject({ type: z.literal('score'), ...typedScores }),
  z.strictObject({ type: z.literal('correct'), ...typedScores, undo }),
  z.strictObject({
    type: z.literal('walkover'),
    match,
    absent: z.array(entrant).max(LIST_LIMIT),
    undo,
  }),
  z.strictObject({ type: z.literal('replay'), match, undo }),
  /** Drops the game in progress, and keeps the games before it. */
  z.strictObject({ type: z.literal('restart-game'), match }),
  /** The last game was ended wrongly, and is in progress again: at `table`, if that can be done. */
  z.strictObject({ type: z.literal('reopen'), match, table: table.optional(), undo }),

  /** A name that is on the board is that person again. Without a score, the go joins the queue. */
  z.strictObject({
    type: z.literal('add-go'),
    name,
    /** Which of those with that name it is. */
    player: z.int().optional(),
    isNew: z.boolean().optional(),
    score: score.default(null),
  }),
  z.strictObject({ type: z.literal('cancel-go'), match, undo }),
  z.strictObject({ type: z.literal('close-board'), closed: z.boolean(), undo }),

  z.strictObject({ type: z.literal(['start-night', 'end-night']) }),
  z.strictObject({ type: z.literal('move-match'), match, night: night.nullable() }),
  z.strictObject({ type: z.literal('move-week'), week: z.int(), night, withLater: z.boolean() }),
]);

export type Command = z.input<typeof commandSchema>;

/** What a table reports. No window can send these. */
export type TableReport =
  | { readonly type: 'box-down'; readonly table: TableId; readonly down: boolean }
  | { readonly type: 'game-begun'; readonly match: MatchId; readonly id: GameId }
  | {
      readonly type: 'game-over';
      readonly match: MatchId;
      readonly id: GameId;
      readonly game: Game;
    };

export type CheckedCommand = z.output<typeof commandSchema>;

export interface EntrantDetails {
  readonly player: PlayerName;
  readonly partner: PlayerName | null;
  readonly seed: number | null;
}

/** A report, or a command whose names `identify` has turned into players. */
export type Action =
  | Exclude<CheckedCommand, { type: 'enter' | 'edit-entrant' | 'add-go' }>
  | { readonly type: 'add-go'; readonly player: PlayerName; readonly score: number | null }
  | { readonly type: 'enter'; readonly entrants: readonly EntrantDetails[] }
  | ({ readonly type: 'edit-entrant'; readonly entrant: EntrantId } & EntrantDetails)
  | TableReport;
