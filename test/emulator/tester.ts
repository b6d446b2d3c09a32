// A box on the test bench: hands to work it, and an app's ear on its line.
import { parseBoxLine } from '../../firmware-protocol/box-frames.ts';
import type { LyingDice } from '../../firmware-protocol/pips.ts';
import { parseSetUpReply } from '../../firmware-protocol/set-up-replies.ts';

/** What the emulated box and the simulated one can both be made to do. */
export interface Workable {
  onLine: (line: string, at: number) => void;
  readonly now: number;
  run(ms: number): void;
  send(text: string): void;
  flip(tile: number): void;
  press(): void;
  throwDice(tops: readonly number[]): void;
  layDice(dice: LyingDice): void;
  liftDice(): void;
  reset(): void;
}

export class Tester<Box extends Workable = Workable> {
  box: Box;
  heard: { line: string; at: number }[] = [];

  constructor(box: Box) {
    this.box = box;
    box.onLine = (line, at) => this.heard.push({ line, at });
  }

  /** Runs the box, and gives the frames that it sent meanwhile, each with its time. */
  listen(ms: number) {
    const from = this.heard.length;
    this.box.run(ms);
    return this.since(from);
  }

  /** Sends lines and gives the frames that follow. */
  ask(lines: string | string[], ms = 60) {
    const from = this.heard.length;
    this.box.send([lines].flat().join(''));
    this.box.run(ms);
    return this.since(from);
  }

  /** Runs the box until it sends a frame of this type, and gives that frame. */
  next(type: string) {
    const from = this.heard.length;
    for (let waited = 0; waited < 3000; waited += 5) {
      this.box.run(5);
      const frame = this.since(from).find((each) => each.type === type);
      if (frame) return frame;
    }
    throw new Error(`The box sent no ${type}.`);
  }

  latest(type: string) {
    return parse(this.heard.findLast(({ line }) => line.startsWith(`$${type},`))!);
  }

  get state() {
    return this.latest('STATE');
  }

  since(index: number) {
    return this.heard.slice(index).map(parse);
  }
}

function parse({ line, at }: { line: string; at: number }) {
  return { ...(parseSetUpReply(line) ?? parseBoxLine(line)), at };
}
