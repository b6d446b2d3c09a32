// The rules in force, in plain words.
import type { PresetName, Rules } from './rules.ts';
import { plural } from './words.ts';

export interface RulePassage {
  readonly title: string;
  readonly text: string;
}

interface PresetWords {
  /** Stored with each game, and exported. */
  readonly title: string;
  readonly gist: string;
  readonly summary: string;
}

export const PRESET_WORDS: Record<PresetName, PresetWords> = {
  standard: {
    title: 'Standard',
    gist: 'Slips forgiven',
    summary: 'One turn each, and the lowest score wins. A wrong flip is just put back.',
  },
  traditional: {
    title: 'Traditional',
    gist: 'A slip ends your turn',
    summary: 'Standard, but strict: roll to start, and a wrong flip ends your turn.',
  },
  'three-rounds': {
    title: 'Three rounds',
    gist: 'Scores add up',
    summary: 'Three turns each. The lowest total wins.',
  },
  twelve: {
    title: 'Twelve tiles',
    gist: 'The long box',
    summary: 'The long box, always with two dice.',
  },
  survivor: {
    title: 'Survivor',
    gist: 'Last one in',
    summary: 'Pass 45 and you are out. The last one in wins.',
  },
  highest: {
    title: 'Highest wins',
    gist: 'Get stuck early',
    summary: 'Get stuck as early as you can.',
  },
  teams: {
    title: 'Teams',
    gist: 'Two sides',
    summary: 'Two teams take turns. The lower total wins.',
  },
  pot: {
    title: 'The pot',
    gist: 'Play for stakes',
    summary: 'Tiles stay down, and whoever shuts the box takes the pot.',
  },
  jackpot: {
    title: 'Jackpot',
    gist: 'One tile a roll',
    summary: 'No stakes. Shut one tile a roll: either die, or their sum.',
  },
};

export const ONE_DIE_WHEN: Record<Exclude<Rules['oneDie'], 'never'>, string> = {
  'high-tiles-shut': 'Once every tile above 6 is shut',
  'total-six': 'Once the open tiles add up to 6 or less',
  'after-first-move': 'Once any tile is shut',
  'only-one-left': 'When only the 1 is open',
};

const MOVES: Record<Rules['move'], string> = {
  any: 'shut any open tiles that add up to the roll. For an 8 that could be the 8, or 5 and 3, or 1, 2 and 5',
  'two-tiles': 'shut one or two open tiles that add up to the roll',
  jackpot: 'shut exactly one tile: the number on either die, or their sum',
};

const SCORING: Record<Rules['scoring'], string> = {
  sum: 'Add up the open tiles: 1, 2 and 4 score 7.',
  digits: 'Read the open tiles as one number: 1, 2 and 4 score 124.',
  count: 'Count the open tiles: 1, 2 and 4 score 3.',
};

export const WRONG_FLIP = 'A wrong flip';

export function howToPlay(rules: Rules): RulePassage[] {
  const passages: [title: string, ...sentences: (string | false)[]][] = [
    [
      'Your turn',
      rules.firstPlayer === 'roll-off' && 'Everyone rolls one die, and the highest goes first.',
      rules.stake === null
        ? `Start with all ${rules.tiles} tiles open.`
        : `The box has ${rules.tiles} tiles, and you take them as the last player left them.`,
      `Roll, then ${MOVES[rules.move]}.`,
      'If you can move you must. Keep rolling until you cannot.',
    ],
    ['The dice', diceRule(rules)],
    [
      WRONG_FLIP,
      rules.misflip === 'warn'
        ? 'Just put it back. You may change your move until you roll again.'
        : 'A flip that has stood for a second is binding. If it fits no move, your turn ends.',
    ],
    ...(rules.stake === null ? scoredEnding(rules) : potEnding(rules.stake, rules.rounds ?? 1)),
  ];
  return passages.map(([title, ...sentences]) => ({
    title,
    text: sentences.filter(Boolean).join(' '),
  }));
}

function diceRule({ oneDie, oneDieForced }: Rules): string {
  if (oneDie === 'never') return 'Always roll two dice.';
  const choice = oneDieForced ? 'you must roll just one' : 'you may choose to roll just one';
  return `Roll two dice. ${ONE_DIE_WHEN[oneDie]}, ${choice}.`;
}

function scoredEnding(rules: Rules): [string, ...(string | false)[]][] {
  const { rounds, eliminateAbove, winner, teams } = rules;
  const score = rounds === 1 && !teams ? 'score' : 'total';
  return [
    [
      'Scoring',
      SCORING[rules.scoring],
      rules.shut === 'wins-game'
        ? 'Shut every tile and you win on the spot; playing alone, you score 0.'
        : 'Shut every tile and you score 0.',
    ],
    [
      'Winning',
      teams && 'Players belong to two teams alternately, and a team adds up its scores.',
      rounds !== null && `Everyone has ${plural(rounds, 'turn')}, and the ${winner} ${score} wins.`,
      eliminateAbove !== null &&
        `After each round, anyone whose total is over ${eliminateAbove} is out. The last one in wins.`,
      rules.ties === 'shared' ? 'A tie is shared.' : 'Those who tie take another turn each.',
    ],
  ];
}

function potEnding(stake: number, pots: number): [string, string][] {
  return [
    [
      'The pot',
      `Get stuck and you put ${plural(stake, 'counter')} in the pot. Shut the last tile and you take it all.`,
    ],
    [
      'Winning',
      `After ${plural(pots, 'pot')} the best balance wins. Among equals, whoever took a pot last wins.`,
    ],
  ];
}
