import { isDeepStrictEqual } from 'node:util';
import type { DrawView } from '../../api/tournament-view.ts';
import { Refusal } from '../../core/game/refusal.ts';
import {
  act,
  assignmentsOf,
  openTournament,
  rulingsOf,
  viewOf,
  type Acted,
  type Assignment,
  type Command,
  type TableReport,
  type Tournament,
  type TournamentEvent,
  type TournamentView,
} from '../../core/tournament/tournament.ts';
import { fairRandom } from '../common/fair-random.ts';

export interface Duty extends Assignment {
  /** The same for as long as the same game is due, also after a restart, and never again. */
  readonly ticket: string;
  /** The seats of those who have dropped out since the game began. */
  readonly away: readonly number[];
}

export interface News {
  /** The parts of the `DrawView` that have changed, as JSON. */
  readonly parts: string;
  readonly duties: readonly Duty[];
}

/** All that follows from the log up to some entry. */
interface Page {
  readonly tournament: Tournament;
  readonly revision: number;
  /** For each match, a count that grows whenever it begins a game. */
  readonly begun: ReadonlyMap<number, number>;
  /** Each part of the `DrawView`, as JSON. */
  readonly parts: ReadonlyMap<string, string>;
  readonly duties: readonly Duty[];
}

export function openLog(log: readonly string[]): Acted {
  const events = log.flatMap((entry) => JSON.parse(entry) as TournamentEvent[]);
  const [first] = events;
  if (first?.type !== 'configured') throw new Refusal('That tournament is no longer stored.');
  return { tournament: openTournament(first.settings, events), events };
}

/** A tournament as its stored log has it. A command counts only once it has been committed. */
export class Ledger {
  #page: Page;
  #proposed: Page | null = null;
  #told: Page['parts'] = new Map();

  constructor(log: readonly string[]) {
    this.#page = pageOf(openLog(log), log.length, new Map());
  }

  get tournament(): Tournament {
    return this.#page.tournament;
  }

  /** Returns the entry to store. One that could not be shown would spoil the log for good. */
  propose(command: Command | TableReport): string {
    const { tournament, revision, begun } = this.#page;
    const acted = act(tournament, command, fairRandom);
    this.#proposed = pageOf(acted, revision + 1, begun);
    return JSON.stringify(acted.events);
  }

  /** Whether the proposed command changes which games count in the players' records. */
  get overrules(): boolean {
    const { tournament } = this.#proposed ?? this.#page;
    return !isDeepStrictEqual(rulingsOf(tournament), rulingsOf(this.tournament));
  }

  commit(): News {
    if (!this.#proposed) throw new Error('No command has been proposed.');
    this.#page = this.#proposed;
    this.#proposed = null;
    return this.news();
  }

  news(): News {
    const { parts, duties } = this.#page;
    const changed = [...parts].filter(([key, json]) => this.#told.get(key) !== json);
    this.#told = parts;
    return { parts: `{${changed.map(([key, json]) => `"${key}":${json}`).join()}}`, duties };
  }
}

function pageOf({ tournament, events }: Acted, revision: number, before: Page['begun']): Page {
  const begun = new Map(before);
  for (const event of events) {
    if (event.type !== 'playing' || !event.live) continue;
    begun.set(event.match, (begun.get(event.match) ?? 0) + 1);
  }
  const view = viewOf(tournament);
  const parts = new Map(
    Object.entries(inParts(view, revision)).map(([key, part]) => [key, JSON.stringify(part)]),
  );
  const duties = assignmentsOf(tournament).map((one) => dutyOf(one, view, begun));
  return { tournament, revision, begun, parts, duties };
}

function dutyOf(assignment: Assignment, { tables }: TournamentView, begun: Page['begun']): Duty {
  const { match: id, entrants, setup } = assignment;
  const match = tables.find((table) => table.id === assignment.table)?.match;
  const throws = (seat: number): boolean =>
    match?.toThrow.some(({ entrant }) => entrant === entrants[seat % entrants.length]) ?? false;
  return {
    ...assignment,
    ticket: JSON.stringify([id, begun.get(id), match?.games.length, entrants, setup]),
    away: [...setup.seats.keys()].filter((seat) => !throws(seat)),
  };
}

function inParts(view: TournamentView, revision: number): DrawView {
  const matches = view.brackets.flatMap(({ rounds }) => rounds.flatMap((round) => round.matches));
  return {
    ...view,
    ...Object.fromEntries(matches.map((match) => [`match:${match.id}`, match])),
    revision,
    brackets: view.brackets.map(({ kind, name, rounds }) => ({
      kind,
      name,
      rounds: rounds.map((round) => ({
        name: round.name,
        matches: round.matches.map(({ id }) => id),
      })),
    })),
  };
}
