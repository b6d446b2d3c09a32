// Games as the store is given them.
import { randomUUID } from 'node:crypto';
import { rollDice, type Random } from '../../electron/core/game/dice.ts';
import type { GameEvent } from '../../electron/core/game/events.ts';
import type { Game } from '../../electron/core/game/game.ts';
import { legalMoves } from '../../electron/core/game/moves.ts';
import { diceDue, type Play } from '../../electron/core/game/play.ts';
import { STANDARD, type Rules } from '../../electron/core/game/rules.ts';
import { makeSetup, type Seat, type Setup } from '../../electron/core/game/setup.ts';
import { applyEvent, replay, startTimeline } from '../../electron/core/game/timeline.ts';
import type { GameHeader } from '../../electron/database/queries.ts';
import { resultOf } from '../../electron/core/game/result.ts';

export const FRIDAY_NIGHT = new Date(2027, 2, 5, 20).getTime();

export function headerFor(
  players: (string | Seat)[],
  { rules = STANDARD, ...rest }: Partial<GameHeader> & { rules?: Rules } = {},
): GameHeader {
  const seats = players.map((seat) => (typeof seat === 'string' ? { name: seat } : seat));
  return {
    id: randomUUID(),
    setup: makeSetup(rules, seats),
    source: 'box',
    practice: false,
    tournament: null,
    startedAt: FRIDAY_NIGHT,
    ...rest,
  };
}

/** The entry that stores `events` from number `from` on, with the result of them all. */
export function entryFor(game: GameHeader, events: GameEvent[], from = 0, at = game.startedAt) {
  const result = resultOf(replay(game.setup, events).game);
  return { game, from, at, events: events.slice(from), result };
}

export function randomPlay(game: Game, random: Random): Play {
  const { phase, rules } = game;
  if (phase.kind === 'turn' && phase.dice) {
    const moves = legalMoves(rules, phase.open, phase.dice);
    return { type: 'move', tiles: moves[random(3) === 0 ? random(moves.length) : 0] };
  }
  const counts = diceDue(game);
  return { type: 'roll', dice: rollDice(counts[random(counts.length)], random) };
}

/** A whole game as a box with a dice tray reports it, with a note of each roll seen. */
export function gameOnABox(setup: Setup, random: Random) {
  const events: GameEvent[] = [];
  const boot = random(65536);
  let roll = random(500);
  let timeline = startTimeline(setup);
  while (timeline.game.phase.kind !== 'over') {
    const play = randomPlay(timeline.game, random);
    if (play.type === 'roll') {
      events.push({ type: 'seen', box: '7F3A21C9', boot, roll: ++roll, dice: play.dice });
    }
    events.push(play);
    timeline = applyEvent(timeline, play);
  }
  return events;
}
