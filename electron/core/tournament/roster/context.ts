// Doubts about a row that come from the rows around it.
import { nameKey } from '../../game/players.ts';
import { saysPresent, saysWaiting } from './attendance.ts';
import { CHAT, TITLE } from './chat.ts';
import { filled, textIn } from './grid.ts';
import { isTotal, numberOf, soundsLikeTitle } from './lines.ts';
import { quote } from './text.ts';
import type { ReadRow } from './types.ts';
import { answerOf } from './values.ts';

/**
 * A caption below the first entrants starts another list. In whatever language, that may be the
 * reserves, or those who have dropped out. And whoever sends a form again has changed their mind.
 */
export function withDoubtsFromContext(rows: readonly ReadRow[]): ReadRow[] {
  const lastAbsence = new Map(
    rows.flatMap(({ number, fate }) =>
      fate.kind === 'left-out' && fate.person ? [[nameKey(fate.person.name), number] as const] : [],
    ),
  );
  let hasBegun = false;
  let caption: string | null = null;
  return rows.map((row, index) => {
    const { number, fate } = row;
    if (isCaption(row, rows[index + 1])) {
      const text = textIn(row);
      caption = saysWaiting(text) || (hasBegun && !saysPresent(text)) ? text : null;
    }
    if (fate.kind !== 'added') return row;
    hasBegun = true;
    const absence = lastAbsence.get(nameKey(fate.entrant.name)) ?? 0;
    const reason =
      absence > number
        ? `is not coming, going by row ${absence}`
        : caption !== null && `is under ${quote(caption)}`;
    return reason ? { ...row, fate: { kind: 'doubt', reason, person: fate.entrant } } : row;
  });
}

function isCaption(row: ReadRow, next: ReadRow | undefined): boolean {
  if (row.fate === TITLE) return !row.cells.some(isTotal);
  if (row.fate.kind !== 'left-out' || row.fate.person || !next) return false;
  const text = textIn(row);
  if (row.fate === CHAT) return soundsLikeTitle(text) || numberOf(textIn(next)) === 1;
  return filled(row).length === 1 && answerOf(text) !== null;
}
