import type { BestScoreView, MatchView } from '../../../electron/api/tournament-view.ts';
import { counted } from '../../components/locale.ts';
import type { Desk } from '../desk/desk.ts';

export interface BoardActs {
  readonly close: (board: BestScoreView) => Promise<void>;
  readonly reopen: () => Promise<void>;
  readonly cancel: (go: MatchView) => Promise<void>;
}

export function useBoardActs({ propose }: Desk): BoardActs {
  return {
    close({ waiting }) {
      const played = `${counted(waiting, 'go is', 'goes are')} waiting, and will still be played. `;
      const warning = `No more goes can be added. ${waiting > 0 ? played : ''}A tie for first place is played off.`;
      return propose(
        { type: 'close-board', closed: true, undo: [] },
        { title: 'Close the board?', confirm: 'Close it', warning },
      );
    },
    reopen: () =>
      propose(
        { type: 'close-board', closed: false, undo: [] },
        { title: 'Reopen the board?', confirm: 'Reopen it' },
      ),
    cancel: ({ id, sides }) =>
      propose(
        { type: 'cancel-go', match: id, undo: [] },
        {
          title: `Cancel this go of ${sides[0]?.name}?`,
          confirm: 'Cancel the go',
          warning: 'It comes off the board, and off the money raised.',
        },
      ),
  };
}
