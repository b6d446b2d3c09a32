import type { PictureFault, SetUpHitch, SetUpStep } from '../../../vision/watch/sight.ts';

export type Step = 'camera' | SetUpStep;

const CHAPTERS: Record<Step, string> = {
  camera: 'Camera',
  corners: 'Corners',
  raise: 'Raise',
  shut: 'Shut',
  throw: 'Throw',
  done: 'Done',
};

export function chaptersFor(
  step: Step,
  diceOnly: boolean,
): { chapters: string[]; current: number } {
  const skipped = diceOnly ? [CHAPTERS.raise, CHAPTERS.shut] : [];
  const chapters = Object.values(CHAPTERS).filter((chapter) => !skipped.includes(chapter));
  return { chapters, current: chapters.indexOf(CHAPTERS[step]) };
}

export function stepWords(step: Step, diceOnly: boolean, throws: number): [string, string] {
  const watched = diceOnly ? 'tray' : 'box';
  switch (step) {
    case 'camera':
      return [
        `Point a camera at the ${watched}`,
        `Fix it above the ${watched}, looking straight down or a little from the side, with the whole ${watched} in the picture.`,
      ];
    case 'corners':
      return [
        `Are these the ${watched}’s corners?`,
        'Drag any that is wrong, or Tab to it and use the arrow keys.',
      ];
    case 'raise':
      return ['Raise all the tiles', 'Then take your hand away for a moment.'];
    case 'shut':
      return ['Now shut them all', 'Then take your hand away again.'];
    case 'throw':
      return throws === 0
        ? ['Throw both dice', 'Into the tray, as you would in a game.']
        : ['Throw them once more', 'Pick both up, and let them come to rest.'];
    case 'done':
      return [
        'The camera knows your box',
        diceOnly
          ? 'It reads the dice whenever that wired box is played on.'
          : 'Check that the numbers on the picture match the tiles.',
      ];
  }
}

export const FAULT_WORDS: Record<PictureFault, string> = {
  dark: 'The picture is too dark. Put more light on the box.',
  blurred: 'The picture is blurred. Focus the camera, wipe its lens, or move it back a little.',
  small: 'The box is too small in the picture. Move the camera closer.',
  glare: 'There is glare on the box. Move the lamp, or tilt the camera a little.',
};

export const HITCH_WORDS: Record<SetUpHitch, string> = {
  'bad-corners': 'Those corners make no box. Put one on each corner, inside the picture.',
  'not-still': 'Waiting for everything to be still…',
  'some-tiles-up': 'Some tiles have not moved yet.',
  'tiles-alike':
    'Raised and shut tiles look alike from here. Move the camera or the lamp, and start again.',
  'tile-count': 'The tiles could not be counted. Say how many there are.',
  'box-moved': 'The box or the camera has moved. Confirm the corners again.',
  'dice-unread': 'That throw could not be read. Throw both dice again.',
};
