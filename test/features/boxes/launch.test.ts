import { expect, test } from 'vitest';
import { carryOut } from '../../../electron/desktop/launch.ts';
import { PLAIN, Pub } from './pub.ts';
import { UNO } from './usb.ts';

/** Leaves a game by hand with a roll standing, and launches again with `--port --resume`. */
async function resumeOnNineTiles(tiles, answersFirst) {
  const pub = await new Pub().open();
  await pub.start(PLAIN, { tiles });
  await pub.type(6, 2);
  await pub.open();
  const wired = await pub.plugBox('tty0', UNO);
  if (answersFirst) await pub.choose(wired);
  await carryOut({ box: { kind: 'port', path: wired.path }, rules: null, game: 'resume' }, pub.app);
  return { pub, wired };
}

test.each([false, true])(
  '--port moves a game by hand onto that box (answered: %s)',
  async (early) => {
    const { pub, wired } = await resumeOnNineTiles(9, early);
    await pub.says('Make 8');
    expect(pub.home.box.kind).toBe('port');
    wired.flip(8);
    await pub.says('Ann to roll');
  },
);

test.each([false, true])(
  'it goes on by hand if the box is too small (answered: %s)',
  async (early) => {
    const { pub } = await resumeOnNineTiles(12, early);
    await pub.shows('table:home', { box: { kind: 'plain', trouble: null } });
    await pub.says('Make 8');
    await pub.tap(8);
    await pub.says('Ann to roll');
  },
);
