import type { Criterion } from '../standings.ts';

export const COLUMNS: Record<Criterion, { name: string; meaning: string }> = {
  points: { name: 'Points', meaning: '1 for a win or a bye, and a half for a draw' },
  total: { name: 'Total', meaning: 'All their turns added up' },
  best: { name: 'Best', meaning: 'The score of their best go' },
  'head-to-head': { name: 'Head to head', meaning: 'Points taken from the others who are level' },
  wins: { name: 'Wins', meaning: 'Matches won, not counting byes' },
  'game-difference': { name: 'Game difference', meaning: 'Games won, less games lost' },
  'average-score': { name: 'Average score', meaning: 'Their average score in a game' },
  buchholz: { name: 'Buchholz', meaning: 'The points of all their opponents' },
  'sonneborn-berger': {
    name: 'Sonneborn-Berger',
    meaning: 'The points of those they beat, and half the points of those they drew with',
  },
};
