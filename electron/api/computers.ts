import type { ComputerLevel } from '../core/game/setup.ts';

/** A level always plays under one name, so that its record is its own. */
export const COMPUTERS: Record<ComputerLevel, { name: string; plays: string }> = {
  careless: { name: 'Dozy', plays: 'careless' },
  'highest-first': { name: 'Lofty', plays: 'highest tile first' },
  perfect: { name: 'Oracle', plays: 'perfect' },
};

/** The second of a level in one game is "Lofty 2". */
export function computerName(level: ComputerLevel, copy: number): string {
  return `${COMPUTERS[level].name}${copy > 1 ? ` ${copy}` : ''}`;
}
