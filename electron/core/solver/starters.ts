import type { Game, RollOffPhase } from '../game/game.ts';
import { continueRollOff } from '../game/roll-off.ts';

interface PossibleStart {
  readonly game: Game;
  readonly chance: number;
}

/** Each game that a roll-off may still lead to. Those who tie are alike, so they share evenly. */
export function possibleStarts(game: Game, phase: RollOffPhase): PossibleStart[] {
  const toThrow = [phase.player, ...phase.waiting];
  const highest = Math.max(...phase.thrown.map(({ die }) => die));
  const leaders = phase.thrown.filter(({ die }) => die === highest).map(({ player }) => player);
  const leaderChance = leaders.length > 0 ? holdsOn(highest, leaders.length, toThrow.length) : 0;
  const throwerChance = (1 - leaderChance * leaders.length) / toThrow.length;

  const startWith = (player: number, chance: number): PossibleStart => ({
    game: continueRollOff(game, [player], []),
    chance,
  });
  return [
    ...toThrow.map((player) => startWith(player, throwerChance)),
    ...leaders.map((player) => startWith(player, leaderChance)),
  ];
}

/** The chance to start for one of `leaders` who threw `die`. */
function holdsOn(die: number, leaders: number, toThrow: number): number {
  // By how many draw level: the chance that so many do and that nobody throws higher.
  let level = [1];
  for (let thrower = 0; thrower < toThrow; thrower++) {
    const before = level;
    level = [...before, 0].map((same, count) => (same * (die - 1) + (before[count - 1] ?? 0)) / 6);
  }
  return level.reduce((sum, chance, count) => sum + chance / (leaders + count), 0);
}
