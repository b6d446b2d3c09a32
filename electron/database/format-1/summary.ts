// A tournament's line in the list.
import * as z from 'zod';
import { playersOf } from '../../core/tournament/labels.ts';
import { entrantAt, type Tournament } from '../../core/tournament/state.ts';
import type { Connection } from '../connection.ts';
import { TOURNAMENT } from '../document-kinds.ts';
import { getDocument, putDocument } from '../documents.ts';
import { UNCONVERTED } from './attempt.ts';

/** What only the summary knows. The rest is in the log. */
const oldSummary = z.object({
  createdAt: z.number().nullable().catch(null),
  activeAt: z.number().nullable().catch(null),
  phones: z.string().nullable().catch(null),
});

export function readOldSummary(db: Connection, id: string): z.output<typeof oldSummary> {
  return oldSummary.safeParse(getDocument(db, TOURNAMENT, id)).data ?? oldSummary.parse({});
}

/** `at` stands in for the time of creation, if that is lost. */
export function writeSummary(db: Connection, id: string, state: Tournament, at: number): void {
  const { settings, start, finish } = state;
  const old = readOldSummary(db, id);
  const champion = finish?.champion ?? null;
  putDocument(db, TOURNAMENT, id, {
    ...old,
    id,
    name: settings.name,
    format: settings.format.kind,
    phase: finish ? 'finished' : start ? 'playing' : 'entries',
    entrants: start ? state.groups.flat().length : state.entrants.size,
    champion: champion === null ? [] : playersOf(entrantAt(state, champion)),
    createdAt: old.createdAt ?? at,
  });
}

/** A tournament that cannot be opened stays in the list, put away, where it can be deleted. */
export function keepListed(db: Connection, id: string): void {
  const old = z.looseObject({}).safeParse(getDocument(db, TOURNAMENT, id)).data;
  if (!old) return;
  putDocument(db, UNCONVERTED, `summary ${id}`, old);
  putDocument(db, TOURNAMENT, id, { ...old, champion: [], activeAt: null, phones: null });
}
