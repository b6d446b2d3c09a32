// In a list with a name to a line: which lines are titles, chat or an earlier copy of the list.
import { searchKey } from '../../game/search-key.ts';
import { headsAbsent, saysAbsent } from './attendance.ts';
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

export const leftOut = (reason: string): Fate => ({ kind: 'left-out', reason });
export const TITLE = leftOut('a title or total');
export const CHAT = leftOut('chat, since it has no number');
export const STRUCK_OUT = leftOut('struck out');
export const NAME_OR_NOT: Fate = { kind: 'doubt', reason: 'may not be a name' };
const SPEECH = /^(i['’](m|ll)|sorry|count me)\b/i;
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
  const hasMarks = texts.filter(isMarked).length > 1 || numberOf(texts.at(-1) ?? '') === 1;
  const isCapitalised = shareOf(texts, (text) => plainWordsIn(text) === 0) > 0.5;
  const hasFullNames = shareOf(texts, isFullName) > 0.6;
  const fates = hasNumbers ? earlierCopies(lines) : new Map<number, Fate>();
  let hasBegun = hasHeader;

  function fateOf({ number, text }: Line, index: number): Fate | null {
    const { name } = splitRemark(withoutMark(text));
    const words = name.split(' ').length;
    if (/^~[^~]+~/.test(name)) return STRUCK_OUT;
    if (hasNumbers ? isNumbered(text) : isMarked(text)) {
      return saysAbsent(name) || (words > 3 && plainWordsIn(name) > 2) ? NAME_OR_NOT : null;
    }
    if (headsAbsent(text)) return leftOut('a heading');
    if (hasNumbers) return CHAT;
    if (isTotal(text) || soundsLikeTitle(text)) return TITLE;
    if (kindOf(name) !== 'words') return null;
    const isGiven = hasGivenName(name);
    if (hasMarks) return isGiven ? NAME_OR_NOT : leftOut('chat, since it has no mark');

    const isOpen = !hasHeader && !isGiven;
    const isPhrase = plainWordsIn(name) > (isOpen ? 0 : 1) && words > (isOpen ? 1 : 2);
    const isSentence = /^\p{Lu}/u.test(name) && !isGiven;
    if ((isCapitalised || isSentence) && isPhrase) return NAME_OR_NOT;
    if (isGiven) return null;
    if (saysAbsent(name) || SPEECH.test(name)) return NAME_OR_NOT;
    // An empty line settles that "Oak Cup" is a title.
    if (!hasBegun && couldBeTitle(text) && isSetApart(lines, index)) return TITLE;
    const [before, after] = [lines[index - 1], lines[index + 1]];
    const opensGroup =
      (before ? before.number < number - 1 : !hasHeader) && after?.number === number + 1;
    const isCaption = opensGroup && hasFullNames && words === 1;
    return isCaption || (!hasBegun && standsOut(lines, index)) ? NAME_OR_NOT : null;
  }

  for (const [index, line] of lines.entries()) {
    const fate = fates.get(line.number) ?? fateOf(line, index);
    if (fate) fates.set(line.number, fate);
    hasBegun ||= fate === null;
  }
  return fates;
}

/** The numbers of the lines below a caption such as "Not coming:", up to the next caption. */
export function absentBelow(lines: readonly Line[]): Set<number> {
  const absent = new Set<number>();
  let isAbsent = false;
  for (const { number, text } of lines) {
    if (headsAbsent(text)) isAbsent = true;
    else if (isAbsent && !isMarked(text) && soundsLikeTitle(text)) isAbsent = false;
    else if (isAbsent) absent.add(number);
  }
  return absent;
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
  const isPlural = (line: string): boolean => /\p{L}{4}s$/u.test(line);
  const isAlone = (test: (line: string) => boolean): boolean =>
    test(text) && shareOf(rest, test) < 0.15;
  return (
    rest.length > 1 &&
    (isAlone((line) => !isFullName(line)) ||
      isAlone(isShouted) ||
      // Among single words, a title shows only by being no common name, or by being a plural.
      (length(text) === 1 && (shareOf(rest, hasGivenName) > 0.6 || isAlone(isPlural))) ||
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
