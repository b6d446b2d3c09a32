import { basename } from 'node:path';
import type { entrantCalls } from '../../api/entrant-calls.ts';
import type { tournamentCalls } from '../../api/tournament-calls.ts';
import { Refusal } from '../../core/game/refusal.ts';
import { nextAmong, nightAt } from '../../core/tournament/nights.ts';
import type { Handlers } from '../common/handlers.ts';
import { lazy, type Lazy } from '../common/lazy.ts';
import { askAndSave, printSheet } from './exports.ts';
import type { TournamentJobs } from './jobs.ts';
import type { TournamentNeeds } from './needs.ts';
import { entrantHandlers } from './phones/handlers.ts';
import { isCurrent, wasInterrupted } from './repository.ts';
import { withRulesName } from './rules-name.ts';
import type { RunningTournament } from './running-tournament.ts';
import type { Tournaments } from './tournaments.ts';

const ROSTER_FILES = { name: 'Lists of names', extensions: ['xlsx', 'csv', 'tsv', 'txt'] };

/** The code for tournaments is loaded only when one is wanted, to keep start-up short. */
export function lazyTournaments(needs: TournamentNeeds): Lazy<Tournaments> {
  needs.topics.publish('tournaments', { open: [] });
  return lazy(async () => new (await import('./tournaments.ts')).Tournaments(needs));
}

/** For when the data has been opened, or an attempt to replace it is over. */
export async function resumeTournaments(
  { open, opened }: Lazy<Tournaments>,
  { repository, storage }: Pick<TournamentNeeds, 'repository' | 'storage'>,
): Promise<void> {
  const listed = storage.isOpen ? await repository.list() : [];
  if (opened() ?? listed.some(wasInterrupted)) await (await open()).resume();
}

/** Those that finished before tonight. */
export async function pastTournaments(
  repository: TournamentNeeds['repository'],
): Promise<string[]> {
  const listed = await repository.list();
  return listed.filter((one) => one.phase === 'finished' && !isCurrent(one)).map(({ id }) => id);
}

export function tournamentHandlers(
  { open }: Lazy<Tournaments>,
  { repository, players, passes, savedRules, storage, shell }: TournamentNeeds,
): Handlers<typeof tournamentCalls & typeof entrantCalls> {
  const get = async (id: string): Promise<RunningTournament> => (await open()).get(id);
  const jobs = storage.jobs<TournamentJobs>('tournaments');
  let rosterFile: string | null = null;

  /** A season's table follows a moment behind the result that changes it. */
  async function upToDate(id: string): Promise<RunningTournament> {
    const tournament = await get(id);
    await (await open()).seasons.refresh();
    return tournament;
  }

  return {
    'tournaments.list': async () =>
      (await repository.list()).map(
        ({ id, name, format, phase, entrants, champion, createdAt, night, nightsLeft = [] }) => {
          const names = champion.map(players.nameOf);
          return {
            id,
            name,
            format,
            phase,
            entrants,
            createdAt,
            night: nextAmong(nightsLeft, nightAt(Date.now())) ?? night,
            champion: names.join(' & ') || null,
          };
        },
      ),
    // The request's schema has filled in the other defaults.
    'tournaments.fillIn': (settings) => withRulesName(settings, savedRules),
    'tournaments.create': async ({ settings, tables, season }) =>
      (await open()).create(settings, tables, season),
    'tournaments.prepare': async () => (await open()).prepare(),
    'tournaments.estimate': async ({ settings, field, tables }) =>
      (await open()).estimate(settings, field, tables),
    'tournaments.season': ({ ids, points }) => jobs.season(ids, points),
    'tournaments.exportSeason': ({ ids, points }) =>
      askAndSave(shell, 'Season', 'csv', async (path) =>
        jobs.exportSeason(ids, points, path, await shell.csvStyle()),
      ),
    'seasons.list': () => repository.seasons(),
    'seasons.create': async ({ name }) => (await open()).seasons.create(name),
    'seasons.save': async (season) => (await open()).seasons.save(season),
    'seasons.delete': async ({ id }) => (await open()).seasons.delete(id),

    'tournament.open': async ({ id }) => (await get(id)).open(),
    'tournament.carryOn': async ({ id }) => (await get(id)).carryOn(),
    'tournament.putAway': async ({ id }) => (await open()).putAway(id),
    'tournament.again': async ({ id }) => (await open()).again(id),
    'tournament.delete': async ({ id }) => (await open()).delete(id),
    'tournament.act': async ({ id, command }) => (await get(id)).act(command),
    'tournament.preview': async ({ id, command }) => (await get(id)).preview(command),
    'tournament.match': async ({ id, match }) => (await (await get(id)).engine()).match(id, match),
    'tournament.schedule': async ({ id, rounds }) =>
      (await (await get(id)).engine()).schedule(id, rounds),
    'tournament.addTable': async ({ id }) => (await get(id)).addTable(),
    'tournament.setBox': async ({ id, table, kind }) => (await get(id)).setBox(table, { kind }),
    'tournament.takeResult': async ({ id, table }) => (await get(id)).takeResult(table),

    'tournament.print': async ({ id, sheet }) => printSheet(shell, await upToDate(id), sheet),
    async 'tournament.export'({ id, sheet }) {
      const {
        settings: { name },
        season,
      } = (await upToDate(id)).draw.view;
      const [title, extension] =
        sheet === 'everything' ? [name, 'json'] : [`${name} ${sheet}`, 'csv'];
      return askAndSave(shell, title, extension, async (path) =>
        jobs.export(id, sheet, path, await shell.csvStyle(), season),
      );
    },

    async 'roster.chooseFile'() {
      const path = await shell.chooseFileToOpen(ROSTER_FILES);
      rosterFile = path ?? rosterFile;
      return path && basename(path);
    },
    async 'roster.read'({ text, tournament, page, ...marks }) {
      const entrants = tournament === undefined ? [] : (await get(tournament)).draw.view.entrants;
      const people = { known: players.all(), entered: entrants.flatMap((one) => one.people) };
      if (text !== undefined) return jobs.readRoster(text, marks, people, page);
      if (!rosterFile) throw new Refusal('Choose a file first.');
      return jobs.readRosterFile(rosterFile, marks, people, page);
    },

    ...entrantHandlers(get, passes),
  };
}
