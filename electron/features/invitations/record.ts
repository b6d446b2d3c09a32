// An invitation as it is stored. Its play is an ordinary game, and its tokens are passes.
import { randomUUID } from 'node:crypto';
import * as z from 'zod';
import { LIMITS } from '../../api/network-limits.ts';
import { storedRulesSchema } from '../../core/game/rules-file.ts';
import type { ChosenRules } from '../../core/game/rules-title.ts';
import { COMPUTER_LEVELS } from '../../core/game/setup.ts';
import { INVITATION } from '../../database/document-kinds.ts';
import type { Storage } from '../../database/storage.ts';

const memberSchema = z.object({
  id: z.string(),
  kind: z.enum(['phone', 'table', 'computer']),
  /** As it was typed. */
  name: z.string(),
  /** Who they are in the records: from their first game, or once the host has said. */
  player: z.int().optional(),
  level: z.enum(COMPUTER_LEVELS).optional(),
  isHost: z.boolean().optional(),
  /** The host has said that they are somebody new. */
  isNew: z.boolean().optional(),
  standIn: z.boolean().optional(),
});
export type Member = Readonly<z.output<typeof memberSchema>>;

const recordSchema = z.object({
  id: z.string(),
  /** Its games are played at the window's table, and not at one of their own. */
  atHome: z.boolean(),
  rules: z.object({
    id: z.string().nullable(),
    name: z.string().nullable(),
    rules: storedRulesSchema,
  }),
  members: z.array(memberSchema).readonly(),
  /** How many members it has ever had, so that no id is used twice. */
  admitted: z.int(),
  clockSeconds: z.int().nullable(),
  /** `seats` has the member in each. */
  game: z
    .object({ id: z.string(), seats: z.array(z.string()).readonly(), aside: z.boolean() })
    .nullable(),
  activeAt: z.number(),
});
export type InvitationRecord = Readonly<z.output<typeof recordSchema>>;

export function newRecord(rules: ChosenRules, atHome: boolean): InvitationRecord {
  const empty = { members: [], admitted: 0, clockSeconds: null, game: null };
  return { id: randomUUID(), atHome, rules, ...empty, activeAt: Date.now() };
}

export function isExpired({ activeAt }: Pick<InvitationRecord, 'activeAt'>): boolean {
  return Date.now() - activeAt >= LIMITS.gameIdleMs;
}

export async function readRecords({ writer }: Storage): Promise<InvitationRecord[]> {
  const documents = await writer.listDocuments(INVITATION);
  return documents.flatMap(({ value }) => recordSchema.safeParse(value).data ?? []);
}

export function saveRecord({ writer }: Storage, record: InvitationRecord): Promise<void> {
  return writer.putDocument(INVITATION, record.id, record);
}

export function deleteRecord({ writer }: Storage, id: string): Promise<void> {
  return writer.deleteDocument(INVITATION, id);
}
