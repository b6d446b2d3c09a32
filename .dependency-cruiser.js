// Which folder may import which.

const CORE = 'core/';
const SHARED = [CORE, 'api/', 'database/', 'workers/', 'features/common/'];

/** A feature may use what is shared, the devices, and the features that are listed for it. */
const feature = (...others) => [...SHARED, 'devices/', ...others.map((one) => `features/${one}/`)];

/** Each folder of electron/, with the others that it may import. `cli/` and `desktop/` may import any. */
const MAY_IMPORT = {
  'core/game/': [],
  'core/referee/': ['core/game/'],
  'core/solver/': ['core/game/'],
  'core/tournament/': ['core/game/'],
  'core/walk-up/': ['core/game/'],
  'workers/': ['core/game/'],
  'database/': [CORE, 'workers/'],
  'api/': [CORE, 'database/queries.ts'],
  'devices/': [CORE, 'api/'],
  'server/': SHARED,
  'features/common/': SHARED,
  'features/network/': [...feature(), 'server/'],
  'features/players/': feature(),
  'features/rules/': feature(),
  'features/settings/': feature('players', 'rules'),
  'features/tables/': feature('players', 'rules', 'settings'),
  'features/cameras/': feature('tables'),
  'features/boxes/': feature('players', 'tables', 'cameras'),
  'features/practice/': feature('players', 'rules', 'tables'),
  'features/invitations/': feature('players', 'rules', 'tables', 'practice'),
  'features/tournaments/': feature('players', 'rules', 'tables', 'boxes'),
  'features/lock/': feature(),
  'features/walk-up/': feature('players', 'rules', 'tables', 'cameras', 'lock'),
  'features/records/': feature('players', 'rules', 'tables', 'tournaments'),
  'features/storage/': feature('players', 'tables', 'invitations', 'tournaments'),
  'app/': [...SHARED, 'features/'],
};

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    rule('no-import-cycle', {}, { circular: true }),
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) =>
      rule(
        `border-of-${folder}`,
        { path: `^electron/${folder}` },
        { path: '^electron/', pathNot: [folder, ...allowed].map((one) => `^electron/${one}`) },
      ),
    ),
    rule('cli-has-no-desktop', { path: '^electron/cli/' }, { path: '^electron/desktop/' }),
    rule('main-has-no-renderer', { path: '^electron/' }, { path: '^renderer/' }),
    rule('box-knows-no-app', { path: '^firmware-protocol/' }, { pathNot: '^firmware-protocol/' }),
    rule('vision-knows-no-app', { path: '^vision/' }, { pathNot: '^(vision|electron/core/game)/' }),
    rule(
      'renderer-imports-api',
      { path: '^renderer/' },
      { pathNot: '^(renderer|electron/api|vision)/' },
    ),
  ],
  options: {
    includeOnly: '^(electron|renderer|firmware-protocol|vision|scripts)/',
    // Imports of types count too.
    tsPreCompilationDeps: true,
  },
};
