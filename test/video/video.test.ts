// The videos are the measure of the camera's tests, so their pictures must agree with their truth.
import { expect, test } from 'vitest';
import { PRESETS } from '../../electron/core/game/rules.ts';
import { listTurns } from '../../electron/core/game/turn-list.ts';
import { judge } from '../../electron/core/referee/referee.ts';
import { currentVerdict, isTileWarning } from '../../electron/core/referee/verdict.ts';
import type { Picture, Point } from '../../vision/picture.ts';
import { BOX_NAMES } from './boxes.ts';
import { project } from './camera.ts';
import { PEOPLE } from './hand.ts';
import { tileBlock } from './render/solids.ts';
import { playGame, playSetUp, type TrueGame } from './scenes.ts';
import { Script } from './script.ts';
import { restoreReferee } from '../support/restore-referee.ts';

const SMALL = { width: 320, height: 180 };
const OVERHEAD = { tilt: 0, roll: 0, fill: 0.9 };

const channelAt = ({ width, data }: Picture, { x, y }: Point, channel: number) =>
  data[(Math.floor(y) * width + Math.floor(x)) * 4 + channel]!;
const isInside = ({ x, y }: Point) => x > 0 && x < 1280 && y > 0 && y < 720;

/** Counts the dark patches that lie wholly within `reach` of the middle of a white die. */
function countPips(picture: Picture, middle: Point, reach: number): number {
  const seen = new Set<string>();
  function spread(x: number, y: number): 'none' | 'pip' | 'more' {
    if (seen.has(`${x},${y}`) || channelAt(picture, { x: middle.x + x, y: middle.y + y }, 1) > 110)
      return 'none';
    if (Math.hypot(x, y) > reach) return 'more';
    seen.add(`${x},${y}`);
    return [spread(x + 1, y), spread(x - 1, y), spread(x, y + 1), spread(x, y - 1)].includes('more')
      ? 'more'
      : 'pip';
  }
  let pips = 0;
  for (let y = -reach; y <= reach; y++)
    for (let x = -reach; x <= reach; x++) if (spread(x, y) === 'pip') pips++;
  return pips;
}

test('the pips in the picture are those of the roll, where the truth says that they are', () => {
  const script = new Script({ box: 'oak', view: OVERHEAD });
  script.throw([1, 6]).wait(100).throw([5, 2]).wait(100).throw([4, 3]).wait(100);
  const video = script.film();
  const counted = script.rolls.map(({ uncoveredMs }) => {
    const picture = video.pictureAt(uncoveredMs + 80);
    return video
      .diceAt(uncoveredMs)
      .map((die) => countPips(picture, die, Math.round(die.size * 0.5)));
  });
  expect(counted).toEqual([
    [1, 6],
    [5, 2],
    [4, 3],
  ]);
});

test('a tile is hidden by the hand until the time that the truth gives', () => {
  const script = new Script({ box: 'painted', view: OVERHEAD });
  script.person = PEOPLE[0]!;
  script.flip([4], { stay: true }).hover(4, 600, { isResting: true }).hover(9, 600).wait(500);
  const video = script.film(SMALL);
  const middle = project(script.stage.camera.last, SMALL, tileBlock(script.box, 4, 1).centre);
  const showsBlue = (atMs: number) => {
    const picture = video.pictureAt(atMs);
    return channelAt(picture, middle, 2) > channelAt(picture, middle, 0) + 30;
  };
  const { startedMs, uncoveredMs } = script.flips[0]!;
  expect([-100, startedMs + 700, uncoveredMs + 15].map(showsBlue)).toEqual([false, false, true]);
  expect(uncoveredMs).toBeGreaterThan(startedMs + 700);
});

test('a frame is the same whichever frames were drawn before it', () => {
  const script = new Script({ box: 'sliding', seed: 4 });
  script
    .passShadow()
    .flip([2])
    .throw([3, 3])
    .changeLight({ level: 0.5, blur: 2 }, 400)
    .nudge()
    .knock('box')
    .flip([6]);
  const video = script.film({ ...SMALL, fps: 10 });
  const differing = [];
  for (const { picture, atMs } of video.frames()) {
    if (atMs % 700 !== 0) continue;
    if (
      Buffer.compare(
        Buffer.from(picture.data),
        Buffer.from(script.film(SMALL).pictureAt(atMs).data),
      )
    )
      differing.push(atMs);
  }
  expect(differing).toEqual([]);
});

test.each(BOX_NAMES)(
  'on the %s box, dice stop when and as the truth says, in sight and large enough to read',
  (box) => {
    for (let seed = 1; seed <= 8; seed++) {
      const script = playSetUp(new Script({ box, seed }));
      playGame(script, { incidents: 4 });
      const video = script.film();
      for (const { dice, stoppedMs, uncoveredMs } of script.rolls.filter(({ counts }) => counts)) {
        const lying = video.diceAt(stoppedMs);
        expect(lying.slice(0, dice.length).map(({ face }) => face)).toEqual(dice);
        expect(video.diceAt(stoppedMs - 20)).not.toEqual(lying);
        expect(video.diceAt(stoppedMs + 400)).toEqual(lying);
        expect(uncoveredMs - stoppedMs).toBeLessThan(300);
        expect(Math.min(...lying.map(({ size }) => size))).toBeGreaterThan(27);
        expect([...lying, ...video.cornersAt(stoppedMs)].every(isInside)).toBe(true);
      }
    }
  },
);

/** Tells the referee the truth, four times a second. */
function referee(script: Script, { setup, fromMs, toMs }: TrueGame) {
  const rolls = script.rolls.filter(({ counts, thrownMs }) => counts && thrownMs > fromMs);
  const { flips } = script;
  const warnedAt: number[] = [];
  let state = restoreReferee(setup, []);
  for (let atMs = fromMs; atMs < toMs; atMs += 250) {
    const number = rolls.filter(({ stoppedMs }) => stoppedMs <= atMs).length;
    const roll = number > 0 ? { number, ...rolls[number - 1]! } : null;
    const open = flips.findLast(({ startedMs }) => startedMs <= atMs)!.open;
    const reading = {
      tiles: { count: setup.rules.tiles, open, unknown: 0 },
      dice: { box: 'video', boot: 1, hasTray: true, tray: 'still', roll, presses: 0 },
    } as const;
    state = judge(state, { type: 'reading', reading }, atMs, () => 0).referee;
    if (isTileWarning(currentVerdict(state))) warnedAt.push(atMs);
  }
  return { scores: listTurns(state.timeline.game.turns).map(({ score }) => score), warnedAt };
}

test.each(['standard', 'traditional', 'jackpot', 'three-rounds'] as const)(
  'told the truth of %s games, the referee gives their scores, and warns of their illegal flips alone',
  (preset) => {
    let illegalFlips = 0;
    for (const [seed, box] of BOX_NAMES.entries()) {
      const script = playSetUp(new Script({ box, seed }));
      const game = playGame(script, { rules: PRESETS[preset], illegalFlips: 0.2, incidents: 1 });
      const { scores, warnedAt } = referee(script, game);
      const flipAt = (atMs: number) =>
        game.illegalFlips.find(({ fromMs, toMs }) => fromMs <= atMs && atMs <= toMs);
      expect(scores).toEqual(game.scores);
      expect([...new Set(warnedAt.map(flipAt))]).toEqual(game.illegalFlips);
      illegalFlips += game.illegalFlips.length;
    }
    expect(illegalFlips).toBeGreaterThan(3);
  },
);
