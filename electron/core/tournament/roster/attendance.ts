// Rows of people who say that they are not coming.
import { searchKey } from '../../game/search-key.ts';
import { quote } from './text.ts';
import type { Columns, Fate, GridRow } from './types.ts';
import { answerOf, kindOf, wordSet, wordsIn } from './values.ts';

const ABSENT =
  /^(not (attending|coming|going|playing)|(can'?t|cannot|won'?t) (come|make it|attend|play|be there)|cancell?ed|refunded|declined|withdrawn|withdrew|dropped out|pulled out|apologies|abgesagt|absagen?|abgemeldet|storniert|nimmt nicht teil|nicht dabei|annulee?|ne participe pas|desistee?|cancelad[oa]|no asist\w+|annullat[oa]|ritirat[oa]|afgemeld|geannuleerd|avbokad|afmeldt)\b/;
const WAITING = /^(wait(ing)? ?list(ed)?|warteliste|liste d'attente|lista de espera|wachtlijst)$/;
const COMING = wordSet(`attend attending attendance coming come going rsvp playing play participate
  participating joining join make there teilnahme teilnehmen teil dabei kommst kommen zusage présent
  présence participez participerez participation viens venez asistirás asistencia asistir vienes
  parteciperai partecipi presente aanwezig kom kommer deltar`);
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
  return ABSENT.test(searchKey(text.slice(0, 80)).replace(/^[^\p{L}]*(sorry,? )?(i )?/u, ''));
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
    const asks = words.some((word) => COMING.has(word));
    const isClear = words.every((word) => COMING.has(word) || FILLER.has(word));
    return { column, heading, asks, isClear, isDate: kindOf(heading) === 'date' };
  });
  const dates = others.filter(({ isDate }) => isDate);

  return ({ cells }) => {
    for (const { column, heading, asks, isClear } of others) {
      const cell = cells[column] ?? '';
      if (!/\p{L}|[✗✘❌]/u.test(cell) || cell.includes('@')) continue;
      if (saysAbsent(cell)) return { kind: 'left-out', reason: `not coming (${quote(cell)})` };
      if (cell.length < 20 && WAITING.test(cell.toLowerCase())) {
        return { kind: 'doubt', reason: `says ${quote(cell)}` };
      }
      if (!asks || answerOf(cell) !== 'no') continue;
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
