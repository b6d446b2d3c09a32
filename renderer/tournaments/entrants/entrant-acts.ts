// The ways out of a tournament, and back in.
import type { EntrantView } from '../../../electron/api/tournament-view.ts';
import { useDesk } from '../desk/desk.ts';

export interface EntrantActs {
  readonly remove: (entrant: EntrantView, done: () => Promise<void>) => Promise<void>;
  readonly withdraw: (entrant: EntrantView) => Promise<void>;
  readonly disqualify: (entrant: EntrantView) => Promise<void>;
  readonly reinstate: (entrant: EntrantView) => Promise<void>;
}

const WARNINGS = {
  remove:
    'They have not played, so they go as if they had never entered: no matches, no place and no season points.',
  withdraw:
    'Their results stand, and so does the place that those earn. Every match that they have left goes to their opponents.',
  disqualify:
    'They are placed last, whatever they have won, with no title and no season points. Any match that they have left goes to their opponents. Reinstating them gives back the place that they earned.',
};

const ON_A_BOARD: typeof WARNINGS = {
  remove: 'They have not played, so their goes come off the queue, and off the money raised.',
  withdraw: 'Their best score stands. A go that they are waiting for is missed, and not refunded.',
  disqualify: 'They are placed last, whatever they have scored, and can have no more goes.',
};

export function useEntrantActs(onBoard: () => boolean): EntrantActs {
  const { propose } = useDesk();
  const warnings = (): typeof WARNINGS => (onBoard() ? ON_A_BOARD : WARNINGS);
  return {
    remove: ({ id, label, drawn }, done) =>
      propose(
        { type: 'remove-entrant', entrant: id, undo: [] },
        {
          title: `Remove ${label}?`,
          confirm: 'Remove',
          warning: drawn ? warnings().remove : undefined,
          done,
        },
      ),
    withdraw: ({ id, label }) =>
      propose(
        { type: 'withdraw', entrant: id },
        { title: `Withdraw ${label}?`, confirm: 'Withdraw', warning: warnings().withdraw },
      ),
    disqualify: ({ id, label }) =>
      propose(
        { type: 'disqualify', entrant: id },
        { title: `Disqualify ${label}?`, confirm: 'Disqualify', warning: warnings().disqualify },
      ),
    reinstate: ({ id, label, status }) =>
      propose(
        { type: 'reinstate', entrant: id, undo: [] },
        status === 'disqualified'
          ? { title: `Reinstate ${label}?`, confirm: 'Reinstate' }
          : { title: `Bring ${label} back?`, confirm: 'Bring back' },
      ),
  };
}
