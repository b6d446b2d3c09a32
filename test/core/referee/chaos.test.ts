// Anything at all is done to the box and typed by the scorer. These things must hold throughout.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rollDice, seededRandom } from '../../../electron/core/game/dice.ts';
import { layoutOf } from '../../../electron/core/game/layout.ts';
import { diceDue } from '../../../electron/core/game/play.ts';
import { movesDue } from '../../../electron/core/game/position.ts';
import { Refusal } from '../../../electron/core/game/refusal.ts';
import { replay } from '../../../electron/core/game/timeline.ts';
import { fixesOnOtherRows } from '../../../electron/core/referee/other-rows.ts';
import { judge } from '../../../electron/core/referee/referee.ts';
import { gameView } from '../../../electron/features/tables/views/game.ts';
import { latestLog } from '../../../electron/features/tables/views/log.ts';
import { anyGame, anyLongGame, anyRace, anyTwoRowGame, sum } from '../../support/pencil-game.ts';
import { RefereedBox } from '../../support/refereed-box.ts';
import { SidedBox } from './sided-box.ts';
import { restoreReferee } from '../../support/restore-referee.ts';

function playOn(box, random) {
  if (box.game.phase.kind === 'over') return;
  if (box.referee.paused) box.tell({ type: 'pause', paused: false });
  if (box.referee.missed) box.tell({ type: 'put-back' });
  for (const { side, raise, shut } of fixesOnOtherRows(box.referee))
    box.setTiles(box.openAt(side) ^ raise ^ shut, side);
  const { phase } = box.game;
  const moves = movesDue(box.game);
  if (phase.kind === 'turn') box.setTiles(phase.open);
  if (phase.dice) box.setTiles(phase.open ^ moves[random(moves.length)]);
  const due = box.board.diceDue;
  if (due.length > 0 && box.game.phase.player === phase.player)
    box.roll(rollDice(due[random(due.length)], random));
}

function meddle(box, random) {
  const dice = rollDice(1 + random(2), random);
  const { all, tiles } = layoutOf(box.game.rules);
  const play = (play) => () => box.tell({ type: 'play', play });
  const tell = (type, more) => () => box.tell({ type, ...more });
  const actions = [
    () => box.flip(1 + random(tiles.length)),
    ...(box instanceof SidedBox
      ? [
          () => box.flip(1 + random(tiles.length), random(4)),
          tell('sit', { player: random(5), side: random(4) }),
        ]
      : []),
    () => box.setTiles(random(all + 1)),
    () => box.roll(dice),
    () => box.wait(1000),
    () => box.press(),
    () => box.reset(),
    () => box.unplugged(() => [dice, dice].forEach((again) => box.roll(again))),
    () => box.unplugged(() => box.restartApp()),
    ...['undo', 'undo', 'redo', 'not-a-roll', 'accept', 'put-back', 'all-entered'].map((type) =>
      tell(type),
    ),
    tell('typed-roll', { dice }),
    tell('correct', { step: random(12), dice }),
    tell('pause', { paused: true }),
    tell('tiles-left', { open: random(all + 1) | random(all + 1) }),
    ...['skip', 'forfeit'].map((type) => play({ type })),
    play({ type: 'score', score: random(20) }),
    play({ type: 'join', id: 10 + random(3) }),
    play({ type: 'leave', player: random(12) }),
  ];
  try {
    actions[random(actions.length)]();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

function checkInvariants(box) {
  const { game, referee } = box;
  if (game.rules.stake !== null)
    expect(sum(game.players.map(({ total }) => total)) + game.pot).toBe(0);
  expect(game.players.every(({ total }) => Number.isSafeInteger(total))).toBe(true);
  if (game.phase.kind !== 'over') {
    expect(game.players[game.phase.player].status).toBe('in');
    expect(diceDue(game).length).toBeGreaterThan(0);
  }
  if (referee.timeline.done) {
    const obeyed = (state, type) => judge(state, { type }, 0, () => 0).referee;
    expect(obeyed(obeyed(referee, 'undo'), 'redo').timeline.game).toEqual(game);
  }
  const { text, detail } = box.board.prompt;
  expect(`${text}. ${detail}`).not.toMatch(/undefined|NaN|null|: \.|^\./);
}

/** A crash now would forget nothing that decides whether a roll counts or what a turn scores. */
function checkRestored({ setup, events, referee }) {
  const lasting = ({
    timeline,
    seen,
    paused,
    bound,
    sides,
    seats,
    justRolled,
    missed,
    handover,
  }) => [
    [timeline.game, seen, paused, bound, seats, justRolled, missed?.count],
    sides.map(({ byHand, tapped }) => [byHand, tapped]),
    handover === 'exact' && Boolean(timeline.game.phase.dice),
  ];
  expect(lasting(restoreReferee(setup, JSON.parse(JSON.stringify(events))))).toEqual(
    lasting(referee),
  );
}

const wired = (game) => RefereedBox.start(game);
const oneRow = fc.oneof(anyGame, anyLongGame, anyRace, anyRace);

test.each([
  ['one row', anyGame, wired, 150],
  ['two rows and the long game', fc.oneof(anyTwoRowGame, anyLongGame), wired, 40],
  ['four sides by camera', oneRow, (game) => new SidedBox(game), 50],
  ['four sides by hand', oneRow, (game) => new SidedBox({ ...game, byHand: true }), 30],
])(
  '%s: games end, pots balance, undo then redo changes nothing, and a replay equals the live state',
  async (_, games, sit, numRuns) => {
    const property = fc.asyncProperty(games, async ({ rules, names, seed }) => {
      const random = seededRandom(seed);
      const box = await sit({ rules, players: names });
      for (let step = 0; step < 120; step++) {
        (random(2) ? playOn : meddle)(box, random);
        checkInvariants(box);
        if (step % 10 === 0) checkRestored(box);
      }
      for (let step = 0; step < 20_000 && box.game.phase.kind !== 'over'; step++)
        playOn(box, random);
      await box.link?.stop();
      expect(box.game.phase.kind).toBe('over');
      expect(box.game.phase.winners.length).toBeGreaterThan(0);

      const events = JSON.parse(JSON.stringify(box.events));
      expect(replay(box.setup, events).game).toEqual(box.game);
      const live = box.game;
      box.restartApp();
      const { inPlay, nameOf } = box;
      expect(box.game).toEqual(live);
      // One fold made both.
      expect(inPlay.latest.after).toBe(box.game);
      const words = JSON.stringify([gameView(inPlay, nameOf), latestLog(inPlay, nameOf, Infinity)]);
      expect(words).not.toMatch(/undefined|NaN/);
    });
    await fc.assert(property, { seed: 4, numRuns });
  },
);
