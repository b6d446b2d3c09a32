import { call } from '../app/bridge.ts';
import { takeTable } from '../app/take-table.ts';

export function playSameDice(game: string): Promise<void> {
  return takeTable((setAside) => call('practice.sameDice', { game, setAside }));
}
