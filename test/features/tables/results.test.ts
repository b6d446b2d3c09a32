import { expect, test } from 'vitest';
import { PRESETS } from '../../../electron/core/game/rules.ts';
import { atHome } from '../../support/at-home.ts';

test('the caller says when a correction, or undoing one, changes the result', async () => {
  const { app, start, play, command, undo, idOf, call, saved } = await atHome();
  const publish = app.topics.publish.bind(app.topics);
  const spoken = [];
  app.topics.publish = (topic, view, cues = []) => {
    spoken.push(...cues.flatMap(({ speech }) => speech ?? []));
    publish(topic, view, cues);
  };
  async function saidOn(act) {
    spoken.length = 0;
    await act();
    await saved();
    return spoken;
  }
  const correct = (score) => saidOn(() => command({ type: 'correct', step: 0, score }));
  await start(['Ann', 'Bob']);
  await play(3, 20);

  expect(await correct(5)).toEqual([]);
  expect(await correct(30)).toEqual(['The result has changed. Bob wins']);
  expect(await saidOn(undo)).toEqual(['The result has changed. Ann wins']);
  const player = await idOf('Ann');
  expect(await saidOn(() => call('players.rename', { player, name: 'Anne' }))).toEqual([]);
  expect(await correct(20)).toEqual(['The game is not over. Play-off: Anne to roll']);
});

test.each([
  ['play-off', [30, 30, 20, 25], ['in', 'out']],
  ['shared', [30, 30, 20, 20], ['in', 'in']],
])('when all go out at once, with ties %s, no winner is out', async (ties, scores, statuses) => {
  const { start, play, shown } = await atHome();
  await start(['Ann', 'Bob'], { rules: { ...PRESETS.survivor, ties } });
  await play(...scores);
  expect(shown().game.result.places[0]).toEqual({ player: 0, place: 1 });
  expect(shown().game.sheet.rows.map(({ status }) => status)).toEqual(statuses);
});
