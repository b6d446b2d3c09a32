import type { Rules } from './rules.ts';

/** Why these options cannot be played together, or null if they can. */
export function ruleConflict(rules: Rules): string | null {
  const pot = rules.stake !== null;
  const elimination = rules.eliminateAbove !== null;
  const highest = rules.winner === 'highest';

  const conflicts: [applies: boolean, reason: string][] = [
    [pot && rules.teams, 'A pot cannot be played for in teams.'],
    [pot && elimination, 'A pot game has no totals, so nobody can be eliminated.'],
    [pot && highest, 'A pot goes to whoever shuts the box, so the highest score cannot win.'],
    [
      pot && rules.oneDie === 'never' && rules.move !== 'jackpot',
      'The pot might never be won: two dice cannot roll a lone 1.',
    ],
    [
      pot && rules.oneDie === 'after-first-move' && rules.oneDieForced,
      'The pot might never be won: a forced single die cannot shut a tile above 6.',
    ],
    [
      highest && rules.shut === 'wins-game',
      'When the highest score wins, a shut is the worst score and cannot win the game.',
    ],
    [
      highest && rules.misflip === 'ends-turn',
      'When the highest score wins, a wrong flip cannot end the turn: the foul would pay.',
    ],
    [highest && elimination, 'When the highest score wins, a high total cannot put a player out.'],
    [rules.teams && elimination, 'Teams cannot be played with elimination.'],
    [
      rules.rounds === null && !elimination,
      'With no limit on rounds, players must be eliminated, or the game would never end.',
    ],
  ];
  return conflicts.find(([applies]) => applies)?.[1] ?? null;
}
