// Rows of people who say that they are not coming.
import { searchKey } from '../../game/search-key.ts';
import { quote } from './text.ts';
import type { Columns, Fate, GridRow } from './types.ts';
import { answerOf, kindOf, wordSet, wordsIn } from './values.ts';

const ABSENT =
  /^(not (attending|coming|going|playing)|(can'?t|cannot|won'?t) (come|make it|attend|play|be there)|cancell?ed|refunded|declined|withdrawn|withdrew|dropped out|pulled out|apologies|abgesagt|absagen?|abgemeldet|storniert|nimmt nicht teil|nicht dabei|annulee?|ne participe pas|desistee?|cancelad[oa]|no asist\w+|annullat[oa]|ritirat[oa]|afgemeld|geannuleerd|avbokad|afmeldt)\b/;
const ABSENT_ONLY = new RegExp(`${ABSENT.source}\\W*(sorry|now|by \\w+)?\\W*$`);
const WAITING = /^(wait(ing)? ?list(ed)?|warteliste|liste d'attente|lista de espera|wachtlijst)$/;
const COMING = wordSet(`attend attending attendance coming come going rsvp participate
  participating teilnahme teilnehmen teil dabei kommst kommen zusage présent
  présence participez participerez participation viens venez asistirás asistencia asistir vienes
  parteciperai partecipi presente aanwezig kom kommer deltar`);
/** These speak of the tournament only where the question has nothing else in it. */
const MAYBE_COMING = wordSet('playing play joining join make there');
const NOT_PLAYING = /^(spectator|spectating|watching only|just watching|volunteer|zuschauer)/i;
const FILLER = wordSet(`are you will be can do still it to the able status tonight tournament event
  night this in us a on want would like bist du nimmst am sie turnier tu vous serez seras au tournoi
  vas al torneo ben je`);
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
  return (isCaption && ABSENT_ONLY.test(plain(text))) || /^\W*(out|no|absent)\W*:\W*$/i.test(text);
}

function plain(text: string): string {
  return searchKey(text.slice(0, 80)).replace(/^[^\p{L}]*(sorry,? )?(i )?/u, '');
}

/** Gives the fate of a row that says so, and null for the rest. */
export function absenceIn(
  headings: readonly string[],
  columns: Columns,
): (row: GridRow) => Fate | null {
  if (headings.join() === OWN_EXPORT) return () => null;
  const others = headings.flatMap((heading, column) => {
    const words = wordsIn(heading);
    const isName = columns.name.includes(column) || columns.partner.includes(column);
    if (isName || words.some((word) => EXTRAS.has(word))) return [];
    const isClear = words.every((word) =>
      [COMING, MAYBE_COMING, FILLER].some((set) => set.has(word)),
    );
    const asks = words.some((word) => COMING.has(word) || (isClear && MAYBE_COMING.has(word)));
    // The answer that keeps somebody away is yes under "Cancelled", and no under "Coming?".
    const bar = saysAbsent(heading) ? 'yes' : asks && 'no';
    return {
      column,
      heading,
      bar,
      isClear: isClear || bar === 'yes',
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
      if (isAbsent || NOT_PLAYING.test(cell) || WAITING.test(cell.slice(0, 20).toLowerCase())) {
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
      : null;
  };
}
