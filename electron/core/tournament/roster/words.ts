// What the words on a sign-up sheet usually mean.
export type Heading = 'name' | 'first' | 'last' | 'partner' | 'seed' | 'team' | 'other';

/** Matched against a heading in lower case, with no accents, spaces or punctuation. */
const HEADINGS: [Heading, RegExp][] = [
  [
    'first',
    /^(player)?(first|firstname|forename|givenname|christianname|vorname|prenom|voornaam|fornamn)s?$/,
  ],
  [
    'last',
    /^(player)?(last|lastname|surname|familyname|nachname|nomdefamille|achternaam|apellido|cognome|efternamn)s?$/,
  ],
  [
    'partner',
    /^(partner|teammate|partenaire|(player|name|member)(2|b|two)|secondplayer)s?(name)?$/,
  ],
  [
    'name',
    /^(whatis)?(your)?(full|display)?(name|player|entrant|participant|competitor|contestant|attendee|who|spieler|teilnehmer|nom|joueur|nombre|jugador|nome|naam|speler|namn|navn)s?(1|a|one)?(full)?(name)?s?$/,
  ],
  ['seed', /^(seed|seeding|rank|ranking|setzplatz)(no|number)?$/],
  ['team', /^(team|pair|nickname|member|person|username)s?(name)?$/],
  [
    'other',
    /^(e?mail(address)?|phone(number)?|tel(ephone)?|mobile|club|pub|verein|town|city|country|paid|fee|notes?|comments?|id|no|nr|number|date|timestamp|age|rating|role|status|score|table)$/,
  ],
];

const LIST_MARK =
  /^(?:(?:[-*+–—]\s+|[•·◦▪●‣]\s*)(?:\[[ x]?\]\s*)?|[(#]?\d{1,4}(?:[.):]\s+|[.)](?=\p{L})|\s+[-–]\s+)|#\d{1,4}\s+)/iu;
const TITLE_WORD =
  /\b(tournament|championship|entrants|entries|players|participants|sign[- ]?ups?|roster|shut the box|knockout|(player|entry|name|guest) list|list of|exported|generated|(19|20)\d\d)\b/i;
/** These are surnames too, so it takes a second sign to make a title of them. */
const EVENT_WORD = /\b(cup|league|night|report)\b/i;
const OCCASION =
  /\d|\b(the|pub|club|games?|annual|charity|open|spring|summer|autumn|winter|christmas|(mon|tues|wednes|thurs|fri|satur|sun)day)\b/i;
const TOTAL =
  /^(grand )?(total|count|sum)s?( (of )?(players|entrants|entries|names|people|pairs|teams|rows|paid|count))?(( \w+)?(:.*| \d+))?$|^\d+ (players|entrants|rows)$/i;
const NOT_A_NAME =
  /^(\S+@\S+\.\S+|https?:.*|y|n|x|m|f|yes|no|true|false|paid|unpaid|n\/a|null|none|#[\w/]+[!?]|#n\/a|[\d.,+-]+e[+-]?\d+|\d{1,2}\w{0,2}[ -]\p{L}{3,9}\.?[ -]\d{2,4}.*|\p{L}{3,9}\.? \d{1,2}, \d{4}.*|\d[\d/.-]+[T ]\d[\d:.+-]+ ?[A-Z]{0,3})$/iu;
const LONGEST_HEADING = 80;

export function headingOf(cell: string): Heading | null {
  if (cell.length > LONGEST_HEADING) return null;
  const key = cell
    .normalize('NFD')
    .toLowerCase()
    .replace(/\(.*\)|[^a-z\d]/g, '');
  return HEADINGS.find(([, pattern]) => pattern.test(key))?.[0] ?? null;
}

/** Not a number, a date, an address or a tick. */
export function couldBeName(cell: string): boolean {
  const start = cell.slice(0, 2 * LONGEST_HEADING);
  return /\p{L}/u.test(start) && !NOT_A_NAME.test(start);
}

export function areFullNames(values: readonly string[]): boolean {
  return values.filter((value) => /\s/.test(value)).length > values.length / 2;
}

export function soundsLikeTitle(line: string): boolean {
  if (/:$|^#(?!\d)|^\/\//.test(line) || TITLE_WORD.test(line)) return true;
  return EVENT_WORD.test(line) && OCCASION.test(line);
}

/** "Oak Cup", but also "Chris Night". */
export function couldBeTitle(line: string): boolean {
  return soundsLikeTitle(line) || EVENT_WORD.test(line);
}

export function isTotal(cell: string): boolean {
  return TOTAL.test(cell);
}

export function hasListMark(line: string): boolean {
  return LIST_MARK.test(line);
}

/** Also drops the apostrophe that keeps a spreadsheet from reading a name as a formula or a number. */
export function withoutListMark(cell: string): string {
  return cell.replace(LIST_MARK, '').replace(/^'(?=[=+@-]|\d[\d\s.,:/%e-]*$|(?:true|false)$)/i, '');
}
