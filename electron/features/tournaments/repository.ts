// What is stored of a tournament beside its log: its line in the list, its boxes and its season.
import * as z from 'zod';
import type { PlayerId } from '../../core/game/players.ts';
import { byDate } from '../../core/tournament/nights.ts';
import { seasonSchema, type Season } from '../../core/tournament/season.ts';
import { FORMAT_KINDS } from '../../core/tournament/settings.ts';
import { SEASON, TOURNAMENT, TOURNAMENT_BOXES } from '../../database/document-kinds.ts';
import type { Storage } from '../../database/storage.ts';
import { portAddressSchema } from '../../devices/serial/port-address.ts';

const ONE_NIGHT_MS = 18 * 60 * 60 * 1000;

const summarySchema = z.object({
  id: z.string(),
  name: z.string(),
  format: z.enum(FORMAT_KINDS),
  phase: z.enum(['entries', 'playing', 'finished']),
  entrants: z.int(),
  champion: z.array(z.int()),
  night: z.string().nullable().default(null),
  nightsLeft: z.array(z.string()).optional(),
  createdAt: z.number(),
  /** When it was last being run. Null once it has been put away. */
  activeAt: z.number().nullable(),
});
export type StoredSummary = z.output<typeof summarySchema>;

const boxesSchema = z.record(
  z.string(),
  z.union([
    z.object({ kind: z.enum(['simulated', 'plain', 'none']) }),
    z.object({ kind: z.literal('camera'), camera: z.string() }),
    // `box` is the id of the box that last answered at that address.
    z.object({ kind: z.literal('port'), address: portAddressSchema, box: z.string().nullable() }),
  ]),
);
export type StoredBoxes = z.output<typeof boxesSchema>;

export class TournamentRepository {
  readonly #storage: Storage;

  constructor(storage: Storage) {
    this.#storage = storage;
  }

  /** Latest first. */
  async list(): Promise<StoredSummary[]> {
    const stored = await this.#storage.writer.listDocuments(TOURNAMENT);
    const summaries = stored.flatMap(({ value }) => summarySchema.safeParse(value).data ?? []);
    return summaries.sort((a, b) => b.createdAt - a.createdAt);
  }

  async find(id: string): Promise<StoredSummary | null> {
    return (
      summarySchema.safeParse(await this.#storage.writer.getDocument(TOURNAMENT, id)).data ?? null
    );
  }

  save(summary: StoredSummary): Promise<void> {
    return this.#storage.writer.putDocument(TOURNAMENT, summary.id, summary);
  }

  /** The name of an unfinished tournament that the player is entered in. */
  async unfinishedWith(player: PlayerId): Promise<string | undefined> {
    const entered = await this.#storage.reader.tournamentsOf(player);
    return (await this.list()).find(({ id, phase }) => phase !== 'finished' && entered.includes(id))
      ?.name;
  }

  /** By name. Their tournaments are in order of date, without any that has been deleted. */
  async seasons(): Promise<Season[]> {
    const stored = await this.#storage.writer.listDocuments(SEASON);
    if (stored.length === 0) return [];
    const listed = (await this.list()).sort(byDate).map(({ id }) => id);
    return stored
      .flatMap(({ value }) => seasonSchema.safeParse(value).data ?? [])
      .map((season) => ({ ...season, events: listed.filter((id) => season.events.includes(id)) }))
      .sort((a, b) => a.name.localeCompare(b.name));
  }

  saveSeason(season: Season): Promise<void> {
    return this.#storage.writer.putDocument(SEASON, season.id, season);
  }

  async deleteSeason(id: string): Promise<void> {
    await this.#storage.writer.deleteDocument(SEASON, id);
  }

  async boxes(id: string): Promise<StoredBoxes> {
    return (
      boxesSchema.safeParse(await this.#storage.writer.getDocument(TOURNAMENT_BOXES, id)).data ?? {}
    );
  }

  saveBoxes(id: string, boxes: StoredBoxes): Promise<void> {
    return this.#storage.writer.putDocument(TOURNAMENT_BOXES, id, boxes);
  }
}

/** Otherwise it was put away or left on another day, and gets no tables until it is carried on. */
export function isCurrent({ activeAt }: StoredSummary): boolean {
  return activeAt !== null && Date.now() - activeAt < ONE_NIGHT_MS;
}

export function wasInterrupted(summary: StoredSummary): boolean {
  return summary.phase === 'playing' && isCurrent(summary);
}
