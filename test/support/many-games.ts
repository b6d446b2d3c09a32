// Fills a new data folder with years of games, quickly: a few hundred are played through the
// journal, and the rest are copies of those with other players and dates.
import { mkdirSync } from 'node:fs';
import { seededRandom, type Random } from '../../electron/core/game/dice.ts';
import { PRESETS } from '../../electron/core/game/rules.ts';
import type { Connection } from '../../electron/database/connection.ts';
import { dataFolder } from '../../electron/database/data-folder.ts';
import { monthOf } from '../../electron/database/evenings.ts';
import { append } from '../../electron/database/journal.ts';
import { openDatabase } from '../../electron/database/open-database.ts';
import { addPlayers } from '../../electron/database/players.ts';
import { tallyGames } from '../../electron/database/tallies.ts';
import { aboutGame, entryFor, gameOnABox, headerFor } from './journal-entries.ts';

export interface Crowd {
  games: number;
  players: number;
  /** The share of games in which the first two seats are Ann's and Bob's. */
  regulars: number;
  /** When the last game starts. */
  until: number;
  /** How far back the first one lies. */
  days?: number;
}

const PLAYED_OUT = 300;
const GAME_MS = 180_000;
const FIRST_NAMES = 'Ann Bob Cy Dee Émile Fay Gus Hana Ivo Jo Kit Łucja Max Noor Óscar'.split(' ');

function nameOf(index: number) {
  const first = FIRST_NAMES[index % FIRST_NAMES.length];
  return index < FIRST_NAMES.length ? first : `${first} ${index.toString(36).toUpperCase()}.`;
}

export async function storeManyGames(dataDir: string, crowd: Crowd) {
  const { games, players, until, days = 3 * 365 } = crowd;
  const random = seededRandom(1);
  const startOf = (game: number) =>
    Math.round(until - ((games - game) / games) * days * 86_400_000);

  mkdirSync(dataDir, { recursive: true });
  const db = await openDatabase(dataFolder(dataDir));
  db.script('PRAGMA synchronous = OFF; PRAGMA cache_size = -200000');
  db.transaction(() => {
    addPlayers(
      db,
      Array.from({ length: players }, (_, index) => ({ id: index + 1, name: nameOf(index) })),
    );
    const sizes = [];
    for (let game = 1; game <= games; game++) {
      const original = game <= PLAYED_OUT ? null : random(PLAYED_OUT);
      const size = original === null ? 2 + Number(random(4) === 0) * random(3) : sizes[original];
      const seated = drawPlayers(size, crowd, random);
      if (original === null) playGame(db, seated, startOf(game), random);
      else copyGame(db, original + 1, seated, startOf(game));
      sizes.push(size);
    }
  });
  db.close();
}

function drawPlayers(size: number, { players, regulars }: Crowd, random: Random) {
  const seated = new Set(random(1000) < regulars * 1000 ? [0, 1] : []);
  while (seated.size < size) seated.add(random(players));
  return [...seated];
}

function playGame(db: Connection, seated: number[], startedAt: number, random: Random) {
  const rules = random(20) > 0 ? PRESETS.standard : PRESETS['three-rounds'];
  const source = random(30) > 0 ? 'box' : 'simulated';
  const seats = seated.map((index) => ({ id: index + 1 }));
  const game = headerFor(seats, { rules, source, startedAt });
  const events = gameOnABox(game.setup, random);
  let at = startedAt;
  for (let from = 0; from < events.length; from++) {
    if (events[from].type !== 'roll') at += 1000 + random(6000);
    const result = from === events.length - 1 ? entryFor(game, events).result : null;
    append(db, { ...aboutGame(game), from, at, events: [events[from]], result });
  }
}

function copyGame(db: Connection, original: number, seated: number[], startedAt: number) {
  const finishedAt = startedAt + GAME_MS;
  const game = db.insert(
    `INSERT INTO games (uuid, rule_group, rules_name, source, practice, started_at, starters, played,
       ending, finished_at, month)
     SELECT :uuid, rule_group, rules_name, source, practice, :startedAt, starters, played, ending,
       :finishedAt, :month
     FROM games WHERE id = :original`,
    { original, uuid: crypto.randomUUID(), startedAt, finishedAt, month: monthOf(finishedAt) },
  );
  db.run(
    `INSERT INTO seats
     SELECT :game, seat, 1 + (:seated ->> seat), computer, position, :startedAt, rule_group, source,
       side, status, total, scores, shuts, winner, won, place
     FROM seats WHERE game = :original`,
    { game, original, startedAt, seated: JSON.stringify(seated) },
  );
  db.run(
    'INSERT INTO packed_events SELECT :game, count, data FROM packed_events WHERE game = :original',
    {
      game,
      original,
    },
  );
  tallyGames(db, [game], 1);
}
