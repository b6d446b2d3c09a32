import type { BoxView } from '../../../api/table-view.ts';
import { listTiles } from '../../../core/game/tiles.ts';
import type { TableBox } from '../../../devices/link/linked-box.ts';

export function boxView(box: TableBox, misfit: string | null): BoxView {
  const { choice, link, rig, hello } = box;
  const status = link?.status ?? { phase: 'connecting' };
  const path = choice.kind === 'port' ? choice.path : null;
  const labels = {
    none: 'No box',
    port: wiredName(box) ?? path ?? '',
    simulated: 'Simulated box',
    plain: 'Scored by hand',
  };
  const simulated = choice.kind === 'simulated' && rig;
  return {
    kind: choice.kind,
    path,
    phase: misfit ? 'trouble' : status.phase,
    label: labels[choice.kind],
    trouble: misfit ?? troubleOf(box),
    hasTray: hello ? hello.features.includes('dice') : choice.kind !== 'plain',
    drawer: simulated
      ? {
          faults: rig.faults,
          nextThrow: rig.nextThrow,
          unseenOpen: rig.faults.unplugged ? listTiles(rig.box.open) : null,
        }
      : null,
  };
}

/** What a box is called, with or without a name of its own. */
export function boxLabel(id: string, name: string | null): string {
  return name ?? `Box ${id}`;
}

function wiredName({ hello, expected, nameOf }: TableBox): string | null {
  if (hello?.setUp === 'fresh') return 'New box';
  if (hello) return boxLabel(hello.id, nameOf(hello.id));
  return expected === null ? null : nameOf(expected);
}

function troubleOf({ link, expected, nameOf }: TableBox): string | null {
  if (link) return link.status.phase === 'trouble' ? link.status.trouble.message : null;
  if (expected === null) return null;
  return `Looking for ${boxLabel(expected, nameOf(expected))}. Plug it in, or choose its port.`;
}

/** Why a box cannot be used for a game of this many tiles, if it cannot. */
export function tooFewTiles({ hello, nameOf }: TableBox, needed: number): string | null {
  if (!hello || hello.tileCount >= needed) return null;
  return `${boxLabel(hello.id, nameOf(hello.id))} has ${hello.tileCount} tiles, and these rules need ${needed}. Choose other rules or another box.`;
}

/** Why the box that answers is not the game's own, if it is not. */
export function wrongBox({ hello, nameOf }: TableBox, own: string | null): string | null {
  if (!hello || own === null || own === hello.id) return null;
  const name = (id: string): string => nameOf(id) ?? `box ${id}`;
  return `This is ${name(hello.id)}, and the game is on ${name(own)}. Plug that one in, or choose this one to go on with it.`;
}
