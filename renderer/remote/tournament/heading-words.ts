import type { EventHeading } from '../../../electron/api/entrant-view.ts';
import { counted, formatNight } from '../../components/locale.ts';
import { FORMATS, takingsWords } from '../../tournaments/words.ts';

export function headingWords(heading: EventHeading): string {
  const who = counted(
    heading.phase === 'entries' ? heading.entered : heading.field,
    heading.pairs ? 'pair' : 'player',
  );
  return [FORMATS[heading.format].name, who, stageOf(heading)].filter(Boolean).join(' · ');
}

function stageOf({ phase, board, nextNight, stage }: EventHeading): string {
  if (phase === 'entries') return 'Taking entries';
  if (board) return takingsWords(board);
  if (phase === 'finished') return 'Finished';
  return nextNight ? `Next: ${formatNight(nextNight)}` : stage;
}
