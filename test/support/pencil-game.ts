// The whole game as it would be scored with a pencil: lists and loops, and none of the engine's code.
import fc from 'fast-check';
import { ruleConflict } from '../../electron/core/game/rule-conflicts.ts';
import { CHOICES } from '../../electron/core/game/rules.ts';

export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
export const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

/** Every subset of the open tiles that the dice allow. */
export function pencilMoves(moveRule, open, dice) {
  const subsets = open.reduce(
    (sets, tile) => [...sets, ...sets.map((set) => [...set, tile]).filter((set) => sum(set) <= 12)],
    [[]],
  );
  if (moveRule === 'jackpot') {
    return subsets.filter((set) => set.length === 1 && [...dice, sum(dice)].includes(set[0]));
  }
  return subsets.filter((set) => sum(set) === sum(dice) && (moveRule === 'any' || set.length <= 2));
}

function oneDieAllowed(rules, open) {
  return {
    'high-tiles-shut': open.every((tile) => tile <= 6),
    'total-six': sum(open) <= 6,
    'after-first-move': open.length < rules.tiles,
    'only-one-left': open.join() === '1',
    never: false,
  }[rules.oneDie];
}

/**
 * Plays at random. Returns the throws of the roll-off, each turn with its rolls and moves, and the
 * result in the form that `score --json` prints.
 */
export function pencilGame(rules, names, random) {
  const die = () => 1 + random(6);
  const rollOff = [];
  const turns = [];
  const totals = {};

  function playTurn(name, start = upTo(rules.tiles)) {
    const steps = [];
    let open = start;
    while (open.length > 0) {
      const one = oneDieAllowed(rules, open) && (rules.oneDieForced || random(2) === 0);
      const dice = one ? [die()] : [die(), die()];
      const moves = pencilMoves(rules.move, open, dice);
      const move = moves.length > 0 ? moves[random(moves.length)] : [];
      steps.push({ open, dice, move });
      if (moves.length === 0) break;
      open = open.filter((tile) => !move.includes(tile));
    }
    const score = { sum: sum(open), count: open.length, digits: Number(open.join('')) }[
      rules.scoring
    ];
    turns.push({ player: name, start, steps, open, score });
    return turns.at(-1);
  }

  function playingOrder() {
    let level = rules.firstPlayer === 'roll-off' ? names : [names[0]];
    while (level.length > 1) {
      const dice = level.map(die);
      rollOff.push(...dice);
      level = level.filter((_, index) => dice[index] === Math.max(...dice));
    }
    const first = names.indexOf(level[0]);
    return [...names.slice(first), ...names.slice(0, first)];
  }

  function playForPots(order) {
    for (const name of names) totals[name] = 0;
    const takers = [];
    let [pot, open] = [0, upTo(rules.tiles)];
    for (let turn = 0; takers.length < rules.rounds; turn++) {
      const name = order[turn % order.length];
      open = playTurn(name, open).open;
      if (open.length > 0) {
        totals[name] -= rules.stake;
        pot += rules.stake;
      } else {
        totals[name] += pot;
        takers.unshift(name);
        [pot, open] = [0, upTo(rules.tiles)];
      }
    }
    return [takers.find((name) => totals[name] === Math.max(...Object.values(totals)))];
  }

  const sideOf = (name) =>
    rules.teams ? names.filter((_, index) => index % 2 === names.indexOf(name) % 2) : [name];
  const shutWins = (turn) =>
    turn.open.length === 0 && rules.shut === 'wins-game' && names.length > 1;

  function best(players, scores) {
    const sideScores = players.map((name) => sum(sideOf(name).map((mate) => scores[mate])));
    const target = rules.winner === 'lowest' ? Math.min(...sideScores) : Math.max(...sideScores);
    return players.filter((_, index) => sideScores[index] === target);
  }

  function playForScores(order) {
    let standing = order;
    for (let round = 1; round <= (rules.rounds ?? Infinity); round++) {
      for (const name of standing) {
        const turn = playTurn(name);
        totals[name] = (totals[name] ?? 0) + turn.score;
        if (shutWins(turn)) return sideOf(name);
      }
      const survivors = standing.filter(
        (name) => totals[name] <= (rules.eliminateAbove ?? Infinity),
      );
      if (survivors.length === 0) break;
      standing = survivors;
      if (survivors.length === 1 && names.length > 1) break;
    }
    let level = best(standing, totals);
    while (rules.ties === 'play-off' && level.length > sideOf(level[0]).length) {
      const scores = {};
      for (const name of level) {
        const turn = playTurn(name);
        scores[name] = turn.score;
        if (shutWins(turn)) return sideOf(name);
      }
      level = best(level, scores);
    }
    return level;
  }

  const won = (rules.stake === null ? playForScores : playForPots)(playingOrder());
  return {
    rollOff,
    turns,
    result: { event: 'result', winners: names.filter((n) => won.includes(n)), totals },
  };
}

/** The roll, move and turn lines that a referee must print for a game. */
export function expectedLines({ turns }) {
  return turns.flatMap(({ player, steps, open, score }) => [
    ...steps.flatMap(({ dice, move }) => [
      { event: 'roll', player, dice },
      ...(move.length > 0 ? [{ event: 'move', player, tiles: move }] : []),
    ]),
    { event: 'turn', player, score, open },
  ]);
}

/** Any rules that can be played, with a number of players that suits them. */
export const anyGame = fc
  .record({
    rules: fc
      .record({
        ...Object.fromEntries(
          Object.entries(CHOICES).map(([key, list]) => [key, fc.constantFrom(...list)]),
        ),
        rounds: fc.constantFrom(1, 2, 3, null),
        eliminateAbove: fc.constantFrom(null, null, 8, 45),
        stake: fc.constantFrom(null, null, 1, 5),
      })
      .map((rules) => ({ ...rules }))
      .filter((rules) => ruleConflict(rules) === null),
    players: fc.integer({ min: 1, max: 6 }),
    seed: fc.nat(),
  })
  .map(({ rules, players, seed }) => {
    const names = ['Ann', 'Bob', 'Cy', 'Dee', 'Eve', 'Fay'];
    return { rules, seed, names: names.slice(0, rules.teams ? players + (players % 2) : players) };
  });
