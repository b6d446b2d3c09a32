import type { Handlers } from '../../api/call.ts';
import type { recordsCalls } from '../../api/records-calls.ts';
import { PAGE_SIZE } from '../../api/records-view.ts';
import { chooseBackup, restoreBackup, saveFile } from './files.ts';
import { deleteGame, gamePage, gamesPage } from './games.ts';
import { deletePlayer, mergePlayer, renamePlayer } from './players.ts';
import { replayThread } from './replay-thread.ts';
import { ruleSets, ruleTitles } from './rule-groups.ts';
import { leaderboard, playerRecord } from './standings.ts';
import type { Venue } from '../../app/app.ts';

export function recordsHandlers(venue: Venue): Handlers<typeof recordsCalls> {
  const { storage } = venue;
  const replays = replayThread(venue);
  return {
    'records.leaderboard': (choice) => leaderboard(storage.store, choice),
    'records.ruleSets': () => ruleSets(storage.store),
    async 'records.rulesTitle'({ table }) {
      const rules = venue.table(table).shown?.header.setup.rules;
      return rules ? (await ruleTitles(storage.store))(rules) : null;
    },
    'records.history': (filter) => gamesPage(storage.store, filter),

    'records.game': ({ game }) => gamePage(storage.store, game),
    'records.replay': ({ game }) => replays.open(game),
    'records.frame': ({ game, step }) => replays.frame(game, step),
    'records.log': ({ game, page }) => replays.log(game, page),
    'records.deleteGame': ({ game }) => deleteGame(venue, game),

    'records.players': ({ search, page }) =>
      storage.store.listPlayers({ search, offset: page * PAGE_SIZE, limit: PAGE_SIZE }),
    'records.player': ({ player, group }) => playerRecord(storage.store, player, group),
    'records.renamePlayer': ({ player, name }) => renamePlayer(venue, player, name),
    'records.mergePlayer': ({ player, into }) => mergePlayer(venue, player, into),
    'records.deletePlayer': ({ player }) => deletePlayer(venue, player),

    'records.save': ({ format }) => saveFile(venue, format),
    'records.backups': () => storage.store.listBackups(),
    'records.chooseBackup': () => chooseBackup(venue),
    'records.restore': ({ path }) => restoreBackup(venue, path),
  };
}
