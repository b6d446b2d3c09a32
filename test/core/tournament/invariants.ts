// What must hold on any night, checked without the code that is under test.
import assert from 'node:assert/strict';

const entrantsIn = (match) => match.sides.flatMap(({ entrant }) => entrant ?? []);

const winnerOf = (match) => match.sides.find(({ result }) => result === 'won').entrant;
const isDisqualified = (view, entrant) =>
  view.entrants.some(({ id, status }) => id === entrant && status === 'disqualified');

export function checkTables(view) {
  const seated = view.tables.flatMap(({ match }) => (match ? entrantsIn(match) : []));
  assert.equal(new Set(seated).size, seated.length, 'someone is at two tables');
  assert.ok(
    view.tables.every(({ open, match }) => open || !match),
    'a closed table is in use',
  );
  if (view.tables.some(({ open, match }) => open && !match)) {
    const callable = view.upNext.filter(
      (match) => !match.table && !entrantsIn(match).some((entrant) => seated.includes(entrant)),
    );
    assert.deepEqual(callable, [], 'a table is idle although a match could be called');
  }
}

export function checkMatches(view, matches) {
  const sign = view.settings.rules.winner === 'lowest' ? 1 : -1;
  const byId = new Map(matches.map((match) => [match.id, match]));
  for (const match of matches) {
    const entrants = entrantsIn(match);
    assert.equal(new Set(entrants).size, entrants.length, 'someone meets themselves');
    for (const { entrant, from } of match.sides) {
      if (entrant === null || from === null) continue;
      const feeder = byId.get(from);
      const side = feeder.sides.find((other) => other.entrant === entrant);
      assert.ok(side, 'someone came from a match that they were not in');
      if (feeder.loserTo !== match.id) assert.equal(side.result, 'won', 'a loser went on');
    }
    if (match.status !== 'played') continue;

    const sides = (result) => match.sides.filter((side) => side.result === result);
    const direction = match.bestOf > 1 ? -1 : sign;
    for (const winner of sides('won')) {
      for (const loser of sides('lost')) {
        // A shut that wins at once leaves the other with fewer turns, or none.
        if (match.bestOf === 1 && view.settings.pairs && view.settings.rules.shut === 'wins-game')
          continue;
        if (loser.score === null) continue;
        assert.ok(direction * winner.score <= direction * loser.score, 'the worse score won');
      }
    }
  }
}

function nobodyCouldWin(view, matches) {
  const noWinner = ({ sides }) => sides.every(({ result }) => result !== 'won');
  const title = view.brackets.filter(({ kind }) => kind !== 'losers' && kind !== 'third-place');
  const final = title.at(-1)?.rounds.at(-1).matches[0];
  // A disqualified winner's title passes on, unless the next best are level.
  const [first, second] = view.places;
  const passedToNobody = (winner) =>
    isDisqualified(view, winner) && (first.disqualified || second.place === 1);
  if (final) return noWinner(final) || passedToNobody(winnerOf(final));

  const playOff = matches.find(({ round }) => round.startsWith('Play-off'));
  const contenders = view.standings[0].rows.filter(
    ({ disqualified, values }) => !disqualified && values[0] !== null,
  );
  if (!playOff) return contenders.length === 0;
  return noWinner(playOff) || passedToNobody(winnerOf(playOff));
}

/** Counts each league's points again from its matches, and checks the order of its table. */
function checkStandings(view, matches) {
  if (view.columns[0]?.key !== 'points') return;
  const rounds = view.rounds.filter(({ section }) => section === 'league').map(({ name }) => name);
  const { win = 1, draw = 0.5, loss = 0 } = view.settings.format.points ?? {};
  const POINTS = { won: win, drawn: draw, lost: loss };
  const sides = matches.filter(({ round }) => rounds.includes(round)).flatMap(({ sides }) => sides);
  const sidesOf = Map.groupBy(sides, ({ entrant }) => entrant);
  const worth = (value, column) => {
    if (view.columns[column].key !== 'average-score') return value ?? 0;
    if (value === null) return -Infinity;
    return view.settings.rules.winner === 'lowest' ? -value : value;
  };

  for (const { rows } of view.standings) {
    for (const { entrant, values } of rows) {
      const earned = (sidesOf.get(entrant) ?? []).map(({ result }) => POINTS[result] ?? 0);
      assert.equal(
        values[0],
        earned.reduce((sum, points) => sum + points, 0),
        'wrong points',
      );
    }
    const contenders = rows.filter(({ disqualified, qualified }) => !disqualified || qualified);
    assert.deepEqual(
      rows.slice(0, contenders.length),
      contenders,
      'someone disqualified is not at the foot',
    );
    for (const [index, below] of contenders.slice(1).entries()) {
      const [upper, lower] = [contenders[index], below].map(({ values }) => values.map(worth));
      const column = upper.findIndex((value, at) => value !== lower[at]);
      assert.ok(column === -1 || upper[column] > lower[column], 'the standings are out of order');
    }
  }
}

export function checkFinish(view, matches) {
  const { kind } = view.settings.format;
  const drawn = view.entrants.filter((entrant) => entrant.drawn).map(({ id }) => id);
  assert.deepEqual(view.places.map(({ entrant }) => entrant).sort(), drawn.sort());
  const out = view.places.filter(({ entrant }) => isDisqualified(view, entrant));
  assert.ok(
    out.every(({ place }) => place === drawn.length - out.length + 1),
    'someone disqualified is not last',
  );
  assert.ok(!isDisqualified(view, view.champion?.entrant), 'the champion is disqualified');
  if (view.champion) {
    assert.deepEqual(
      view.places.filter(({ place }) => place === 1).map(({ entrant }) => entrant),
      [view.champion.entrant],
    );
  } else {
    assert.ok(nobodyCouldWin(view, matches), 'no champion');
  }
  checkStandings(view, matches);

  if (kind === 'round-robin') {
    const league = matches.filter(({ round }) => round.startsWith('Round'));
    const pairs = new Set(league.map((match) => entrantsIn(match).sort().join()));
    assert.equal(league.length, (drawn.length * (drawn.length - 1)) / 2);
    assert.equal(pairs.size, league.length);
  }
  if (kind.endsWith('elimination') && view.champion) {
    const lives = kind === 'double-elimination' && view.settings.format.decider ? 2 : 1;
    const defeats = Map.groupBy(
      matches.flatMap(({ sides }) =>
        sides.filter(({ result }) => result === 'lost' || result === 'absent'),
      ),
      ({ entrant }) => entrant,
    );
    // When both miss a match, the losers' bracket has room for only one of them.
    const bothAbsent = matches.filter(({ sides }) =>
      sides.every(({ result }) => result === 'absent'),
    );
    const final = view.brackets.findLast(({ kind }) => kind !== 'third-place' && kind !== 'losers');
    const excused = [winnerOf(final.rounds.at(-1).matches[0]), ...bothAbsent.flatMap(entrantsIn)];
    for (const entrant of drawn.filter((id) => !excused.includes(id))) {
      assert.ok(defeats.get(entrant)?.length >= lives, `${entrant} went out with a life left`);
    }
  }
}

/** Nothing in the draw mentions someone who has been removed. */
export function checkNoTrace({
  entrants,
  groups,
  matches,
  results,
  qualified,
  calls,
  live,
  finish,
}) {
  const mentioned = [
    groups,
    matches.map((match) => match?.slots ?? []),
    results.map((result) =>
      result ? [result.entrants, result.games.map((game) => game.entrants)] : [],
    ),
    [...qualified.values()],
    [...calls.values(), ...live.values()].map((seated) => seated.entrants),
    finish?.places.map(({ entrant }) => entrant) ?? [],
  ].flat(Infinity);
  const gone = mentioned.filter((id) => typeof id === 'number' && !entrants.has(id));
  assert.deepEqual(gone, [], 'someone who was removed is still in the draw');
}

/** The rulings that the commands gave, each on top of the last, say what the draw says. */
export function checkRulings({ results, live }, rulings) {
  const counted = new Map(
    results.flatMap((result) => result?.games ?? []).map((game) => [game.game, game]),
  );
  const playing = [...live.values()].map(({ game }) => game);
  for (const game of new Set([...counted.keys(), ...rulings.keys()])) {
    const { kind, sides, winner } = rulings.get(game)?.ruling ?? {};
    const played = counted.get(game);
    if (!played) {
      const kinds = playing.includes(game) ? ['in-play'] : ['annulled', 'cut-short'];
      assert.ok(kinds.includes(kind), 'a game that the draw has dropped still counts');
      continue;
    }
    assert.equal(kind, 'scores', 'a game in the draw does not count');
    const totals = played.entrants.flatMap((id, seat) =>
      sides[seat].left ? [] : [[id, sides[seat].total]],
    );
    assert.deepEqual(
      new Map(totals),
      new Map(played.scores.map(({ entrant, score }) => [entrant, score])),
    );
    assert.equal(played.entrants[winner] ?? null, played.winner);
  }
}

/** Called with the rounds before a Swiss round, and that round, as lists of slots. */
export function checkSwissRound(earlier, round) {
  const met = new Set(earlier.flatMap(([a, b]) => [`${a},${b}`, `${b},${a}`]));
  const seats = round.flat();
  const byes = (id) => earlier.filter(([a, b]) => a === id && b === 'bye').length;
  const fewest = Math.min(...seats.filter((seat) => seat !== 'bye').map(byes));
  const repeats = ([a, b]) => (b === 'bye' ? byes(a) > fewest : met.has(`${a},${b}`));

  const fewestRepeats = ([first, ...rest], budget) => {
    if (first === undefined) return true;
    return rest.some((other) => {
      const left = budget - Number(repeats([first, other]));
      return (
        left >= 0 &&
        fewestRepeats(
          rest.filter((seat) => seat !== other),
          left,
        )
      );
    });
  };
  const count = round.filter(repeats).length;
  const byeLast = seats.toSorted((a, b) => Number(a === 'bye') - Number(b === 'bye'));
  assert.ok(count === 0 || !fewestRepeats(byeLast, count - 1), 'a repeat could have been avoided');
}
