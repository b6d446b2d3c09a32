import type { DrawView } from '../../api/tournament-view.ts';
import type { PlayerName } from '../../core/game/players.ts';
import type { Action } from '../../core/tournament/commands.ts';
import { replacementsBy } from '../../core/tournament/entries.ts';
import { parseLog } from '../../core/tournament/events.ts';
import { personOf, playersOf } from '../../core/tournament/labels.ts';
import type { Night } from '../../core/tournament/nights.ts';
import { chosenRulesOf } from '../../core/tournament/settings.ts';
import type { Tournament } from '../../core/tournament/state.ts';
import { summaryOf } from '../../core/tournament/summary.ts';
import {
  act,
  assignmentsOf,
  openTournament,
  withPeople,
  withToday,
  type Assignment,
} from '../../core/tournament/tournament.ts';
import type { TournamentView } from '../../core/tournament/views/types.ts';
import { viewOf } from '../../core/tournament/views/view.ts';
import type { StoredTournament, TournamentCommit } from '../../database/tournaments.ts';
import { fairRandom } from '../common/fair-random.ts';
import { DrawViews } from './phones/views/draw-views.ts';

const CHANGES_PEOPLE: readonly Action['type'][] = [
  'enter',
  'edit-entrant',
  'remove-entrant',
  'add-go',
  'cancel-go',
];

export interface TableAssignment extends Assignment {
  /** Names the game that is due. It is the same after a restart, and differs for every other game. */
  readonly gameKey: string;
  /** The seats of those who have dropped out since the game began. */
  readonly droppedOut: readonly number[];
}

export interface DrawChange {
  /** The parts of the `DrawView` that have changed, each as JSON. */
  readonly parts: ReadonlyMap<string, string>;
  readonly assignments: readonly TableAssignment[];
  /** The night whose fixtures are being called. */
  readonly night: Night | null;
}

type Proposal = Pick<
  TournamentCommit,
  'entry' | 'entered' | 'replaced' | 'rulings' | 'summary' | 'chosenRules'
>;

/** The tournament after some entry of its log, with its views. */
interface Snapshot {
  readonly tournament: Tournament;
  readonly revision: number;
  /** Each part of the `DrawView`, as JSON. */
  readonly parts: ReadonlyMap<string, string>;
  readonly forPhones: DrawViews;
  readonly assignments: readonly TableAssignment[];
}

/** A tournament as its stored log has it. A command counts only once it has been committed. */
export class TournamentEngine {
  #current: Snapshot;
  #proposed: Snapshot | null = null;
  #sent: Snapshot['parts'] = new Map();

  constructor({ log, people }: StoredTournament, today: Night) {
    this.#current = snapshotOf(withToday(openTournament(parseLog(log), people), today), log.length);
  }

  get tournament(): Tournament {
    return this.#current.tournament;
  }

  get forPhones(): DrawViews {
    return this.#current.forPhones;
  }

  /** Returns what to store. The views are made first, so that no entry is stored that would break them. */
  propose(action: Action): Proposal {
    const { tournament, events, rulings } = act(this.tournament, action, fairRandom);
    this.#proposed = snapshotOf(tournament, this.#current.revision + 1);

    return {
      entry: JSON.stringify(events),
      entered: CHANGES_PEOPLE.includes(action.type) ? peopleIn(tournament) : null,
      replaced:
        action.type === 'edit-entrant'
          ? replacementsBy(this.tournament, action.entrant, action)
          : [],
      rulings,
      summary: summaryOf(tournament),
      chosenRules: chosenRulesOf(tournament.settings),
    };
  }

  commit(): DrawChange {
    if (!this.#proposed) throw new Error('No command has been proposed.');
    this.#current = this.#proposed;
    this.#proposed = null;
    return this.unsentChange();
  }

  rename(people: StoredTournament['people']): DrawChange {
    this.#current = snapshotOf(withPeople(this.tournament, people), this.#current.revision);
    return this.unsentChange();
  }

  setToday(today: Night): DrawChange {
    this.#current = snapshotOf(withToday(this.tournament, today), this.#current.revision);
    return this.unsentChange();
  }

  unsentChange(): DrawChange {
    const { parts, assignments, tournament } = this.#current;
    const changed = [...parts].filter(([key, json]) => this.#sent.get(key) !== json);
    this.#sent = parts;
    return { parts: new Map(changed), assignments, night: tournament.night };
  }
}

function peopleIn(tournament: Tournament): PlayerName[] {
  return [...tournament.entrants.values()].flatMap(playersOf).map((id) => personOf(tournament, id));
}

function snapshotOf(tournament: Tournament, revision: number): Snapshot {
  const view = viewOf(tournament);
  const parts = new Map(
    Object.entries(inParts(view, revision)).map(([key, part]) => [key, JSON.stringify(part)]),
  );
  const assignments = assignmentsOf(tournament).map((assignment) =>
    forTable(assignment, view, tournament),
  );
  return { tournament, revision, parts, assignments, forPhones: new DrawViews(tournament, view) };
}

function forTable(
  assignment: Assignment,
  { tables }: TournamentView,
  { begun, startsUndone }: Tournament,
): TableAssignment {
  const { match: id, entrants, setup } = assignment;
  const match = tables.find((table) => table.id === assignment.table)?.match;
  const throws = (seat: number): boolean =>
    match?.toThrow.some(({ entrant }) => entrant === entrants[seat % entrants.length]) ?? false;
  const attempt = [startsUndone, id, begun.get(id)?.length, match?.games.length];
  return {
    ...assignment,
    gameKey: JSON.stringify([...attempt, entrants, setup]),
    droppedOut: [...setup.seats.keys()].filter((seat) => !throws(seat)),
  };
}

function inParts(view: TournamentView, revision: number): Omit<DrawView, 'season'> {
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
