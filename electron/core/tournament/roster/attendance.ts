// Rows of people who say that they are not coming.
import { searchKey } from '../../game/search-key.ts';
import type { Layout } from './header.ts';
import { sampleOf, valuesIn } from './profile.ts';
import { quote } from './text.ts';
import type { Columns, Fate, GridRow } from './types.ts';
import { answerOf, kindOf, shareOf, wordSet, wordsIn } from './values.ts';

const ABSENT =
  /^(not (attending|coming|going|playing)|(can'?t|cannot|won'?t) (come|make it|attend|play|be there)|cancell?ed|refunded|declined|withdrawn|withdrew|dropped out|pulled out|apologies|abgesagt|absagen?|abgemeldet|storniert|nimmt nicht teil|nicht dabei|annulee?|ne participe pas|desistee?|cancelad[oa]|no asist\w+|annullat[oa]|ritirat[oa]|afgemeld|geannuleerd|avbokad|afmeldt|can'?t go|no longer (coming|playing|attending)|bajas?$)\b/;
const ABSENT_ONLY = new RegExp(`${ABSENT.source}\\W*(sorry|now|by \\w+)?\\W*$`);
const WAITING =
  /^(on (the )?)?(wait(ing)? ?list(ed)?|reserves?|standby|maybe\W*:|warteliste|liste d'attente|lista de espera|wachtlijst)\W*$/;
const PLAYING = /^(play|player|playing|competitor|entrant)\b/i;
const COMING = wordSet(`attend attending attendance coming come going rsvp participate
  participating teilnahme teilnehmen teil dabei kommst kommen zusage présent
  présence participez participerez participation viens venez asistirás asistencia asistir vienes
  parteciperai partecipi presente aanwezig kom kommer deltar deltager osallistutko będziesz
  przyjdziesz udział obecność přijdeš účast participar presença участие придёте 参加しますか 参加 出欠`);
/** These speak of the tournament only where the question has nothing else in it. */
const MAYBE_COMING = wordSet('playing play joining join make there entered entering confirmed');
/** A heading of these and filler is over the state of each entry. */
const STATUS = wordSet('status statut estado stato approval attendee registration booking entry');
/** What somebody who is coming has under such a heading, besides yes. */
const PRESENT =
  /^((also )?(going|attending|coming|playing)|yeah|definitely|count me in|in$|confirmed|approved|accepted|registered|booked|entered|active|complete|checked in|not checked in|present|expected|(un|not )?paid|bestatigt|angemeldet|zugesagt|bezahlt|confirm[ea]|inscri[tp]|paye|pagado|bevestigd|aangemeld|betaald|(i'?ll|will) (be there|come))/;
const NOT_PLAYING =
  /^(spectator|spectating|watching only|just watching|volunteer|donation|duplicate$|(\w+ )?refund$|zuschauer)/i;
const FILLER = wordSet(`are you will be can do still it to the able status tonight tournament event
  night in us a on want would like bist du nimmst am sie turnier tu vous serez seras au tournoi
  vas al torneo ben je czy this next monday tuesday wednesday thursday friday saturday sunday`);
/** A question about one of these is not about the tournament. */
const EXTRAS =
  wordSet(`dinner meal lunch supper food buffet bbq party quiz raffle lift car bus before
  previously last again next newsletter doubles partner guest essen auto repas dîner voiture cena`);
/** Shutbox's own export lists everybody, whatever became of them that night. */
const OWN_EXPORT = 'Name,Partner,Seed,Status';

export function saysAbsent(text: string): boolean {
  return ABSENT.test(plain(text));
}

/** "Not coming:", above the names of those who are not. */
export function headsAbsent(text: string): boolean {
  // "Sorry, can't come" is somebody's chat.
  const isCaption = /^\W*(?!sorry|i )\p{L}/iu.test(text) && !/(sorry|now)\W*$/i.test(text);
  const caption = plain(text).replace(/\(\d+\)/, '');
  return (isCaption && ABSENT_ONLY.test(caption)) || /^\W*(out|no|absent)\W*:\W*$/i.test(text);
}

export function saysWaiting(text: string): boolean {
  return WAITING.test(plain(text));
}

function plain(text: string): string {
  return searchKey(text.slice(0, 80)).replace(/^[^\p{L}]*(sorry,? )?(i )?/u, '');
}

/** Gives the fate of a row that says so, and null for the rest. */
export function absenceIn(
  { headings, body }: Layout,
  columns: Columns,
): (row: GridRow) => Fate | null {
  if (headings.join() === OWN_EXPORT) return () => null;
  const sample = sampleOf(body);
  const others = headings.flatMap((heading, column) => {
    const words = wordsIn(heading).filter((word) => !/^\d/.test(word));
    const isName = columns.name.includes(column) || columns.partner.includes(column);
    if (isName || isAboutExtras(heading)) return [];
    const isClear = words.every((word) =>
      [COMING, MAYBE_COMING, FILLER].some((set) => set.has(word)),
    );
    const asks =
      /\b(make it|be there)\b/i.test(heading) ||
      words.some((word) => COMING.has(word) || (isClear && MAYBE_COMING.has(word)));
    const values = valuesIn(sample, column);
    const isStatus =
      words.some((word) => STATUS.has(word)) &&
      words.every((word) => STATUS.has(word) || COMING.has(word));
    // The answer that keeps somebody away is yes under "Cancelled", and no under "Coming?".
    const bar = saysAbsent(heading) ? 'yes' : asks && 'no';
    return {
      column,
      heading,
      bar,
      isClear: isClear || bar === 'yes',
      // Beside those who are plainly coming, any other answer may be a way of saying no.
      needsYes:
        (asks && isClear && new Set(values).size > 1) ||
        (((asks && isClear) || isStatus) && values.some(saysPresent)),
      // Likewise the other tickets or roles, where one of them is "Player".
      needsPlaying: shareOf(values, (value) => PLAYING.test(value)) >= 0.4,
      isDate: kindOf(heading) === 'date',
    };
  });
  const dates = others.filter(({ isDate }) => isDate);

  return ({ cells }) => {
    for (const { column, heading, bar, isClear } of others) {
      const cell = cells[column] ?? '';
      if (!/\p{L}|\p{So}/u.test(cell) || cell.includes('@')) continue;
      const isAbsent = saysAbsent(cell);
      // "Cancelled last time" and "Can't come before 8" are remarks, and may mean anything.
      if (isAbsent && (bar || ABSENT_ONLY.test(plain(cell)))) {
        return { kind: 'left-out', reason: `not coming (${quote(cell)})` };
      }
      if (isAbsent || NOT_PLAYING.test(cell) || saysWaiting(cell)) {
        return { kind: 'doubt', reason: `says ${quote(cell)}` };
      }
      if (!bar || answerOf(cell) !== bar) continue;
      const answer = `${quote(cell)} to ${quote(heading)}`;
      return isClear
        ? { kind: 'left-out', reason: `not coming (${answer})` }
        : { kind: 'doubt', reason: `answers ${answer}` };
    }
    const isBusy = ({ column }: { column: number }): boolean =>
      answerOf(cells[column] ?? '') === 'no';
    return dates.length > 0 && dates.every(isBusy)
      ? { kind: 'doubt', reason: 'says no to every date' }
      : unsureIn(cells);
  };

  function unsureIn(cells: readonly string[]): Fate | null {
    for (const { column, heading, bar, needsYes, needsPlaying } of others) {
      const cell = cells[column] ?? '';
      const isOdd = needsPlaying ? !PLAYING.test(cell) : needsYes;
      if (!isOdd || saysPresent(cell) || (cell === '' && !bar)) continue;
      const answer = cell === '' ? 'nothing' : quote(cell);
      return { kind: 'doubt', reason: `has ${answer} under ${quote(heading)}` };
    }
    return null;
  }
}

export function saysPresent(cell: string): boolean {
  return answerOf(cell) === 'yes' || cell === '1' || PRESENT.test(plain(cell));
}

/** A question that is neither understood nor about a meal, a lift or the like. */
export function mayAskIfComing(heading: string): boolean {
  return /[?？か]$/.test(heading) && !isAboutExtras(heading) && !saysAbsent(heading);
}

function isAboutExtras(heading: string): boolean {
  return wordsIn(heading).some((word) => EXTRAS.has(word));
}
