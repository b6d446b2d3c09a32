import type { BoxView } from '../../api/table-view.ts';
import type { Random } from '../../core/game/dice.ts';
import { listTiles } from '../../core/game/tiles.ts';
import type { Reading } from '../../core/referee/reading.ts';
import type { Box } from '../box.ts';
import { FrameLink } from '../link/frame-link.ts';
import { Rig } from './rig.ts';

/** The simulated box. Its readings come as bytes over the same link as a wired box's. */
export class ScreenBox implements Box {
  readonly choice = { kind: 'simulated' } as const;
  readonly source = 'simulated';
  readonly rig: Rig;
  readonly frames: FrameLink;
  onChange = (): void => undefined;

  constructor(random: Random) {
    this.rig = new Rig(random);
    this.frames = new FrameLink('The simulated box', this.rig.dial, () => this.onChange());
  }

  get reading(): Reading | null {
    return this.frames.reading;
  }

  get view(): BoxView {
    const { faults, nextThrow, box } = this.rig;
    return {
      kind: 'simulated',
      path: null,
      phase: this.frames.link.status.phase,
      label: 'Simulated box',
      trouble: this.frames.trouble?.message ?? null,
      hasTray: true,
      onScreen: true,
      drawer: { faults, nextThrow, unseenOpen: faults.unplugged ? listTiles(box.open) : null },
    };
  }

  close(): Promise<void> {
    this.rig.stop();
    return this.frames.link.stop();
  }
}
