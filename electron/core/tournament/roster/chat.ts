// In a list with a name to a line: which lines are titles, chat or an earlier copy of the list.
import { searchKey } from '../../game/search-key.ts';
import { saysAbsent } from './attendance.ts';
import { headingOf } from './headings.ts';
import {
  couldBeTitle,
  isMarked,
  isTotal,
  numberOf,
  soundsLikeTitle,
  splitRemark,
  withoutMark,
} from './lines.ts';
import type { Fate } from './types.ts';
import { hasGivenName, isFullName, kindOf, plainWordsIn, shareOf } from './values.ts';

export interface Line {
  readonly number: number;
  readonly text: string;
}

const leftOut = (reason: string): Fate => ({ kind: 'left-out', reason });
export const TITLE = leftOut('a title or total');
export const NAME_OR_NOT: Fate = { kind: 'doubt', reason: 'may not be a name' };
const PICTURE = /^(?:\p{Extended_Pictographic}[\ufe0f\u200d\p{Emoji_Modifier}]*)+\s*/u;

/** Rewrites "1 Ann", "2 Bob" and pictures that serve as bullets, which only the whole list shows. */
export function withPlainMarks(lines: readonly Line[]): readonly Line[] {
  const counts = lines.flatMap(({ text }) => /^\d{1,4}(?= \D)/.exec(text)?.map(Number) ?? []);
  const isCounted = counts.some((count, index) => counts[index + 1] === count + 1);
  const isPictured = lines.length > 1 && shareOf(lines, ({ text }) => PICTURE.test(text)) > 0.5;
  return lines.map(({ number, text }) => {
    const counted =
      isCounted && kindOf(text) !== 'date' ? text.replace(/^(\d{1,4}) (?=\p{L})/u, '$1. ') : text;
    return {
      number,
      text: isPictured && !text.includes('❌') ? counted.replace(PICTURE, '') : counted,
    };
  });
}

/** The fate of each line that is not plainly an entrant, by its number. */
export function sortLines(lines: readonly Line[], hasHeader: boolean): Map<number, Fate> {
  const texts = lines.map(({ text }) => text);
  const isNumbered = (text: string): boolean => numberOf(text) !== null;
  const hasNumbers = texts.filter(isNumbered).length > 1;
  const hasBullets = !hasNumbers && texts.filter(isMarked).length > 1;
  const isCapitalised = shareOf(texts, (text) => plainWordsIn(text) === 0) > 0.5;
  const fates = hasNumbers ? earlierCopies(lines) : new Map<number, Fate>();
  let isAbsent = false;
  let hasBegun = hasHeader;

  function fateOf({ text }: Line, index: number): Fate | null {
    if (/^(~+).+\1$/.test(withoutMark(text))) return leftOut('struck out');
    if (hasNumbers ? isNumbered(text) : isMarked(text)) return null;
    if (saysAbsent(text) || /^\W*(out|no|absent)\W*:\W*$/i.test(text)) {
      isAbsent = /:\W*$/.test(text) || text.split(' ').length <= 3;
      return leftOut('a heading');
    }
    if (/:[*_]?$/.test(text)) isAbsent = false;
    if (hasNumbers) return leftOut('chat, since it has no number');
    if (isTotal(text) || soundsLikeTitle(text)) return TITLE;
    const { name } = splitRemark(text);
    if (kindOf(name) !== 'words') return null;
    if (hasBullets)
      return hasGivenName(name) ? NAME_OR_NOT : leftOut('chat, since it has no bullet');
    const isOpen = !hasHeader && !hasGivenName(name);
    const words = name.split(' ').length;
    const isPhrase = plainWordsIn(name) > (isOpen ? 0 : 1) && words > (isOpen ? 1 : 2);
    if (isCapitalised && isPhrase) return NAME_OR_NOT;
    if (hasGivenName(name)) return null;
    return !hasBegun && standsOut(lines, index) ? NAME_OR_NOT : null;
  }

  for (const [index, line] of lines.entries()) {
    const fate = fates.get(line.number) ?? fateOf(line, index);
    if (fate) fates.set(line.number, fate);
    else if (isAbsent) fates.set(line.number, leftOut('not coming'));
    hasBegun ||= fate === null;
  }
  // A blank line settles that "Oak Cup" is a title.
  const [first] = lines;
  if (first && couldBeTitle(first.text) && isSetApart(lines, 0) && fates.has(first.number))
    fates.set(first.number, TITLE);
  return fates;
}

/** A line above all the names may be a title or a heading, if it is unlike them. */
function standsOut(lines: readonly Line[], index: number): boolean {
  const { text } = lines[index] as Line;
  const rest = lines.slice(index + 1, index + 30).map((line) => line.text);
  if (rest.length === 0) return false;
  if (couldBeTitle(text) || isSetApart(lines, index)) return true;
  if (headingOf(text).role !== 'unknown' && !/\d$/.test(text)) return true;
  const length = (line: string): number => line.split(' ').length;
  const isShouted = (line: string): boolean => /\p{Lu}{3}/u.test(line) && !/\p{Ll}/u.test(line);
  const isAlone = (test: (line: string) => boolean): boolean =>
    test(text) && shareOf(rest, test) < 0.15;
  return (
    rest.length > 1 &&
    (isAlone((line) => !isFullName(line)) ||
      isAlone(isShouted) ||
      (length(text) > 2 &&
        rest.every((line) => length(line) < length(text)) &&
        !/^\S+ \p{Ll}/u.test(text)))
  );
}

/** An empty row follows it, and the rows after that are not all spaced out too. */
function isSetApart(lines: readonly Line[], index: number): boolean {
  const [line, next, after] = lines.slice(index, index + 3).map(({ number }) => number);
  if (line === undefined || next === undefined || after === undefined) return false;
  return next - line > 1 && after - next === 1;
}

/** In a chat, each person posts the whole list again with their own name added. */
function earlierCopies(lines: readonly Line[]): Map<number, Fate> {
  const lists: { number: number; key: string }[][] = [];
  for (const { number, text } of lines) {
    const count = numberOf(text);
    if (count === 1 || lists.length === 0) lists.push([]);
    const key = searchKey(splitRemark(withoutMark(text).replaceAll('~', '')).name);
    if (count !== null && key !== '') lists.at(-1)?.push({ number, key });
  }
  const fates = new Map<number, Fate>();
  const later = new Set<string>();
  for (const list of lists.toReversed()) {
    if (shareOf(list, ({ key }) => later.has(key)) >= 0.5) {
      for (const { number, key } of list) {
        const doubt: Fate = { kind: 'doubt', reason: 'is missing from the later copy of the list' };
        fates.set(number, later.has(key) ? leftOut('part of an earlier copy of the list') : doubt);
      }
    }
    for (const { key } of list) later.add(key);
  }
  return fates;
}
