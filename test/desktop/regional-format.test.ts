import { expect, test } from 'vitest';
import { csvStyleOf, localeTag } from '../../electron/desktop/regional-format.ts';

test.each([
  ['de-DE', 'de-DE'],
  ['pt_BR', 'pt-BR'],
  ['en-US@posix', 'en-US'],
  ['en-US@rg=dezzzz', 'en-DE'],
  ['c', 'en-US'],
  ['', 'en-US'],
])('the system locale "%s" is %s', (given, tag) => {
  expect(localeTag(given)).toBe(tag);
});

test.each([
  ['en-GB', ',', '.'],
  ['es-MX', ',', '.'],
  ['de-DE', ';', ','],
  ['fr-FR', ';', ','],
  ['en-DE', ';', ','],
  ['de-CH', ';', '.'],
])(
  'in %s, CSV has "%s" between cells and "%s" in numbers',
  async (locale, separator, decimalMark) => {
    expect(await csvStyleOf(locale)).toEqual({ separator, decimalMark });
  },
);
