import js from '@eslint/js';
import prettier from 'eslint-config-prettier';
import vue from 'eslint-plugin-vue';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const ban = (regex, message) => ({ regex, message });
const noElectron = ban('^electron(-log)?(/|$)', 'Only electron/desktop/ knows about Electron.');
const noVue = ban('^vue$|/renderer/', 'Only renderer/ knows about Vue.');
const noIo = ban('^node:|serialport', 'This folder does no I/O.');

const FOLDERS = 'game referee solver tournament threads box store venue api desktop cli'.split(' ');

/** A folder of electron/ may import only the sibling folders listed for it. */
function border(folder, siblings, ...bans) {
  const others = FOLDERS.filter((name) => name !== folder && !siblings.includes(name));
  const layering = ban(
    `^(\\.\\./)+(${others.join('|')})/`,
    `electron/${folder}/ may import only: ${siblings.join(', ') || 'itself'}.`,
  );
  return {
    files: [`electron/${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns: [layering, noVue, ...bans] }] },
  };
}

const CORE = ['game', 'referee', 'solver', 'tournament', 'threads', 'box', 'store', 'api'];

export default defineConfig(
  { ignores: ['out', 'release', 'test-results'] },
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  vue.configs['flat/recommended'].map((config) => ({ ...config, files: ['**/*.vue'] })),
  prettier,
  {
    languageOptions: {
      globals: { ...globals.node, ...globals.browser },
      parserOptions: { projectService: true, parser: ts.parser, extraFileExtensions: ['.vue'] },
    },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['{electron,renderer,firmware-protocol}/**/*.{ts,vue}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  // vue-tsc checks the types in components.
  { files: ['**/*.vue'], extends: [ts.configs.disableTypeChecked] },
  { files: ['**/*.vue'], rules: { 'vue/no-v-html': 'error', 'vue/require-default-prop': 'off' } },
  {
    files: ['test/**', 'eslint.config.js'],
    extends: [ts.configs.disableTypeChecked],
    rules: {
      '@typescript-eslint/no-require-imports': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
      'no-empty-pattern': 'off',
    },
  },

  border('game', [], noElectron, noIo),
  border('referee', ['game'], noElectron, noIo),
  border('solver', ['game'], noElectron, noIo),
  border('tournament', ['game'], noElectron, noIo),
  border('api', ['game', 'referee', 'solver', 'tournament', 'store'], noElectron, noIo),
  border('threads', ['game'], noElectron),
  border('box', ['game', 'api'], noElectron),
  border('store', ['game', 'referee', 'solver', 'tournament', 'threads', 'api'], noElectron),
  border('venue', CORE, noElectron),
  border('cli', [...CORE, 'venue'], noElectron),
  border('desktop', [...CORE, 'venue', 'cli']),
  {
    // A window imports electron/api/, so the store may lend it only its types.
    files: ['electron/api/**'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        { patterns: [{ ...ban('/store/', 'Import only types.'), allowTypeImports: true }] },
      ],
    },
  },
  {
    files: ['firmware-protocol/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [noElectron, noVue, noIo, ban('/electron/', 'The box knows no rules.')] },
      ],
    },
  },
  {
    files: ['electron/{game,referee,solver}/**', 'firmware-protocol/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        'Date',
        'performance',
        'process',
        'setTimeout',
        'setInterval',
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Take the random source as an argument.' },
      ],
    },
  },
  {
    files: ['renderer/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            noElectron,
            noIo,
            ban(
              '/electron/(?!api/)|/firmware-protocol/',
              'The renderer imports only electron/api/.',
            ),
          ],
        },
      ],
    },
  },
);
