import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, type Plugin } from 'vite';

const workers = readdirSync('electron', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('-worker.ts'))
  .map((file): [string, string] => [basename(file, '.ts'), join('electron', file)]);

/** Tests start a worker from its source, `new URL('./x-worker.ts', …)`; the app, from its build. */
const builtWorkers: Plugin = {
  name: 'built-workers',
  renderChunk: (code) => code.replaceAll(/(?<=new URL\("\.\/[\w-]+-worker)\.ts/g, '.js'),
};

/** The dev server injects styles and talks over a socket, which the page's policy forbids. */
const devPolicy: Plugin = {
  name: 'dev-policy',
  apply: 'serve',
  transformIndexHtml: (html) =>
    html.replace("style-src 'self'", "style-src 'self' 'unsafe-inline'; connect-src 'self'"),
};

const NOT_FOR_PHONES = /\/(zod|core\/(referee|solver|game\/(play|moves|timeline)\.ts))(\/|$)/;

/** One value imported from a file of requests would bring these along. */
const lightPage: Plugin = {
  name: 'light-page',
  renderChunk(_code, { moduleIds }) {
    const heavy = moduleIds.find((id) => NOT_FOR_PHONES.test(id));
    if (heavy) this.error(`The phones' page must not hold ${heavy}. Import only types from it.`);
  },
};

/** Built by itself, for the browsers of phones, so that its folder holds nothing of the app's. */
const phonePage: Plugin = {
  name: 'phone-page',
  async closeBundle() {
    await build({
      configFile: false,
      root: 'renderer/remote',
      base: './',
      logLevel: 'warn',
      plugins: [vue({ features: { optionsAPI: false } }), lightPage],
      build: { outDir: '../../out/phone', emptyOutDir: true, assetsInlineLimit: 0 },
    });
  },
};

/** The libraries and fonts that are bundled ask for their notices to go with them. */
const license = { fileName: 'LICENSES.md' };

/** The camera's worker is built inside a plugin, which would be reported as slow at every build. */
const checks = { bundlerTimings: false };

export default defineConfig({
  main: {
    plugins: [builtWorkers, phonePage],
    // fflate's build for Node declares `require`, which electron-vite then declares again.
    resolve: { alias: [{ find: /^fflate$/, replacement: 'fflate/browser' }] },
    build: {
      license,
      rolldownOptions: {
        input: {
          desktop: 'electron/desktop/main.ts',
          cli: 'electron/cli/main.ts',
          ...Object.fromEntries(workers),
        },
        // Chunks lie beside the entries, so that `import.meta.url` means the same in all of them.
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    build: {
      rolldownOptions: {
        input: { preload: 'electron/desktop/preload.ts' },
        // A sandboxed preload script cannot be an ES module.
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: 'renderer',
    worker: { format: 'es', rolldownOptions: { checks } },
    plugins: [vue({ features: { optionsAPI: false } }), devPolicy],
    build: {
      license,
      minify: true,
      // The content security policy allows no data: addresses.
      assetsInlineLimit: 0,
      rolldownOptions: {
        input: 'renderer/index.html',
        checks,
        // Each file is a round trip to the main process, so the first screen comes as one.
        output: { codeSplitting: { groups: [{ name: 'app', tags: ['$initial'] }] } },
      },
    },
  },
});
