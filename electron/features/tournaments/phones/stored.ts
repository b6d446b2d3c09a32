// What is stored of a tournament's phones beside their passes: their names, and the scores that wait.
import * as z from 'zod';
import { TOURNAMENT_PHONES } from '../../../database/document-kinds.ts';
import type { Storage } from '../../../database/storage.ts';

const phoneSchema = z.object({
  /** The entrant's players, so that a phone follows a merge, and loses a place given to another. */
  players: z.array(z.int()).default([]),
  right: z.enum(['holds', 'follows', 'asks']).default('follows'),
  /** The token of the table's code that it scanned last. */
  scanned: z.string().nullable().default(null),
  signUp: z
    .object({ name: z.string(), partner: z.string().nullable(), refused: z.boolean() })
    .nullable()
    .default(null),
  signUps: z.int().default(0),
});

const claimSchema = z.object({
  match: z.int(),
  position: z.string(),
  phone: z.string(),
  by: z.int(),
  scores: z.array(z.object({ entrant: z.int(), score: z.int().nullable() })).readonly(),
  winner: z.int().nullable(),
});

const storedSchema = z.object({
  allowsSignUp: z.boolean().default(false),
  /** By the member of the phone's pass. One that only watches has no entry. */
  phones: z.record(z.string(), phoneSchema).default({}),
  /** The earliest first. */
  claims: z.array(claimSchema).default([]),
});

export type StoredPhone = z.output<typeof phoneSchema>;
export type Claim = z.output<typeof claimSchema>;
export type StoredPhones = z.output<typeof storedSchema>;

export const NEW_PHONE: StoredPhone = phoneSchema.parse({});
export const NO_PHONES: StoredPhones = storedSchema.parse({});

export async function loadPhones({ writer }: Storage, id: string): Promise<StoredPhones> {
  return storedSchema.safeParse(await writer.getDocument(TOURNAMENT_PHONES, id)).data ?? NO_PHONES;
}

export function savePhones({ writer }: Storage, id: string, phones: StoredPhones): Promise<void> {
  return writer.putDocument(TOURNAMENT_PHONES, id, phones);
}
