// The dice of an earlier game, to deal again. Each roll is known by whose it was and by its place in
// their turn, so one player's different choices never shift another's dice.
import { rollDice, type Dice, type DiceCount, type Random } from '../../core/game/dice.ts';
import type { GameEvent } from '../../core/game/events.ts';
import type { Game } from '../../core/game/game.ts';
import type { Play } from '../../core/game/play.ts';
import type { StoredGame } from '../../core/game/stored-game.ts';
import { replay, stepsOf, type Step, type Timeline } from '../../core/game/timeline.ts';
import { listTurns } from '../../core/game/turn-list.ts';

export type DiceScript = ReadonlyMap<string, Dice>;

export function scriptOf(steps: readonly Step[]): DiceScript {
  return new Map(
    steps.flatMap(({ play, before, index }) =>
      play.type === 'roll' ? [[placeOf(before, index), play.dice]] : [],
    ),
  );
}

/** The id of the game that these events deal again, if they do. */
export function sourceOfDice(events: readonly GameEvent[]): string | undefined {
  return events.find((event) => event.type === 'staged')?.from;
}

/** The dice of a stored game. One that is itself a replay also has those that it never reached. */
export async function loadScript(
  load: (id: string) => Promise<StoredGame | null>,
  id: string | undefined,
): Promise<DiceScript | null> {
  const stored = id && (await load(id));
  if (!stored) return null;
  const { game, events } = stored;
  const unreached = (await loadScript(load, sourceOfDice(events))) ?? [];
  return new Map([...unreached, ...scriptOf(stepsOf(replay(game.setup, events)))]);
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
