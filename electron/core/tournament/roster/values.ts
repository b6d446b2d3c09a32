// What a cell is, judged by the cell alone.
import { searchKey } from '../../game/search-key.ts';
import { GIVEN_NAMES } from './given-names.ts';

/** Only `words` can be a name. */
export type Kind = 'empty' | 'address' | 'date' | 'number' | 'answer' | 'prose' | 'words';

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(searchKey(words).split(' '));
}

const YES = wordSet(`yes y yep ok true x ja j oui si sim tak ano kyllä igen evet да ναι はい 是`);
const NO = wordSet(`no n nope false nein non nee nej nei não nie ne ei nem hayır нет όχι いいえ 否
  faux falsch falso onwaar`);
const MAYBE = wordSet(`maybe perhaps tentative vielleicht misschien quizás forse talvez kanske`);
const OTHER_ANSWERS = wordSet(`male female paid unpaid n/a na null none tbc tbd tba bye me anonymous
  spare vacant test   wahr vrai waar verdadero vero`);
const PARTICLES = wordSet(`van von der den de del della di da das do dos du la le el al ter ten te
  t 't het op in zu af av y e i bin ben ibn v d vd`);

const ADDRESS = /[^\s@]@[^\s@]+\.\p{L}|^(https?:|www\.)/iu;
const ADDRESS_BESIDE_NAME = /^[^@]*\p{L}[^@]*\s[<(]?[^\s@]+@/u;
const DATE =
  /\d:\d\d|\d[/.-]\d\d?[/.-]\d|^(\p{L}+\.?,? )?(\d\d?\p{L}{0,2}\.?[ -](de )?\p{L}{3,10}\.?|\p{L}{3,9}\.? \d\d?\p{L}{0,2},?)[ -](de )?\d{2,4}\b/iu;
const DAY =
  /^([a-z]+,? )?\d\d?(st|nd|rd|th|\.)?[ -](jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|tember|ober|ember)?$|^(mon|tue|wed|thu|fri|sat|sun) \d\d?$|^\d\d? ?[ap]m$/i;
/** Money, codes and a spreadsheet's errors too. */
const NUMBER =
  /^([\d.,+-]+e[+-]?\d+|\d+(st|nd|rd|th)|#[\w/]+[!?]|#n\/a|[a-z]{0,4}[ -]?\d[\d .,-]{3,}[a-z]{0,3}|[\d.,]+ ?(eur|gbp|usd|chf|kr)|(?=\S*\d\S*\d\S*\d)[\da-f-]{8,})$/i;
/** "Dave1985" is somebody, where "AB1985" is a code. */
const NICKNAME = /^\p{L}\p{Ll}{2,} ?\d+$/u;
/** Sizes, grades and ticks. */
const CODE = /^([a-z]|x{1,3}[sl])$/i;
const MOST_WORDS_IN_A_NAME = 8;
/** Enough to judge a cell by, however long it is. */
const JUDGED_LENGTH = 160;

export function kindOf(whole: string): Kind {
  const cell = whole.slice(0, JUDGED_LENGTH);
  if (cell === '') return 'empty';
  // The apostrophe that tells a spreadsheet "this is text", before a name such as 007.
  if (/^'([=@]|\d{1,4}$)/.test(cell)) return 'words';
  if (/\d/.test(cell)) {
    if (!cell.includes('@') && (DATE.test(cell) || DAY.test(cell))) return 'date';
    if (!/\p{L}/u.test(cell) || (NUMBER.test(cell) && !NICKNAME.test(cell))) return 'number';
  } else if (!/\p{L}/u.test(cell) || NUMBER.test(cell)) return 'answer';
  if (ADDRESS.test(cell) && !ADDRESS_BESIDE_NAME.test(cell)) return 'address';
  // Eventbrite's words for a ticket that has no name yet.
  if (CODE.test(cell) || cell.startsWith('Info Requested')) return 'answer';
  const words = cell.split(' ');
  if (answerOf(cell) || (words.length === 1 && OTHER_ANSWERS.has(searchKey(cell).replace('!', ''))))
    return 'answer';
  const isSentence = words.length > MOST_WORDS_IN_A_NAME || /[?!？]$/.test(cell);
  return isSentence && (plainWordsIn(cell) > 1 || / \p{Ll}+ ?\?$/u.test(cell)) ? 'prose' : 'words';
}

/** Also for "Yes, I'll be there" and "No thanks", but not for Si Ford. */
export function answerOf(cell: string): 'yes' | 'no' | 'maybe' | null {
  if (/^[✓✔✅☑]/u.test(cell)) return 'yes';
  if (/^[✗✘❌]/u.test(cell)) return 'no';
  const [, word] =
    /^\(?(\p{L}+)[).!]?$/u.exec(cell) ??
    /^(\p{L}{2,})(?:,? (?:\p{Ll}|I\b)| [-–(])/u.exec(cell) ??
    [];
  if (word === undefined) return null;
  const key = searchKey(word);
  if (YES.has(key)) return 'yes';
  if (NO.has(key)) return 'no';
  return MAYBE.has(key) ? 'maybe' : null;
}

/** Without case, accents or punctuation. */
export function wordsIn(text: string): string[] {
  return searchKey(text.slice(0, JUDGED_LENGTH)).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Words in lower case, other than the likes of "van der". */
export function plainWordsIn(cell: string): number {
  return cell.split(' ').filter((word) => /^\p{Ll}+[,.?!]*$/u.test(word) && !isParticle(word))
    .length;
}

export function isParticle(cell: string): boolean {
  const words = wordsIn(cell);
  return words.length > 0 && words.every((word) => PARTICLES.has(word));
}

export function isFullName(cell: string): boolean {
  return cell.includes(' ') && cell.split(' ').filter((word) => !isParticle(word)).length > 1;
}

/** At its start, or after the comma of "Lee, Ann". */
export function hasGivenName(cell: string): boolean {
  return cell.split(', ', 2).some((part) => GIVEN_NAMES.has(wordsIn(part)[0] ?? ''));
}

/** From 0 to 1, and 0 of nothing. */
export function shareOf<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.filter(test).length / Math.max(1, items.length);
}
