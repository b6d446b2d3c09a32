// What else goes wrong on a best-score board and in a league, and what must hold there.
import assert from 'node:assert/strict';

const DAY_MS = 86_400_000;
const later = (night, days) => new Date(Date.parse(night) + days * DAY_MS).toJSON().slice(0, 10);

export function boardMishaps(night, { random, pick, amend }) {
  const anyName = () => pick([...night.view.entrants, { label: `New ${random(99)}` }]).label;
  const addGo = () => {
    const [name, before] = [anyName(), night.view.entrants];
    night.do({ type: 'add-go', name: name.toUpperCase(), score: random(2) ? random(6) : null });
    const isKnown = before.some(({ label }) => label.toUpperCase() === name.toUpperCase());
    assert.equal(night.view.entrants.length, before.length + Number(!isKnown), 'a double');
  };
  return [
    ...Array(8).fill(addGo),
    () => amend({ type: 'cancel-go', match: pick([...night.matches, { id: 0 }]).id }),
    () => amend({ type: 'close-board', closed: random(2) === 0 }),
    () => {
      const { goes } = night.view.board;
      const entrant = pick([...night.view.entrants, { id: 1 }]).id;
      night.do({ type: 'edit-entrant', entrant, name: anyName(), repeats: 'same' });
      assert.equal(night.view.board.goes, goes, 'a go was lost when two names were made one');
    },
  ];
}

export function leagueMishaps(night, { random, pick }) {
  const soon = () => later(night.today, random(12));
  const move = () =>
    night.do({
      type: 'move-match',
      match: pick(night.matches).id,
      night: pick([null, night.today, soon()]),
    });
  return [
    move,
    move,
    () =>
      night.do({ type: 'move-week', week: 1 + random(6), night: soon(), withLater: !random(2) }),
    () => night.do({ type: pick(['start-night', 'end-night']) }),
    () => night.goTo(soon()),
  ];
}

/** Does what a landlord would when nothing is left to call. False if that is not the trouble. */
export function moveOn(night) {
  const { board, league } = night.view;
  if (board && !board.closed && board.waiting === 0) {
    night.do({ type: 'close-board', closed: true });
    return true;
  }
  if (league?.playing !== false) return false;
  const [next] = league.fixtures;
  if (next) night.goTo(next.night);
  for (const { id } of night.view.league.missed.matches) {
    night.do({ type: 'move-match', match: id, night: night.today });
  }
  night.do({ type: 'start-night' });
  return true;
}

export function checkBoard({ board, settings, standings, phase }, matches) {
  if (!board) return;
  const goes = matches.filter(({ round }) => round === 'Best score').map(({ sides }) => sides[0]);
  assert.equal(board.raised.amount, goes.length * settings.format.price.amount, 'wrong money');
  assert.ok(board.closed || phase === 'playing', 'the board closed by itself');
  assert.ok(board.closed || goes.length === matches.length, 'a play-off on an open board');

  const sign = settings.rules.winner === 'lowest' ? 1 : -1;
  const { rows } = standings[0];
  for (const { entrant, values } of rows) {
    const scores = goes.flatMap((go) => (go.entrant === entrant ? (go.score ?? []) : []));
    scores.sort((a, b) => sign * (a - b));
    assert.deepEqual(values, [scores[0] ?? null, scores.length], 'wrong best');
  }
  const order = rows.flatMap(({ disqualified, values: [best] }) =>
    disqualified ? [] : best === null ? Number.MAX_VALUE : sign * best,
  );
  assert.ok(
    order.every((best, at) => at === 0 || order[at - 1] <= best),
    'the board is out of order',
  );
}

export function checkLeague({ league, tables, upNext, entrants, settings }, matches) {
  if (!league) return;
  for (const { fixture } of [...tables.flatMap(({ match }) => match ?? []), ...upNext]) {
    assert.equal(fixture.night, league.today, 'a match of another night was called');
  }
  if (!league.playing) {
    assert.deepEqual([tables, upNext], [[], []], 'tables are held between nights');
    assert.ok(matches.every(({ tableName }) => tableName === null));
  }
  const field = entrants.filter(({ drawn }) => drawn).length;
  const meetings = Map.groupBy(
    matches.filter(({ round }) => round.startsWith('Week')),
    ({ sides }) =>
      sides
        .map(({ entrant }) => entrant)
        .sort()
        .join(),
  );
  assert.equal(meetings.size, (field * (field - 1)) / 2, 'some never meet');
  assert.ok(meetings.values().every(({ length }) => length === settings.format.meetings));
}
