// The dice of an earlier game, to deal again. Each roll is known by whose it was and by its place in
// their turn, so one player's different choices never shift another's dice.
import { rollDice, type Dice, type DiceCount, type Random } from '../../core/game/dice.ts';
import type { Game } from '../../core/game/game.ts';
import type { Play } from '../../core/game/play.ts';
import type { Step, Timeline } from '../../core/game/timeline.ts';
import { listTurns } from '../../core/game/turn-list.ts';

export type DiceScript = ReadonlyMap<string, Dice>;

export function scriptOf(steps: readonly Step[]): DiceScript {
  return new Map(
    steps.flatMap(({ play, before, index }) =>
      play.type === 'roll' ? [[placeOf(before, index), play.dice]] : [],
    ),
  );
}

/** A die that the earlier game never threw is a fresh one. */
export function dealAgain(
  script: DiceScript,
  { game, last }: Timeline,
  count: DiceCount,
  random: Random,
): Dice {
  const earlier = script.get(placeOf(game, last ? last.index + 1 : 0));
  if (!earlier) return rollDice(count, random);
  const [first, second] = earlier;
  return count === 1 ? [first] : [first, second ?? rollDice(1, random)[0]];
}

/** What was set up before the first roll. */
export function openingPlays(steps: readonly Step[]): Play[] {
  const plays = steps.map(({ play }) => play);
  const end = plays.findIndex(({ type }) => type !== 'set-tiles' && type !== 'score');
  return end === -1 ? plays : plays.slice(0, end);
}

function placeOf({ phase, turns }: Game, playsSoFar: number): string {
  if (phase.kind !== 'turn') return `roll-off ${playsSoFar}`;
  const turnsHad = listTurns(turns).filter(({ player }) => player === phase.player).length;
  return `${phase.player} ${turnsHad} ${phase.rolls}`;
}
