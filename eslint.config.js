import js from '@eslint/js';
import prettier from 'eslint-config-prettier';
import vue from 'eslint-plugin-vue';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const ban = (regex, message) => ({ regex, message });
const noElectron = ban('^electron(-log)?(/|$)', 'Only electron/desktop/ knows about Electron.');
const noVue = ban('^vue$', 'Only renderer/ knows about Vue.');
const noIo = ban('^node:|serialport', 'This folder does no I/O.');

const banning = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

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
    files: ['{electron,renderer,firmware-protocol,vision}/**/*.{ts,vue}'],
    rules: {
      // A class that is only a type here must not be loaded at start-up.
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  // vue-tsc checks the types in components.
  { files: ['**/*.vue'], extends: [ts.configs.disableTypeChecked] },
  { files: ['**/*.vue'], rules: { 'vue/no-v-html': 'error', 'vue/require-default-prop': 'off' } },
  {
    files: ['test/**', 'eslint.config.js', '.dependency-cruiser.js'],
    extends: [ts.configs.disableTypeChecked],
    rules: {
      '@typescript-eslint/no-require-imports': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
      'no-empty-pattern': 'off',
    },
  },

  // These are about packages. `.dependency-cruiser.js` has the borders between folders.
  banning(['electron/**'], noVue, noElectron),
  banning(['electron/desktop/**'], noVue),
  banning(['electron/{core,api}/**', 'firmware-protocol/**', 'vision/**'], noVue, noElectron, noIo),
  banning(['renderer/**'], noElectron, noIo),
  {
    files: ['renderer/**/*.{ts,vue}'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "[callee.property.name=/^(toLocale(Date|Time)?String|DateTimeFormat|NumberFormat)$/]:matches([arguments.length=0], [arguments.0.type='Identifier'][arguments.0.name='undefined'])",
          message: "A window's default locale is not the system's. Use components/locale.ts.",
        },
      ],
    },
  },
  {
    files: ['electron/core/{game,referee,solver}/**', 'firmware-protocol/**'],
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
);
