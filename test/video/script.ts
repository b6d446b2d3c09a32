// What happens at a box, told one action after another. Each action moves `nowMs` on, unless it says otherwise.
import type { Dice } from '../../electron/core/game/dice.ts';
import { fullBox, listTiles, tileBit, type Tiles } from '../../electron/core/game/tiles.ts';
import { BOXES, hingeOf, trayOf, type BoxLook, type BoxName } from './boxes.ts';
import { shifted, type Shift, type View } from './camera.ts';
import { Chance } from './chance.ts';
import { freePlace, isFair, lying, restingPoses, tumble, type Landing } from './dice.ts';
import { PEOPLE, type HandPose, type Person } from './hand.ts';
import type { DiePose, Light } from './moment.ts';
import { tileBlock } from './render/solids.ts';
import {
  add,
  atHeight,
  between,
  ease,
  length,
  level,
  minus,
  mix,
  turn,
  turnAxes,
  unit,
  UP,
  type Vec,
} from './space.ts';
import { Stage } from './stage.ts';
import { uncoveredAt, type Mark, type TrueFlip, type TrueRoll } from './truth.ts';
import { Video, type Format } from './video.ts';

export interface ScriptOptions {
  readonly box?: BoxName | BoxLook;
  /** It chooses whatever is not given. */
  readonly seed?: number;
  readonly view?: Partial<View>;
  readonly light?: Partial<Light>;
}

export interface ThrowOptions {
  readonly landing?: Landing;
  /** With one die, what becomes of the other. */
  readonly spare?: 'taken' | 'left';
  /** Scooped up and dropped at once, by a hand that stays over the box. */
  readonly isQuick?: boolean;
}

type Grip = Pick<HandPose, 'first' | 'rest'>;
const OPEN: Grip = { first: 0.12, rest: 0.16 };
const POINTING: Grip = { first: 0.15, rest: 0.9 };
const FIST: Grip = { first: 0.85, rest: 0.85 };
const OUT_OF_SIGHT = 520;

export class Script {
  readonly box: BoxLook;
  readonly view: View;
  readonly stage: Stage;
  readonly chance: Chance;
  readonly rolls: TrueRoll[] = [];
  readonly marks: Mark[] = [];
  /** Whose hand comes in next. */
  person: Person;
  nowMs = 0;
  open: Tiles;
  readonly #flips: (Omit<TrueFlip, 'uncoveredMs'> & { stoppedMs: number })[] = [];

  /** It starts with every tile open, and two dice lying in the tray. */
  constructor({ box = 'pine', seed = 1, view, light }: ScriptOptions = {}) {
    const chance = (this.chance = new Chance(seed));
    this.box = typeof box === 'string' ? BOXES[box] : box;
    this.view = {
      tilt: chance.within(0, 35),
      side: chance.about(180),
      roll: chance.about(180),
      fill: chance.within(0.8, 0.9),
      ...view,
    };
    this.stage = new Stage(this.box, this.view, {
      level: 1,
      warmth: chance.within(-0.3, 0.6),
      lamp: this.anyLamp(),
      glare: 0,
      blur: chance.within(0.45, 0.62),
      ...light,
    });
    this.person = chance.pick(PEOPLE);
    this.open = fullBox(this.box.tileCount);
    restingPoses(this.box, [1 + chance.below(6), 1 + chance.below(6)], 'apart', [], chance).forEach(
      (pose, die) => this.stage.dice[die]!.set(-Infinity, pose),
    );
  }

  get flips(): TrueFlip[] {
    return this.#flips.map(({ stoppedMs, ...flip }) => ({
      ...flip,
      uncoveredMs: uncoveredAt(this.stage, flip.tile, stoppedMs, this.nowMs),
    }));
  }

  film(format: Format = {}): Video {
    return new Video(this.stage, this.nowMs, format);
  }

  mark(name: string): this {
    this.marks.push({ name, atMs: this.nowMs });
    return this;
  }

  timeOf(name: string): number {
    const mark = this.marks.find((each) => each.name === name);
    if (!mark) throw new RangeError(`Nothing is marked ${name}.`);
    return mark.atMs;
  }

  wait(ms: number): this {
    this.nowMs += ms;
    return this;
  }

  /** Takes the hand out of the picture. Every action does so, unless it is told to `stay`. */
  withdraw(): this {
    const hand = this.stage.hand.last;
    if (!hand) return this;
    this.#move(this.#outside(hand.person), OPEN, this.chance.within(380, 520));
    this.stage.hand.set(this.nowMs, null);
    return this;
  }

  /** Shuts each tile that is open, and raises each that is shut, one at a time. */
  flip(tiles: readonly number[], { stay = false } = {}): this {
    for (const tile of tiles) this.#push([tile], 170);
    return stay ? this : this.withdraw();
  }

  raiseAll(): this {
    return this.#sweep(fullBox(this.box.tileCount) & ~this.open);
  }

  shutAll(): this {
    return this.#sweep(this.open);
  }

  /** A hand waits over a tile, or lies on the tiles round it, and flips none. */
  hover(tile: number, ms: number, { isResting = false, stay = false } = {}): this {
    const [x, y] = hingeOf(this.box, tile);
    const over = add([x, y, isResting ? 48 : 70], level(this.person.side), isResting ? -45 : -8);
    this.#move(over, isResting ? OPEN : POINTING);
    const pose = this.stage.hand.last!;
    const sway = isResting ? 0.3 : 5;
    this.stage.hand.add(this.nowMs, ms, (share) => ({
      ...pose,
      tip: add(over, [Math.sin((share * ms) / 260), Math.sin((share * ms) / 410), 0], sway),
    }));
    this.wait(ms);
    return stay ? this : this.withdraw();
  }

  /** Takes the dice out of the picture. */
  pickUp(dice: readonly number[] = [0, 1]): this {
    return this.#gather(dice).withdraw();
  }

  /** Picks the dice up and throws them. It ends once they have stopped and the hand has gone. */
  throw(
    dice: Dice,
    { landing = 'apart', spare = 'taken', isQuick = false }: ThrowOptions = {},
  ): this {
    const { box, chance, stage } = this;
    const keepsSpare = dice.length === 1 && spare === 'left';
    this.#gather(keepsSpare ? [0] : [0, 1]);
    const tray = trayOf(box);
    const side = level((stage.hand.last?.person ?? this.person).side);
    const release: Vec = [
      side[0] * tray.right * 0.55,
      mix(tray.front, tray.back, 0.5 + side[1] * 0.3),
      45,
    ];
    if (!isQuick)
      this.#move(add(release, side, chance.within(120, 300)), FIST).wait(chance.within(50, 350));
    this.#move(add(release, side, -15), FIST, isQuick ? 130 : 220);

    const thrownMs = this.nowMs;
    const left = [stage.dice[1].last].filter((pose): pose is DiePose => pose !== null);
    const times = restingPoses(box, dice, landing, left, chance).map((rest, die) => {
      const ms = isQuick ? chance.within(300, 450) : chance.within(550, 950);
      stage.dice[die]!.add(
        thrownMs,
        ms,
        tumble(
          box,
          add(add(release, side, 10), [-side[1], side[0], 0], die * 20 - 10),
          rest,
          chance,
        ),
      );
      return ms;
    });
    const stoppedMs = thrownMs + Math.max(...times);
    this.rolls.push({
      dice,
      landing,
      counts: isFair(landing),
      open: this.open,
      thrownMs,
      stoppedMs,
    });

    this.#move(add(add(release, side, -20), UP, 25), OPEN, 110);
    if (isQuick) this.#move(add([0, 0, 70], side, this.#reachTo(side) + 25), OPEN, 260);
    else this.withdraw();
    this.nowMs = Math.max(this.nowMs, stoppedMs);
    return this;
  }

  /** A fingertip slides a die a little way, and it keeps its face. */
  nudge(die = 0, mm = 12): this {
    const track = this.stage.dice[die]!;
    const from = track.last;
    if (!from) throw new RangeError(`Die ${die} is not on the table.`);
    const others = this.stage.dice.flatMap((each) => (each !== track && each.last) || []);
    const goals = Array.from({ length: 200 }, () =>
      atHeight(freePlace(this.box, others, this.chance), from.centre[2]),
    );
    const miss = (goal: Vec) => Math.abs(length(minus(goal, from.centre)) - mm);
    const goal = goals.reduce((best, each) => (miss(each) < miss(best) ? each : best));
    const behind = add([0, 0, 4], unit(minus(from.centre, goal)), this.box.dice.size / 2 + 6);
    const spin = this.chance.about(25);
    this.#move(add(from.centre, behind), POINTING);
    track.add(this.nowMs, 220, (share) => ({
      centre: between(from.centre, goal, ease(share)),
      axes: turnAxes(from.axes, UP, spin * ease(share)),
    }));
    return this.#move(add(goal, behind), POINTING, 220).withdraw();
  }

  /** Puts the dice somewhere at once, with no hand: for the start of a video. */
  layDice(faces: readonly number[]): this {
    const laid: DiePose[] = [];
    for (const face of faces)
      laid.push(
        lying(this.box, face, freePlace(this.box, laid, this.chance), this.chance.about(180)),
      );
    this.stage.dice.forEach((track, die) => track.set(this.nowMs || -Infinity, laid[die] ?? null));
    return this;
  }

  /** Someone's shadow crosses the box, while the script goes on. */
  passShadow(ms = 1800): this {
    const from = add(
      [0, this.chance.about(50), 0],
      level(this.chance.pick([0, 180]) + this.chance.about(25)),
      650,
    );
    this.stage.shadow.add(this.nowMs, ms, (share) =>
      share < 1 ? between(from, minus([0, 0, 0], from), share) : null,
    );
    return this;
  }

  /** The light's level and warmth change over `ms`, and the rest at once, while the script goes on. */
  changeLight(change: Partial<Light>, ms = 0): this {
    const from = this.stage.light.at(this.nowMs);
    const to = { ...from, ...change };
    this.stage.light.add(this.nowMs, ms, (share) => ({
      ...to,
      level: mix(from.level, to.level, share),
      warmth: mix(from.warmth, to.warmth, share),
    }));
    return this;
  }

  anyLamp(): Vec {
    return turn(UP, level(this.chance.about(180)), this.chance.within(18, 42));
  }

  /** The box slides and turns on the table with all that is in it, or the camera does over both. */
  knock(what: 'box' | 'camera', by: Partial<Shift> = {}): this {
    const { chance, stage } = this;
    const [x, y] = level(chance.about(180)).map((part) => part * chance.within(6, 14)) as [
      number,
      number,
    ];
    const whole = { x, y, turn: chance.about(5), ...by };
    const [camera, table] = [stage.camera.last, stage.table.last];
    const ms = what === 'box' ? 130 : 260;
    const shiftAt = (share: number): Shift => {
      // A camera's arm swings past where it ends up.
      const part = what === 'box' ? 1 - (1 - share) ** 2 : 1 - (1 - share) * Math.cos(share * 8);
      return { x: whole.x * part, y: whole.y * part, turn: whole.turn * part };
    };
    stage.camera.add(this.nowMs, ms, (share) => shifted(camera, shiftAt(share)));
    if (what === 'box') {
      stage.table.add(this.nowMs, ms, (share) => {
        const shift = shiftAt(share);
        const [atX, atY] = turn([table.x, table.y, 0], UP, shift.turn);
        return { x: atX + shift.x, y: atY + shift.y, turn: table.turn + shift.turn };
      });
    }
    return this.wait(ms);
  }

  /** How far it is from the box's middle to its edge. */
  #reachTo([x, y]: Vec): number {
    return Math.min(this.box.width / 2 / Math.abs(x), this.box.depth / 2 / Math.abs(y));
  }

  #outside({ side }: Person): Vec {
    return add([0, 0, 90], level(side), OUT_OF_SIGHT);
  }

  #move(tip: Vec, grip: Grip, ms?: number): this {
    const from = this.stage.hand.last ?? {
      person: this.person,
      tip: this.#outside(this.person),
      ...OPEN,
    };
    const far = length(minus(tip, from.tip));
    const time = ms ?? (130 + 16 * Math.sqrt(far)) * this.chance.within(0.85, 1.15);
    this.stage.hand.add(this.nowMs, time, (share) => ({
      person: from.person,
      tip: add(
        between(from.tip, tip, ease(share)),
        UP,
        Math.min(22, far / 6) * 4 * share * (1 - share),
      ),
      first: mix(from.first, grip.first, ease(share)),
      rest: mix(from.rest, grip.rest, ease(share)),
    }));
    return this.wait(time);
  }

  /** Flips neighbouring tiles together, with one finger or with the flat of the hand. */
  #push(tiles: readonly number[], ms: number): void {
    const middle = tiles[tiles.length >> 1]!;
    const grip = tiles.length > 1 ? OPEN : POINTING;
    const touch = (shut: number) => {
      const { centre, axes } = tileBlock(this.box, middle, shut);
      return add(add(centre, axes[1], this.box.tiles === 'sliding' ? 0 : 10), UP, 10);
    };
    const from = this.open & tileBit(middle) ? 0 : 1;
    this.#move(touch(from), grip);
    for (const tile of tiles) {
      this.open ^= tileBit(tile);
      this.stage.tiles[tile - 1]!.add(this.nowMs, ms, (share) => mix(from, 1 - from, ease(share)));
      this.#flips.push({
        tile,
        isShut: from === 0,
        open: this.open,
        startedMs: this.nowMs,
        stoppedMs: this.nowMs + ms,
      });
    }
    this.#move(add(touch(1 - from), UP, 6), grip, ms);
  }

  #sweep(tiles: Tiles): this {
    for (let first = 0; first < this.box.tileCount; first += 3) {
      const three = listTiles(tiles & (0b111 << first));
      if (three.length > 0) this.#push(three, 150);
    }
    return this.withdraw();
  }

  /** Closes the hand over each die in turn. */
  #gather(dice: readonly number[]): this {
    for (const track of dice.map((die) => this.stage.dice[die]!)) {
      const pose = track.last;
      if (!pose) continue;
      const side = level((this.stage.hand.last?.person ?? this.person).side);
      this.#move(add(add(pose.centre, side, -40), UP, 14), { first: 0.35, rest: 0.4 });
      const startMs = this.nowMs;
      this.#move(add(pose.centre, UP, 8), FIST, 120);
      // It is drawn up under the palm, and is hidden there.
      const palm = add(add(pose.centre, side, 15), UP, 35);
      track.add(startMs, 120, (share) =>
        share < 1 ? { ...pose, centre: between(pose.centre, palm, share * share) } : null,
      );
    }
    return this;
  }
}
