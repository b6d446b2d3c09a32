// Playwright fixtures: `shutbox serve`, and a game on it that phones have joined.
import { join, phoneSeat } from './phone-game.ts';
import { test as base } from './phones.ts';
import { serve } from './serve.ts';

export const test = base.extend({
  async server({ scratch }, use) {
    let running = await serve(scratch.file('data'));
    await use({
      url: running.url,
      kill: () => running.kill(),
      restart: async () => void (running = await running.again()),
    });
    await running.kill();
  },

  /** The first name is the host's. They are left in the lobby. */
  async gather({ server, openPhone }, use) {
    await use(async ([first, ...others]: string[], preset = 'standard') => {
      const host = await openPhone(server.url);
      await host.page.getByLabel('Your name').fill(first);
      await host.page.getByLabel('Rules').selectOption(preset);
      await host.button('Start a game').tap();
      const link = await host.page.getByLabel('Link to this game').inputValue();
      const seats = [phoneSeat(host, first)];
      for (const name of others) seats.push(await join(await openPhone(link), name));
      return { link, seats, phones: seats.map(({ screen }) => screen) };
    });
  },
});
