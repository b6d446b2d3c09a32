// What people type around a name: list marks, remarks, titles and totals.
import { hasGivenName, kindOf } from './values.ts';

const NUMBER =
  /^[*_]?(?:[(#]?(\d{1,4})(?:\s?[.):°º]+[*_-]?(?!\d)|\s?[-–](?!\d))|#(\d{1,4})\s|((?:\d\ufe0f?\u20e3)+|🔟|[①-⑳]))\s*/u;
const BULLET = /^(?:[-*+–—>]\s+|[-–](?=\p{Lu})|[•·◦▪●‣]\s*)(?:\[[ x]?\]\s*)?/u;
const TICK = /[✅✔✓☑👍🙋💰💷💶💵][\ufe0f\p{Emoji_Modifier}]*(?:\u200d[♀♂]\ufe0f?)?/gu;
const CONTACT = /[\s,:–-]+[<(]?(?:[^\s@]+@[^\s@]+|\+?\d[\d ()-]{7,}\d)[>)]?$/;
/** "(tall)" may be what tells two Daves apart, so only remarks that are understood are taken off. */
const REMARK =
  /\s*(?:\((?:paid|unpaid|not paid|maybe|late|tbc|bezahlt|payé|pagado|betaald|[£€$] ?\d)[^()]*\)|\s[-–—]\s(?:\p{Ll}|[£€$]|Paid).*|,\s(?:paid|maybe).*|(?<=[\p{L} ])\+ ?\d|(?<=^\S+|^\S+ \p{Lu}\S*)\?+)$/u;

const TITLE_WORD =
  /\b(tournament|championship|entrants|entries|players|participants|sign[- ]?ups?|roster|shut the box|knockout|(player|entry|name|guest|waiting) ?list|list of|reserves|exported|generated|printed|updated|\w*turnier|\w*toernooi|\w*turnering|tournoi|torneo|torneio|\w+(liste|lijst)|inscri(ts|tos|ptions?)|(19|20)\d\d)\b/i;
/** These are surnames too, so it takes a second sign to make a title of them. */
const EVENT_WORD = /\b(cup|league|night|report|trophy|open|pokal|coupe|copa)\b/i;
const OCCASION =
  /\d|\b(the|pub|club|games?|annual|charity|spring|summer|autumn|winter|christmas|(mon|tues|wednes|thurs|fri|satur|sun)day)\b/i;
const WEEKDAY = /^(this |next )?(mon|tues|wednes|thurs|fri|satur|sun)day( \d.*)?$/i;
const TOTAL =
  /^(grand |sub)?(total|totaal|totale|totalt|count|sum|summe|gesamt|anzahl)s?( (of )?(players|entrants|entries|names|people|pairs|teams|rows|paid|count))?(( \w+)? ?(:.*| \d+))?$|^\(?\d+ (players|entrants|people|rows)\b/i;
const LONGEST_LINE = 200;

/** The number of a line in a numbered list. */
export function numberOf(line: string): number | null {
  const [mark, dotted, hashed, drawn] = NUMBER.exec(line) ?? [];
  if (mark === undefined) return null;
  return Number(dotted ?? hashed ?? (drawn?.normalize('NFKC').replace(/\D/g, '') || 10));
}

export function isMarked(line: string): boolean {
  return NUMBER.test(line) || BULLET.test(line);
}

export function withoutMark(line: string): string {
  return line.replace(NUMBER.test(line) ? NUMBER : BULLET, '');
}

/** A line's name, and what was written after it. */
export function splitRemark(line: string): { name: string; remark: string } {
  if (line.length > LONGEST_LINE) return { name: line, remark: '' };
  const plain = line
    .replace(TICK, '')
    .trim()
    .replace(/^([*_]{1,2})(.+)\1$/, '$2')
    .replace(/^@~?\s?(?=\p{Lu})/u, '')
    .replace(CONTACT, '');
  const name = plain.replace(REMARK, '').replace(/[,;]$/, '');
  return { name, remark: plain.slice(name.length).replace(/^[\s,;–—-]+/, '') };
}

export function soundsLikeTitle(line: string): boolean {
  if (/[:：][*_]?$|^#(?!\d)|^\/\//.test(line) || kindOf(line) === 'date') return true;
  if (WEEKDAY.test(line)) return true;
  if (hasGivenName(line)) return false;
  const start = line.slice(0, LONGEST_LINE);
  return TITLE_WORD.test(start) || (EVENT_WORD.test(start) && OCCASION.test(start));
}

/** "Oak Cup", but not "Chris Night". */
export function couldBeTitle(line: string): boolean {
  return soundsLikeTitle(line) || (EVENT_WORD.test(line) && !hasGivenName(line));
}

export function isTotal(cell: string): boolean {
  return TOTAL.test(cell);
}
