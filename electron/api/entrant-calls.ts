// A tournament on phones: what a phone asks, and what the desk decides.
import * as z from 'zod';
import { MAX_HEAT_SIZE } from '../core/tournament/limits.ts';
import type { Named } from '../core/tournament/views/types.ts';
import { command, openTo, query, type Call } from './call.ts';
import { identifier, nothing } from './schemas.ts';

const entrant = z.int().min(1);
const name = z.string().max(200);
const atPosition = z.strictObject({ position: z.string().max(400) });
const claimed = atPosition.extend({
  scores: z
    .array(z.strictObject({ entrant, score: z.int().min(0).nullable() }))
    .max(MAX_HEAT_SIZE)
    .readonly(),
  winner: entrant.nullable(),
});
const one = z.strictObject({ id: identifier });
const fromPhone = <Schema extends z.ZodType>(schema: Schema): Call<Schema, void, 'entrant'> =>
  openTo(['entrant'], command(schema));

export const entrantCalls = {
  /** Replies with the token of the phone's own pass: `known`, if that is still good. */
  'entrant.join': openTo(
    ['follower', 'scorer'],
    query<string>()(z.strictObject({ known: z.string().max(100) })),
  ),
  /** The first few entrants whose names fit. */
  'entrant.find': openTo(
    ['entrant'],
    query<{ found: Named[]; more: number }>()(z.strictObject({ text: name })),
  ),
  /** `follows` leaves the name free for its owner's phone. */
  'entrant.pick': fromPhone(z.strictObject({ entrant, follows: z.boolean() })),
  'entrant.forget': fromPhone(nothing),
  /** Asks the desk for a name that another phone holds. */
  'entrant.takeOver': fromPhone(nothing),
  'entrant.signUp': fromPhone(z.strictObject({ name, partner: name.nullable() })),
  /** Scores that differ from somebody else's are a dispute. */
  'entrant.score': fromPhone(claimed),
  /** Refused unless these are still the scores that somebody else has given. */
  'entrant.confirm': fromPhone(claimed),
  'entrant.takeBack': fromPhone(atPosition),

  /** Makes the link, and a code for each table. */
  'phones.open': command(one),
  /** Revokes the link, the codes and every phone's pass. */
  'phones.close': command(one),
  /** Replaces the table's code, or else the link. */
  'phones.renew': command(one.extend({ table: identifier.optional() })),
  'phones.allowSignUp': command(one.extend({ allowed: z.boolean() })),
  /** Enters the scores that a phone gave. */
  'phones.accept': command(claimed.extend(one.shape)),
  'phones.discard': command(atPosition.extend(one.shape)),
  /** For each person who signs up, `regulars` has the player that they are. Null is somebody new. */
  'phones.answer': command(
    one.extend({
      phone: identifier,
      name: z.string(),
      agreed: z.boolean(),
      regulars: z.array(z.int().nullable()).max(2).default([]),
    }),
  ),
};
