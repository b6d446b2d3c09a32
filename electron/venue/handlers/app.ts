import type { appCalls } from '../../api/app-calls.ts';
import type { Handlers } from '../../api/call.ts';
import { rulesTitle } from '../../game/how-to-play.ts';
import { applyPlay } from '../../game/play.ts';
import { replay } from '../../game/timeline.ts';
import { resultOf } from '../../store/result.ts';
import { mendStorage } from '../records/mend.ts';
import { loadIdleGame } from '../seating.ts';
import type { Venue } from '../venue.ts';

export function appHandlers(venue: Venue): Handlers<typeof appCalls> {
  const { storage } = venue;
  return {
    'settings.change': (change) => venue.changeSettings(change),

    'storage.mend': ({ by }) => mendStorage(venue, by),

    'window.fillScreen': () => venue.shell.toggleFullScreen(),

    async 'games.unfinished'() {
      await venue.flush();
      const games = await storage.store.unfinishedGames();
      const onTables = venue.tables.map(({ live }) => live?.header.id);
      return games
        .filter(({ id }) => !onTables.includes(id))
        .map(({ id, setup, source, lastEventAt }) => ({
          id,
          players: setup.seats.map(({ name }) => name),
          rulesTitle: rulesTitle(setup.rules),
          source,
          lastPlayedAt: lastEventAt,
        }));
    },

    async 'games.abandon'({ game: id }) {
      const { game, events } = await loadIdleGame(venue, id);
      const abandon = { type: 'abandon' } as const;
      const result = resultOf(applyPlay(replay(game.setup, events).game, abandon));
      await storage.store.append({
        game,
        from: events.length,
        at: Date.now(),
        events: [abandon],
        result,
      });
    },

    async 'players.suggest'({ prefix }) {
      return (await storage.store.suggestPlayers(prefix)).map(({ name }) => name);
    },
  };
}
