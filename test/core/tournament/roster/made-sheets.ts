// Makes sign-up sheets from known people. It imports nothing of the reader's, and the headings of
// the last five languages, and many of the others, mean nothing to the reader.
import Papa from 'papaparse';

export interface MadeSheet {
  readonly text: string;
  readonly people: string[];
  /** In a language that the reader has no headings for. */
  readonly isForeign: boolean;
}

/** Each field is a list of alternatives, parted by `|`. */
const LANGUAGES = [
  {
    given:
      'Maud|Desmond|Oliver|Siobhan|Kwame|Ellie|Tariq|Grace|Howard|Nia|Sam|Bernadette|Joe|Mary Jo',
    family: 'Pike|O’Rourke|Adeyemi|Smith-Hale|Winter|Day|McBride|Cook|Patel|St John|Page|King',
    whole:
      'Name|Your name|Full name|What should we call you?|Who is playing?|Name for the scoreboard|Signed up',
    halves:
      'First name/Last name|Forename/Surname|Given name/Family name|Attendee first name/Attendee last name',
    places: 'Pub|Your local|Team name|Where do you drink?|Club',
    questions: 'Played before?|Need a lift?|Happy to be photographed?|Over 18|Member',
    remarks: 'Anything else?|Comments|Tell us more',
    answers: 'Yes|No',
    said: 'see you there|I may be a bit late|Can I bring my own dice?|no nuts please',
    titles: 'Winter Cup 2027|Sign-up sheet|Friday at the Ship',
  },
  {
    given: 'Jörg|Heike|Lukas|Annegret|Moritz|Svenja|Thomas|Ayşe|Fritz|Lena|Hans-Peter|Katrin',
    family: 'Müller|von Arnim|Schäfer|Koch|Yıldız|Weiß|Brandt|Krüger|Lang|Vogt',
    whole: 'Name|Vor- und Nachname|Wie heißt du?|Spielername|Wer spielt mit?|Angemeldet',
    halves: 'Vorname/Nachname|Vorname/Name|Vorname/Familienname',
    places: 'Verein|Stammkneipe|Mannschaft',
    questions: 'Schon mal gespielt?|Bezahlt|Vegetarisch',
    remarks: 'Anmerkungen|Sonstiges',
    answers: 'Ja|Nein',
    said: 'komme etwas später|Ich bringe Kuchen mit|bitte ohne Zwiebeln',
    titles: 'Klappenspiel im Januar|Anmeldungen 2027',
  },
  {
    given: 'Maëlle|Thibault|Camille|Jean-Luc|Océane|Pierre|Aurélie|Gaspard|Nathalie|Rémi|Sophie',
    family: 'Le Gall|Dubois|de La Tour|Lefèvre|Martin|N’Diaye|Roux|Petit|Da Silva',
    whole: 'Nom complet|Nom et prénom|Votre nom|Joueur|Qui joue ?|Identité',
    halves: 'Prénom/Nom|Prénom/Nom de famille|Votre prénom/Votre nom',
    places: 'Club|Bistrot préféré|Nom de l’équipe',
    questions: 'Déjà joué ?|Covoiturage|Cotisation réglée',
    remarks: 'Remarques|Un mot ?',
    answers: 'Oui|Non',
    said: 'merci pour tout|Je serai en retard|sans gluten',
    titles: 'Soirée ferme la boîte|Tournoi du samedi',
  },
  {
    given: 'Rocío|Iñaki|Carmen|José Luis|Ximena|Pablo|Nuria|Álvaro|Lucía|Gonzalo|María José',
    family: 'García López|Ruiz|de la Fuente|Ortega Gil|Núñez|Serrano|Ibáñez Rey|Molina',
    whole: 'Nombre y apellidos|Nombre completo|¿Cómo te llamas?|Concursante|Nombre del jugador',
    halves: 'Nombre/Apellidos|Nombre/Apellido',
    places: 'Peña|Equipo|Bar habitual',
    questions: '¿Has jugado antes?|Pagado|Socio',
    remarks: 'Observaciones|¿Algo más?',
    answers: 'Sí|No',
    said: 'llego un poco tarde|Muchas gracias por organizarlo',
    titles: 'Cierra la caja|Torneo de invierno',
  },
  {
    given: 'Marijke|Daan|Wouter|Lieke|Pieter|Anouk|Bram|Sanne|Gijs|Jan Willem|Emma',
    family: 'van den Berg|de Wit|Bakker|Visser|ter Horst|Smit|van Dijk|Mulder|Bos',
    whole: 'Naam|Voor- en achternaam|Wie doet er mee?|Deelnemer',
    halves: 'Voornaam/Achternaam|Roepnaam/Achternaam',
    places: 'Vereniging|Stamkroeg',
    questions: 'Eerder gespeeld?|Betaald|Lid',
    remarks: 'Opmerkingen|Nog iets?',
    answers: 'Ja|Nee',
    said: 'ik kom wat later|Tot vrijdag allemaal',
    titles: 'Spelavond januari|Aanmeldingen 2027',
  },
  ...[
    [
      'Jānis|Līga|Mārtiņš|Ilze|Anna|Kārlis|Laura|Edgars',
      'Bērziņš|Ozola|Kalniņš|Liepa|Krūmiņa|Eglītis',
      'Vārds un uzvārds|Dalībnieks',
      'Vārds/Uzvārds',
      'Krogs',
      'Vai esi spēlējis?|Samaksāts',
      'Piezīmes',
      'Jā|Nē',
      'būšu vēlāk',
      'Spēļu vakars',
    ],
    [
      'Rhys|Carys|Gethin|Megan|Owain|Nerys|Gareth|Sioned',
      'ap Dafydd|Jones|Pugh|Bevan|Llwyd|Rees',
      'Enw llawn|Chwaraewr',
      'Enw cyntaf/Cyfenw',
      'Tafarn',
      'Wedi talu|Aelod',
      'Sylwadau',
      'Ydw|Nac ydw',
      'diolch yn fawr',
      'Noson gemau',
    ],
    [
      'Ioana|Mihai|Andrei|Elena|Ștefan|Raluca|Maria|Radu',
      'Popescu|Ionescu|Dumitru|Stan|Munteanu|Rusu',
      'Numele complet|Jucător',
      'Prenume/Nume',
      'Local preferat',
      'Ai mai jucat?|Plătit',
      'Observații',
      'Da|Nu',
      'ajung mai târziu',
      'Seara jocurilor',
    ],
    [
      'Олена|Тарас|Оксана|Богдан|Ірина|Микола|Леся',
      'Шевченко|Коваль|Бондар|Мельник|Ткачук|Лисенко',
      'Учасник|Як вас звати?',
      'Ім’я/Прізвище',
      'Заклад',
      'Грали раніше?|Сплачено',
      'Примітки',
      'Так|Ні',
      'трохи запізнюся',
      'Вечір ігор',
    ],
    [
      'Amani|Baraka|Neema|Juma|Zawadi|Daniel|Rehema|Peter',
      'Mwangi|Otieno|Kamau|Njeri|Wanjiru|Omondi',
      'Jina kamili|Mchezaji',
      'Jina la kwanza/Jina la ukoo',
      'Kilabu',
      'Umelipa?|Mwanachama',
      'Maoni',
      'Ndiyo|Hapana',
      'asante sana',
      'Usiku wa michezo',
    ],
  ].map(([given, family, whole, halves, places, questions, remarks, answers, said, titles]) => {
    return {
      given,
      family,
      whole,
      halves,
      places,
      questions,
      remarks,
      answers,
      said,
      titles,
      isForeign: true,
    };
  }),
];
const PLACES = 'The Ship|Black Horse|Anchor|Zum Hirsch|Chez Marcel|De Zwaan|George Inn';

/** `random` gives a number from 0 up to 1. */
export function makeSheet(random: () => number): MadeSheet {
  const below = (limit: number) => Math.floor(random() * limit);
  const pick = (options: string) => options.split('|')[below(options.split('|').length)];
  const shuffled = (items) =>
    items
      .map((item) => [random(), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  const isForeign = random() < 0.2;
  const [language] = shuffled(LANGUAGES.filter((one) => 'isForeign' in one === isForeign));
  const drawn = Array.from({ length: 2 + below(30) }, () => [
    pick(language.given),
    pick(language.family),
  ]);
  const people = [...new Map(drawn.map((halves) => [halves.join(' '), halves])).values()];
  const names = people.map((halves) => halves.join(' '));
  const column = (heading: string, value) => [heading, ...people.map(value)];

  const [first, last] = pick(language.halves).split('/');
  const halves = [column(first, ([given]) => given), column(last, ([, family]) => family)];
  const nameColumns = random() < 0.35 ? halves : [column(pick(language.whole), (_, n) => names[n])];
  const places = shuffled(PLACES.split('|'))
    .slice(0, 2 + below(4))
    .join('|');
  const isPersonal = random() < 0.6;
  const mailbox = ([given, family], n) =>
    (isPersonal &&
      `${given}.${family}`
        .toLowerCase()
        .replace(/[^a-z.]/g, '')
        .replace(/^\.$/, '')) ||
    `box${n}`;
  const extras = [
    column(
      pick('Timestamp|Zeitstempel|Horodateur|Laiks'),
      (_, n) => `${1 + n}/1/2027 19:${10 + below(49)}:00`,
    ),
    column(pick('Email|Username|Courriel|E-pasts'), (one, n) => `${mailbox(one, n)}@mail.example`),
    column(pick('Phone|Handy|Móvil|Ffôn'), () =>
      random() < 0.8 ? `+44 7700 900${100 + below(899)}` : '',
    ),
    column(pick('#|No|ID|Nr.|Dossard'), (_, n) => `${n + 1}`),
    column(pick(language.places), () => pick(places)),
    column(pick(language.questions), () => pick(language.answers)),
    column(pick(language.remarks), () => (random() < 0.3 ? pick(language.said) : '')),
    column(pick('Size|T-shirt|Größe'), () => pick('S|M|L|XL')),
  ].filter(() => random() < 0.45);

  const groups = [nameColumns, ...extras.map((one) => [one])].map(shuffled);
  const columns = random() < 0.8 ? shuffled(groups).flat() : shuffled(groups.flat());
  const table = columns[0].map((_, row) => columns.map((cells) => cells[row]));
  const blank = columns.map(() => '');
  if (random() < 0.15) table.splice(2 + below(people.length), 0, blank);
  if (random() < 0.25)
    table.unshift(blank.with(0, pick(language.titles)), ...(random() < 0.5 ? [blank] : []));
  const [delimiter, newline] = [pick(',|,|;|\t'), pick('\n|\r\n')];
  return {
    text: Papa.unparse(table, { delimiter, newline, quotes: random() < 0.2 }),
    people: names,
    isForeign,
  };
}
