import { expect, test, vi } from 'vitest';
import { viewOf } from '../../../electron/core/tournament/views/view.ts';
import { TournamentEngine } from '../../../electron/features/tournaments/engine.ts';
import { Night } from './night.ts';

vi.mock('../../../electron/core/tournament/views/view.ts', { spy: true });

test('a command whose view cannot be built gives nothing to store', () => {
  const { log, people } = Night.started({ kind: 'swiss' }, 4);
  const engine = new TournamentEngine({ log: [JSON.stringify(log)], people }, '2027-01-07');
  vi.mocked(viewOf).mockImplementationOnce(() => {
    throw new Error('No view');
  });
  expect(() => engine.propose({ type: 'pause', paused: true })).toThrow('No view');
  expect(() => engine.commit()).toThrow('No command has been proposed');
});
