// A camera knows more than it tells the referee: why it is silent, and why a throw was no roll.
import type { BadThrow } from '../../../../vision/watch/sight.ts';
import type { CameraView } from '../../../api/camera-views.ts';
import type { BoardView, Prompt } from '../../../api/table-view.ts';
import type { Referee } from '../../../core/referee/state.ts';

const THROW_WORDS: Partial<Record<BadThrow, Pick<Prompt, 'text' | 'detail'>>> = {
  'out-of-tray': { text: 'A die left the tray: roll again', detail: 'Both dice must land in it.' },
  'too-many': { text: 'Too many dice: roll again', detail: 'Take the spare dice out of the tray.' },
};

export function withCamera(board: BoardView, camera: CameraView, referee: Referee): BoardView {
  const { prompt } = board;
  if (prompt.kind === 'offline') {
    if (!camera.readsTiles) return board;
    const { text, remedy } = camera.trouble ?? { text: 'Starting the camera…', remedy: '' };
    return { ...board, prompt: { kind: 'offline', text, detail: remedy } };
  }
  if (camera.doubt && !['over', 'paused', 'computer'].includes(prompt.kind)) {
    const both = camera.doubt.dice.filter(({ sure }) => !sure).length > 1;
    const text = both ? 'What do these dice show?' : 'What does this die show?';
    const detail = 'The camera is not sure. Tap the number, or roll again.';
    return { ...board, prompt: { kind: 'doubt', text, detail } };
  }
  const words = camera.badThrow && THROW_WORDS[camera.badThrow];
  if (!words || prompt.kind !== 'warning' || referee.warning?.kind !== 'cocked') return board;
  const dice = { state: 'none', faces: [] } as const;
  return { ...board, dice, prompt: board.rollIsDue ? { kind: 'warning', ...words } : prompt };
}
