import type { appCalls } from '../../api/app-calls.ts';
import type { Handlers } from '../../api/call.ts';
import { rulesTitle } from '../../core/game/how-to-play.ts';
import { mendStorage } from '../storage/replacing.ts';
import { addEvent, loadIdleGame } from '../tables/stored-games.ts';
import { sourceNow } from '../../devices/link/linked-box.ts';
import type { Venue } from '../../app/app.ts';

export function appHandlers(venue: Venue): Handlers<typeof appCalls> {
  const { storage } = venue;
  return {
    'settings.change': (change) => venue.changeSettings(change),

    'storage.mend': ({ by }) => mendStorage(venue, by),

    'window.fillScreen': () => venue.shell.toggleFullScreen(),
    'window.logFault': ({ report }) => venue.shell.logError(`In a window: ${report}`),

    async 'games.unfinished'() {
      await venue.flush();
      const games = await storage.store.unfinishedGames();
      const onTables = venue.tables.map(({ live }) => live?.header.id);
      return games
        .filter(({ id }) => !onTables.includes(id))
        .map((game) => ({
          id: game.id,
          players: game.setup.seats.map(({ name }) => name),
          rulesTitle: rulesTitle(game.setup.rules),
          source: sourceNow(game, game.lastBox),
          lastPlayedAt: game.lastEventAt,
        }));
    },

    async 'games.abandon'({ game }) {
      await addEvent(storage.store, await loadIdleGame(venue, game), { type: 'abandon' });
    },

    async 'players.suggest'({ prefix }) {
      return (await storage.store.suggestPlayers(prefix)).map(({ name }) => name);
    },
  };
}
