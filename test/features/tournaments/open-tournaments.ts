// The real app with a tournament's organiser, boxes on ptys and phones on the loopback address.
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, vi } from 'vitest';
import { StoreError } from '../../../electron/database/store-error.ts';
import { Thread } from '../../../electron/workers/thread.ts';
import { TestApp } from '../../support/open-app.ts';
import { PtyBox } from '../../support/pty-box.ts';
import { Organiser } from '../../support/tournament-night.ts';
import { EntrantClient } from '../../support/tournament-phones.ts';

export const KNOCKOUT = { kind: 'single-elimination' };
export const LEAGUE = { kind: 'round-robin' };
export const FOUR = ['Ann', 'Bob', 'Cy', 'Dot'];

/** `prepare` is given the app before it first opens. The test fails if anything is left in the log. */
export async function openTournaments(prepare?: (app: TestApp) => unknown) {
  // Registered first, so that it runs once the app has closed.
  onTestFinished(() => expect(app.faults).toEqual([]));
  const app = new TestApp();
  await prepare?.(app);
  await app.open();

  const { call, view } = app;
  const organiser = new Organiser(call, view);
  const draw = () => view(`draw:${organiser.id}`);
  const desk = () => view(`desk:${organiser.id}`);
  const says = (table, text) =>
    expect.poll(() => view(`table:${table}`)?.board?.prompt.text).toMatch(text);
  const score = (table, score) =>
    call('table.command', { table, command: { type: 'play', play: { type: 'score', score } } });

  async function joinOnPhone() {
    await organiser.ask('phones.open');
    const phone = await EntrantClient.join(
      `${await app.listen()}#${view(`phones:${organiser.id}`).token}`,
    );
    onTestFinished(() => void phone.client.close());
    return phone;
  }

  return {
    joinOnPhone,
    app,
    call,
    view,
    organiser,
    draw,
    desk,
    says,
    score,
    tableCount: () => view('tables').all.length,
    gameAt: (table) => view(`table:${table}`).game,
    playerId: (name) =>
      draw()
        .entrants.flatMap(({ people }) => people)
        .find((player) => player.name === name).id,

    /** Plays the table's game by typing each turn's score, and enters its result. */
    async play(table, ...scores) {
      await says(table, /to roll/);
      const game = view(`table:${table}`).game.id;
      for (const turn of scores) await score(table, turn);
      await says(table, /win/);
      await organiser.ask('tournament.takeResult', { table });
      return game;
    },

    async restart(meanwhile = () => {}) {
      await app.close();
      await meanwhile();
      await app.open();
      await expect.poll(desk).toBeDefined();
    },

    async plugIn(id: string, path = app.scratch.file(`tty${id}`)) {
      const box = await new PtyBox(path, { id }).plug();
      onTestFinished(() => box.stop());
      return box;
    },

    /** A phone that watches the first two tables and the draw. `heard` is all that it was sent. */
    async watchOnPhone() {
      const phone = await joinOnPhone();
      const watching = { heard: '', view: phone.view };
      phone.client.on('update', (update) => (watching.heard += JSON.stringify(update)));
      await phone.watch('table:0', 'table:1', 'page:matches:0');
      return watching;
    },
  };
}

/** The disk is full for each call to a worker that `fails` picks. */
export function failWrites(fails: (name: string, ...args) => boolean) {
  const { call } = Thread.prototype;
  const spy = vi.spyOn(Thread.prototype, 'call').mockImplementation(function (name, args) {
    if (!fails(name, ...args)) return call.call(this, name, args);
    return Promise.reject(new StoreError('full', 'The disk is full.'));
  });
  onTestFinished(() => spy.mockRestore());
  return () => spy.mockRestore();
}

/** Scores by entrant, as a command takes them. */
export function scoresOf(byEntrant: Record<number, number>) {
  return Object.entries(byEntrant).map(([id, score]) => ({ entrant: Number(id), score }));
}

export async function saved(app: TestApp, format: 'json' | 'csv' | 'backup') {
  app.chosenFile = app.scratch.file(`saved.${format}`);
  return app.call('records.save', { format });
}

export async function exported(app: TestApp) {
  return JSON.parse(readFileSync(await saved(app, 'json'), 'utf8'));
}

/** Each game of the history, the latest first: "Ann 30, Ed 43 (Corrected)". */
export async function history({ call }: TestApp) {
  const { games } = await call('records.history', {});
  return games.map(({ players, teams, marks }) => {
    const sides = (teams.length > 0 ? teams : players).map(({ name, total }) =>
      total === null ? name : `${name} ${total}`,
    );
    const notable = marks.filter((mark) => mark !== 'Tournament');
    return sides.join(', ') + (notable.length > 0 ? ` (${notable.join(', ')})` : '');
  });
}

/** By name: wins, games and the average score. */
export async function leaderboard({ call }: TestApp) {
  const { rows } = await call('records.leaderboard', { period: 'all-time' });
  return Object.fromEntries(
    rows.map(({ player, wins, games, meanScore }) => [player.name, [wins, games, meanScore]]),
  );
}

export async function playerNames({ call }: TestApp) {
  const { players } = await call('records.players', { search: '', page: 0 });
  return players.map(({ name }) => name);
}
