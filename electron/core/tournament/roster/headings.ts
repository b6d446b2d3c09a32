// What a heading suggests about its column. The column's values have the last word.
import { wordSet, wordsIn } from './values.ts';

/** `name` is the whole name, unless it stands beside one half, as "Nom" does beside "Prénom". */
export type Part = 'name' | 'full' | 'first' | 'initial' | 'middle' | 'last' | 'suffix';

export type Heading =
  /** `others-name` is the likes of "Contact name". */
  | { readonly role: 'seed' | 'team' | 'others-name' | 'other' | 'unknown' }
  | {
      /** A `vague` heading has words that are not understood, so it may be anybody's name. */
      readonly role: 'player' | 'partner' | 'vague';
      readonly part: Part;
      /** The same for the parts of one name: "attendee" in "Attendee first name". */
      readonly owner: string;
    };

/** Phrases become single words, in this order. */
const PHRASES: [RegExp, string][] = [
  [
    /\b(first( name)?( and)? (last( name)?|surname)|last( name)? first( name)?|name and (last|first) name|(vor und|voor en|for och|for og) \S+|full ?name|(nom|nombre|nome) complet\w*|(vollstandiger|volledige|fullstandigt|fulde|fullt) \S+)\b/g,
    'fullname',
  ],
  [/\b((name )?(first|given|christian) names?|primeiro nome|name first|^first$)\b/g, 'forename'],
  [
    /\b((name )?(last|family|second) names?|last initial|nom de famille|name last|^last$)\b/g,
    'surname',
  ],
  [/\b((primer|segundo) apellido|apellido ([12]|[pm]aterno))\b/g, 'surname'],
  [
    /\b((name )?middle( names?| initials?)?|^m i$|surname prefix|segundo nombre|zweiter vorname)\b/g,
    'middlename',
  ],
  [/\bteam ?mate/g, 'partner'],
  [/\be mail\b/g, 'email'],
  [/\b(nick|user|screen) name/g, '$1name'],
  [
    /\b(wie heisst du|wie heissen sie|comment (t appelles tu|vous appelez vous)|como te llamas|come ti chiami|hoe heet je|who are you|^who$)\b/g,
    'name',
  ],
  [/\b(spieler|teilnehmer|partner|player|team|spelers?|deelnemers?)(name|naam)\b/g, '$1 $2'],
];

const PARTS: [Part, ReadonlySet<string>][] = [
  ['full', wordSet('fullname фио ονοματεπώνυμο 氏名 姓名 お名前 이름')],
  [
    'first',
    wordSet(`forename forenames firstname givenname vorname vornamen rufname prénom prénoms voornaam
      roepnaam förnamn fornavn etunimi imię keresztnév 名`),
  ],
  ['middle', wordSet('middlename tussenvoegsel tussenvoegsels voorvoegsel mellemnavn отчество')],
  [
    'last',
    wordSet(`surname surnames lastname familyname nachname familienname zuname achternaam apellido
      apellidos cognome cognoms sobrenome apelido efternamn efternavn etternavn sukunimi nazwisko
      příjmení vezetéknév soyad soyadı фамилия επώνυμο 姓`),
  ],
  ['initial', wordSet('initial initials voorletter voorletters initialen')],
  ['suffix', wordSet('suffix')],
  [
    'name',
    wordSet(
      'name names namen nom noms nombre nome naam namn navn nimi jméno név adı имя όνομα 名前',
    ),
  ],
];
const PLAYER = wordSet(`player players entrant entrants participant participants competitor
  competitors contestant attendee attendees child spieler spielerin teilnehmer teilnehmerin
  teilnehmende joueur joueurs joueuse jugador jugadores jugadora participante participantes asistente
  giocatore giocatori partecipante partecipanti jogador speler spelers deelnemer deelnemers spelare
  deltagare spiller spillere deltager deltagere deltaker deltakere pelaaja pelaajat
  osallistujat gracz gracze zawodnik zawodnicy uczestnik uczestnicy hráč hráči jogadores игрок игроки
  участник участники`);
const PARTNER = wordSet(`partner partners partnerin mitspieler partenaire coéquipier
  compañero compañera compagno parceiro makker`);
const SECOND = wordSet('2 b two second 2nd');
const FILLER =
  wordSet(`1 a one first 1st s what whats is are your you my the of and please enter type
  write give tell us here in display preferred real required optional dein deine ihr ihre bitte und
  des der wie ist lautet votre ton vos et du de quel est tu su y del cuál es il tuo e o seu qual je jouw
  uw en van wat ditt dit din och og i ja ve a és и ваше doubles`);
const SEED = wordSet('seed seeding rank ranking setzplatz');
/** These will do for the names where nothing better is there. */
const TEAM = wordSet(`team teams pair pairs nickname alias username member members person mannschaft
  équipe equipo squadra spitzname pseudo surnom apodo bijnaam`);
/** Numbers and addresses show by their values, so these are mostly things that look like names. */
const OTHER = wordSet(`email mail phone mobile tel telephone address id date time timestamp age paid
  club pub venue event ticket company organisation organization school town city country street
  county postcode note notes comment comments remarks role status type category gender title table
  contact emergency parent guardian buyer purchaser billing organiser organizer referred invited by
  dietary diet drink meal allergies verein ort stadt wohnort bemerkung notfallkontakt ville
  commentaire urgence acheteur ciudad comentarios emergencia comprador città circolo cidade clube
  vereniging woonplaats opmerking klubb klub förening`);
const LONGEST_HEADING = 160;

export function headingOf(cell: string): Heading {
  if (cell.length > LONGEST_HEADING || cell.includes('@')) return { role: 'unknown' };
  const spaced = cell.replace(/(?<=\p{Ll})(?=\p{Lu}\p{Ll}|\d)/gu, ' ');
  const words = PHRASES.reduce(
    (text, [phrase, word]) => text.replace(phrase, word),
    wordsIn(spaced).join(' '),
  ).split(' ');
  const has = (set: ReadonlySet<string>): boolean => words.some((word) => set.has(word));
  const parts = PARTS.filter(([, set]) => has(set)).map(([part]) => part);
  const rest = words.filter((word) => !FILLER.has(word) && !PARTS.some(([, set]) => set.has(word)));
  const strange = rest.filter((word) => ![PLAYER, PARTNER, SECOND].some((set) => set.has(word)));
  const isPerson = has(PLAYER) || has(PARTNER);

  if (has(SEED) && rest.length <= 2) return { role: 'seed' };
  // "Name, as on your club card" only mentions a club.
  const isAbout = parts.length === 0 || rest.length <= 2 || words.length <= 4;
  if (has(OTHER) && isAbout) return { role: parts.length > 0 ? 'others-name' : 'other' };
  if (has(TEAM) && !isPerson && isAbout) return { role: rest.length <= 2 ? 'team' : 'other' };
  if (parts.length === 0 && !isPerson) return { role: 'unknown' };

  // "Name and surname" is all of it.
  const part = parts.length > 1 ? 'full' : (parts[0] ?? 'name');
  const owner = rest.join(' ');
  if (has(PARTNER) || (has(PLAYER) && has(SECOND) && strange.length === 0)) {
    return { role: 'partner', part, owner };
  }
  const isPlain = strange.length === 0 || (has(PLAYER) && parts.length > 0 && !has(OTHER));
  return { role: isPlain || /^\d$/.test(strange.join()) ? 'player' : 'vague', part, owner };
}

/** "Player 2" heads a column of partners, but in a plain list it is somebody. */
export function isNameHeading(cell: string): boolean {
  return headingOf(cell).role === 'player' && !/\d$/.test(cell);
}
