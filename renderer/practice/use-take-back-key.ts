import type { GameView } from '../../electron/api/table-view.ts';
import { call } from '../app/bridge.ts';
import { useLetterKey } from '../app/use-keys.ts';

export function useTakeBackKey(game: () => GameView): void {
  useLetterKey('b', () => game().practice && call('practice.takeBack'));
}
