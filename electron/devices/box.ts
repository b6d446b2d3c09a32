import type { BoxChoice } from '../api/schemas.ts';
import type { BoxView } from '../api/table-view.ts';
import type { GameSource } from '../core/game/stored-game.ts';
import type { Reading } from '../core/referee/reading.ts';
import type { FrameLink } from './link/frame-link.ts';
import type { PortLoan } from './serial/port-loan.ts';
import type { Rig } from './simulated/rig.ts';

/** A source of readings. A table never asks its kind, only whether it has an optional part. */
export interface Box {
  readonly choice: BoxChoice;
  /** What the records say that its games were played on. Null while there is no box. */
  readonly source: GameSource | null;
  /** The latest reading, while the box is answering. */
  readonly reading: Reading | null;
  readonly view: BoxView;
  /** Called after each reading, and each change of `view`. */
  onChange: () => void;
  close(): Promise<void>;

  /** For a box that speaks the wire protocol. */
  readonly frames?: FrameLink;
  readonly port?: PortLoan;
  /** The id of the wired box that answered last, or is being looked for. */
  readonly wiredId?: string | null;
  /** For a box whose tiles and dice the app itself can move. */
  readonly rig?: Rig;
}

export function sourceOf({ kind }: BoxChoice): GameSource | null {
  if (kind === 'none') return null;
  return kind === 'port' ? 'box' : kind;
}

export const NO_DETAILS = { path: null, trouble: null, drawer: null } as const;

export function noBox(): Box {
  return {
    choice: { kind: 'none' },
    source: null,
    reading: null,
    view: {
      ...NO_DETAILS,
      kind: 'none',
      phase: 'connecting',
      label: 'No box',
      hasTray: true,
      onScreen: false,
    },
    onChange: () => undefined,
    close: () => Promise.resolve(),
  };
}
