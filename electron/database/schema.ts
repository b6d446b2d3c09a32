/** "Shut" in ASCII. It tells our files from other SQLite databases. */
export const APPLICATION_ID = 0x53687574;

const FORMAT_1 = `
CREATE TABLE players (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  name_key TEXT NOT NULL UNIQUE,
  search_key TEXT NOT NULL,
  kind TEXT NOT NULL -- person, computer or deleted
) STRICT;

CREATE TABLE rule_groups (
  id INTEGER PRIMARY KEY,
  rules TEXT NOT NULL,
  is_real INTEGER NOT NULL,
  games INTEGER NOT NULL DEFAULT 0,
  UNIQUE (rules, is_real)
) STRICT;

CREATE TABLE games (
  id INTEGER PRIMARY KEY,
  uuid TEXT NOT NULL UNIQUE,
  rule_group INTEGER NOT NULL REFERENCES rule_groups,
  source TEXT NOT NULL,
  practice INTEGER NOT NULL,
  tournament TEXT,
  started_at INTEGER NOT NULL,
  starters INTEGER NOT NULL, -- the seats after these are latecomers'
  played INTEGER NOT NULL DEFAULT 0,
  hinted INTEGER NOT NULL DEFAULT 0,
  staged TEXT, -- how, if its tiles or dice were chosen
  ending TEXT,
  finished_at INTEGER, -- when it first ended; kept while it is reopened
  month INTEGER -- 202703, by the local clock; null unless the game is in the tallies
) STRICT;
CREATE INDEX games_by_start ON games (started_at, id, rule_group, source) WHERE played;
CREATE INDEX games_by_finish ON games (rule_group, finished_at) WHERE month IS NOT NULL;
CREATE INDEX games_to_resume ON games (id) WHERE played AND ending IS NULL AND tournament IS NULL;

CREATE TABLE seats (
  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  seat INTEGER NOT NULL,
  player INTEGER NOT NULL REFERENCES players,
  computer TEXT,
  position INTEGER, -- among the game's players; null if the latecomer's joining was undone
  -- Copied from the game, so that one index answers for a player.
  started_at INTEGER NOT NULL,
  rule_group INTEGER NOT NULL,
  source TEXT NOT NULL,
  -- The result, while the game is finished.
  side INTEGER,
  status TEXT,
  total INTEGER,
  scores TEXT,
  shuts INTEGER,
  winner INTEGER,
  won INTEGER, -- as winner, but null if the game was no contest
  PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player, started_at, game, rule_group, source, position, won);

CREATE TABLE events (
  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  seq INTEGER NOT NULL,
  at INTEGER NOT NULL,
  event TEXT NOT NULL,
  PRIMARY KEY (game, seq)
) STRICT, WITHOUT ROWID;

CREATE TABLE packed_events (
  game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  count INTEGER NOT NULL,
  data BLOB NOT NULL
) STRICT;

CREATE TABLE tallies (
  rule_group INTEGER NOT NULL,
  month INTEGER NOT NULL, -- 0 for all time
  player INTEGER NOT NULL,
  games INTEGER NOT NULL,
  contests INTEGER NOT NULL,
  wins INTEGER NOT NULL,
  turns INTEGER NOT NULL,
  shuts INTEGER NOT NULL,
  points REAL NOT NULL, -- sums of digit scores can outgrow an integer
  totals REAL NOT NULL,
  PRIMARY KEY (rule_group, month, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX tallies_by_player ON tallies (player, month);

CREATE TABLE score_tallies (
  player INTEGER NOT NULL,
  rule_group INTEGER NOT NULL,
  score INTEGER NOT NULL,
  turns INTEGER NOT NULL,
  PRIMARY KEY (player, rule_group, score)
) STRICT, WITHOUT ROWID;

CREATE TABLE opponent_tallies (
  player INTEGER NOT NULL,
  rule_group INTEGER NOT NULL,
  opponent INTEGER NOT NULL,
  games INTEGER NOT NULL,
  wins INTEGER NOT NULL,
  losses INTEGER NOT NULL,
  PRIMARY KEY (player, rule_group, opponent)
) STRICT, WITHOUT ROWID;

CREATE TABLE documents (
  kind TEXT NOT NULL,
  key TEXT NOT NULL,
  value TEXT NOT NULL,
  PRIMARY KEY (kind, key)
) STRICT, WITHOUT ROWID;

CREATE TABLE logs (
  kind TEXT NOT NULL,
  key TEXT NOT NULL,
  seq INTEGER NOT NULL,
  entry TEXT NOT NULL,
  PRIMARY KEY (kind, key, seq)
) STRICT, WITHOUT ROWID;
`;

/** `format-1/convert.ts` then fills in what SQL cannot work out. */
const FORMAT_2 = `
  CREATE TABLE new_players (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL, -- two people can share one
    search_key TEXT NOT NULL,
    kind TEXT NOT NULL, -- person, computer, deleted or merged
    merged_into INTEGER REFERENCES players ON DELETE CASCADE
  ) STRICT;
  INSERT INTO new_players SELECT id, name, search_key, kind, NULL FROM players;
  DROP TABLE players;
  ALTER TABLE new_players RENAME TO players;
  CREATE INDEX players_by_name ON players (search_key);
  CREATE INDEX players_by_merge ON players (merged_into) WHERE merged_into IS NOT NULL;

  CREATE TABLE new_rule_groups (
    id INTEGER PRIMARY KEY,
    rules_id TEXT NOT NULL, -- of a preset or saved rules; empty for neither
    name TEXT, -- as in its latest game
    rules TEXT NOT NULL, -- the options that differ from the defaults
    is_real INTEGER NOT NULL,
    games INTEGER NOT NULL DEFAULT 0,
    UNIQUE (rules_id, rules, is_real)
  ) STRICT;
  INSERT INTO new_rule_groups SELECT id, '', NULL, rules, is_real, games FROM rule_groups;
  DROP TABLE rule_groups;
  ALTER TABLE new_rule_groups RENAME TO rule_groups;

  ALTER TABLE games ADD COLUMN rules_name TEXT;
  ALTER TABLE games ADD COLUMN adapted_rules TEXT; -- if a tournament changed its group's options
  ALTER TABLE games ADD COLUMN last_source TEXT; -- if it has moved to another kind of box
  ALTER TABLE games ADD COLUMN last_box TEXT;
  ALTER TABLE games ADD COLUMN studied INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE games ADD COLUMN ruling TEXT; -- confirmed, typed, typed-over, corrected or annulled
  ALTER TABLE games ADD COLUMN late_corrections INTEGER NOT NULL DEFAULT 0; -- made since it ended
  ALTER TABLE games ADD COLUMN team_totals TEXT;
  ALTER TABLE seats ADD COLUMN place INTEGER;

  CREATE TABLE entrants (
    tournament TEXT NOT NULL,
    player INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (tournament, player)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX entrants_by_player ON entrants (player);
`;

/** The script at index N turns format N into format N + 1. A released script never changes. */
export const MIGRATIONS: readonly string[] = [FORMAT_1, FORMAT_2];
