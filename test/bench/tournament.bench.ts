import { expect, test } from '@playwright/test';
import { parseLog } from '../../electron/core/tournament/events.ts';
import { readRoster } from '../../electron/core/tournament/roster/roster.ts';
import { openTournament } from '../../electron/core/tournament/tournament.ts';
import { viewOf } from '../../electron/core/tournament/views/view.ts';
import { Night, range } from '../core/tournament/night.ts';
import { median, percentile, report, timeEach } from './report.ts';

const FIELD = 512;
const FORMATS = {
  'single elimination': { kind: 'single-elimination', thirdPlace: true },
  'double elimination': { kind: 'double-elimination' },
  swiss: { kind: 'swiss' },
  heats: { kind: 'heats' },
  groups: { kind: 'groups' },
  leaderboard: { kind: 'leaderboard' },
  'round robin': { kind: 'round-robin' },
};

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function nextResult(night) {
  const [{ match, entrants }] = night.assignments;
  const scores = entrants.map((entrant, seat) => ({
    entrant,
    score: 2 * night.random(20) + (seat % 2),
  }));
  return night.scoring(match, { scores });
}

/** Writes the calls and results of all but the last rounds straight into the log. */
function skipAhead(night, matchesLeft) {
  for (const { id: match, slots: entrants } of night.tournament.matches.slice(0, -matchesLeft)) {
    const scores = entrants.map((entrant, seat) => ({
      entrant,
      score: 2 * night.random(20) + seat,
    }));
    const [winner, loser] = scores[0].score < scores[1].score ? entrants : entrants.toReversed();
    const games = [{ game: `game ${match}`, entrants, typed: true, playOff: 0, scores, winner }];
    const outcome = { ending: 'played', winners: [winner], losers: [loser] };
    night.log.push(
      { type: 'called', match, table: 't1', entrants },
      { type: 'result', match, result: { entrants, games, absent: [], withdrawn: [], outcome } },
      { type: 'left-table', match },
    );
  }
  night.restart();
  night.do({ type: 'pause', paused: false });
  expect(night.view.phase).toBe('playing');
}

test('a tournament of 512 on 32 tables', async () => {
  const rows = [];
  for (const [name, format] of Object.entries(FORMATS)) {
    const night = new Night({ format, draw: 'random' });
    night.enter(FIELD);
    for (const n of range(32)) night.do({ type: 'name-table', table: `t${n}`, name: `Table ${n}` });
    const draw = timed(() => night.do({ type: 'start' }));

    const samples = [];
    while (!night.tournament.finish) {
      if (name === 'round robin' && samples.length === 300) skipAhead(night, 512);
      const result = nextResult(night);
      samples.push(timed(() => [night.do(result), night.view]));
    }
    const { view } = night;
    const stored = JSON.stringify(night.log);
    const reopenings = await timeEach(3, () => {
      expect(viewOf(openTournament(parseLog([stored]), night.people)).champion).toEqual(
        view.champion,
      );
    });
    rows.push({
      format: name,
      'draw ms': draw,
      'result and view ms': median(samples),
      'p99 ms': percentile(samples, 0.99),
      'clone view ms': median(await timeEach(9, () => structuredClone(view))),
      events: night.log.length,
      'reopen ms': median(reopenings),
    });
  }
  report('512 entrants (goal: a result shows within 50 ms)', rows);
});

test('pairing a Swiss round of 512', () => {
  const night = Night.started({ kind: 'swiss', rounds: 20 }, FIELD, { tables: 32, draw: 'random' });
  const rows = [];
  while (!night.tournament.finish) {
    const result = nextResult(night);
    let events;
    const ms = timed(() => (events = night.do(result)));
    const drawn = events.find(({ type, round }) => type === 'drawn' && round.section === 'league');
    if (drawn) rows.push({ round: drawn.round.number, 'last result and pairing ms': ms });
  }
  const pairs = night.matches.map(({ sides }) =>
    sides
      .map(({ entrant }) => entrant)
      .sort()
      .join(),
  );
  expect(new Set(pairs).size).toBe(pairs.length);
  report('Swiss pairing (goal: 100 ms; tournament-pairings takes 1,016 ms)', rows);
});

test('reading a list of entrants', async () => {
  const rows = [];
  for (const count of [512, 9999]) {
    const lines = range(count).map((n) => `${n};Ann Lee ${n};ann${n}@pub.example;The Oak`);
    const bytes = Buffer.from(['Seed;Name;Email;Club', ...lines].join('\r\n'));
    const samples = await timeEach(9, () => expect(readRoster(bytes).entrants.length).toBe(count));
    rows.push({ rows: count, ms: median(samples) });
  }
  report('Reading entrants', rows);
});
