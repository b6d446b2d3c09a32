import * as z from 'zod';
import { COMPUTER_LEVELS } from '../core/game/setup.ts';
import { MAX_TILE } from '../core/game/tiles.ts';

/** Far above any limit that has a message of its own, so that it only stops nonsense. */
const MAX_TYPED = 1000;

export const nothing = z.undefined();
export const typedText = z.string().max(MAX_TYPED);
export const identifier = z.string().min(1).max(64);
export const tile = z.int().min(1).max(MAX_TILE);

const die = z.int().min(1).max(6);
export const dice = z.union([z.tuple([die]), z.tuple([die, die])]).readonly();

export const seats = z
  .array(z.strictObject({ name: typedText, computer: z.enum(COMPUTER_LEVELS).optional() }))
  .max(MAX_TYPED)
  .readonly();

export const boxChoice = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('port'), path: typedText.trim().min(1) }),
  z.strictObject({ kind: z.literal(['simulated', 'plain', 'none']) }),
]);
export type BoxChoice = z.output<typeof boxChoice>;
