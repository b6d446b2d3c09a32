import { basename } from 'node:path';
import type { Handlers } from '../../api/call.ts';
import type { tournamentCalls } from '../../api/tournament-calls.ts';
import { Refusal } from '../../core/game/refusal.ts';
import type { Hall } from './tournaments.ts';
import { listNetworks } from '../../server/networks.ts';
import type { Night } from './running-tournament.ts';
import { listCards, wasInterrupted } from './repository.ts';
import type { Venue } from '../../app/app.ts';

const ROSTER_FILES = { name: 'Lists of names', extensions: ['csv', 'tsv', 'txt'] };

export function tournamentHandlers(venue: Venue): Handlers<typeof tournamentCalls> {
  const { storage, shell } = venue;
  let opened: Promise<Hall> | null = null;
  let rosterFile: string | null = null;
  let phoneAddress = '';

  function hall(): Promise<Hall> {
    return (opened ??= import('./tournaments.ts').then(({ Hall }) => new Hall(venue)));
  }

  async function night(id: string): Promise<Night> {
    return (await hall()).night(id);
  }

  async function clerkFor(id: string): Promise<Hall['clerk']> {
    return (await night(id)).clerk();
  }

  async function closeHall(): Promise<void> {
    const closing = opened;
    opened = null;
    await (await closing)?.close();
  }

  async function startPhones(id: string, address: string): Promise<void> {
    await (await hall()).phones.start(await night(id), address);
    phoneAddress = address;
  }

  /** The TV and the phones go on showing their tournament, if the new data has it. */
  async function recover(): Promise<void> {
    const watched = opened?.then(({ onTv, phones }) => ({ onTv, onPhones: phones.tournament }));
    await closeHall();
    const { onTv, onPhones } = (await watched) ?? {};
    const wanted = (await listCards(storage.store)).filter(
      (card) => wasInterrupted(card) || card.id === onTv || card.id === onPhones,
    );
    await Promise.all(
      wanted.map(async ({ id }) => {
        if (id === onTv) (await hall()).onTv = id;
        await (id === onPhones ? startPhones(id, phoneAddress) : night(id));
      }),
    );
  }

  const logError = (error: unknown): void => shell.logError(error);
  venue.on('loaded', () => void recover().catch(logError));
  venue.on('closing', () => void closeHall().catch(logError));

  return {
    'tournaments.list': () => listCards(storage.store),
    // Checking the request has filled them in.
    'tournaments.fillIn': (settings) => settings,
    'tournaments.create': async ({ settings, tables }) => (await hall()).create(settings, tables),
    'tournaments.estimate': async ({ settings, field, tables }) =>
      (await hall()).clerk.estimate(settings, field, tables),
    async 'tournaments.season'({ ids }) {
      const { copyist, papers } = await hall();
      return copyist.season(await papers.logsOf(ids));
    },
    'tournaments.exportSeason': async ({ ids }) => (await hall()).papers.exportSeason(ids),

    'tournament.open': async ({ id }) => (await night(id)).open(),
    'tournament.carryOn': async ({ id }) => (await night(id)).carryOn(),
    'tournament.putAway': async ({ id }) => (await hall()).putAway(id),
    'tournament.delete': async ({ id }) => (await hall()).delete(id),
    'tournament.act': async ({ id, command }) => (await night(id)).act(command),
    'tournament.preview': async ({ id, command }) => (await clerkFor(id)).preview(id, command),
    'tournament.match': async ({ id, match }) => (await clerkFor(id)).match(id, match),
    'tournament.schedule': async ({ id, rounds }) => (await clerkFor(id)).schedule(id, rounds),
    'tournament.addTable': async ({ id }) => (await night(id)).addTable(),
    'tournament.setBox': async ({ id, table, kind }) => (await night(id)).setBox(table, { kind }),
    'tournament.takeResult': async ({ id, table }) => (await night(id)).takeResult(table),
    'tournament.showOnTv': async ({ id }) => (await hall()).showOnTv(id),
    'tournament.print': async ({ id, sheet }) => (await hall()).papers.print(id, sheet),
    'tournament.export': async ({ id, sheet }) => (await hall()).papers.export(id, sheet),

    async 'roster.chooseFile'() {
      const path = await shell.chooseFileToOpen(ROSTER_FILES);
      rosterFile = path ?? rosterFile;
      return path && basename(path);
    },
    async 'roster.read'({ text, ...choice }) {
      const { copyist } = await hall();
      if (text !== undefined) return copyist.readRoster(text, choice);
      if (!rosterFile) throw new Refusal('Choose a file first.');
      return copyist.readRosterFile(rosterFile, choice);
    },

    'phones.networks': listNetworks,
    'phones.start': ({ id, address }) => startPhones(id, address),
    'phones.stop': async () => (await hall()).phones.stop(),
  };
}
