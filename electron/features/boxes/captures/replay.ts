// Puts a capture through the parser and the referee again, and compares what they rule.
import { basename } from 'node:path';
import { parseBoxLine, type Hello } from '../../../../firmware-protocol/box-frames.ts';
import { printable } from '../../../../firmware-protocol/line.ts';
import type { ReplayedCapture } from '../../../api/box-views.ts';
import { Refusal } from '../../../core/game/refusal.ts';
import { plural } from '../../../core/game/words.ts';
import { NOTHING_SENSED, readingOf } from '../../../core/referee/reading.ts';
import { parseCameraReading, readCapture, type NumberedEntry } from './capture-file.ts';
import { CapturedGame } from './captured-game.ts';

export async function replayFile(path: string): Promise<ReplayedCapture> {
  const replays: CapturedGame[] = [];
  let box: Hello | null = null;
  let badFrames = 0;
  const { entries, nameOf, byFirstReferee } = await readCapture(path);
  for (const entry of entries) {
    const frame = entry.type === 'in' ? parseBoxLine(entry.line) : null;
    if (frame?.type === 'HELLO') box = frame;
    if (entry.type === 'bad') badFrames += entry.count ?? 1;

    const game = replays.at(-1);
    try {
      if (entry.type === 'game') replays.push(new CapturedGame(entry, nameOf, byFirstReferee));
      else if (game && !game.stopped) replayEntry(game, entry, box);
    } catch (error) {
      const { message } = error as Error;
      throw new Refusal(`Line ${entry.lineNumber} does not fit the game. ${message}`);
    }
  }
  const games = replays.map(({ view }) => view);
  return { file: basename(path), games, badFrames, conclusion: conclude(replays) };
}

function replayEntry(game: CapturedGame, entry: NumberedEntry, box: Hello | null): void {
  const differs = (how: string): void => game.stop(`At line ${entry.lineNumber}, ${how}.`);
  if (entry.type === 'scorer') game.obey(entry);
  if (entry.type === 'lost') game.judge(entry, { type: 'link-down' }, 'The box is lost');
  if (entry.type !== 'reading') return;

  const state = parseBoxLine(entry.line);
  const sensed = box && state.type === 'STATE' ? readingOf(box, state) : null;
  const seen = parseCameraReading(entry.line);
  const reading = entry.line === '' ? NOTHING_SENSED : (seen ?? sensed);
  const cause = seen ? 'The camera' : printable(entry.line) || 'Time passes';
  if (!reading) {
    differs(
      box
        ? 'the table judged a line that is no intact STATE'
        : 'the table judged a reading, and the capture has no HELLO before it',
    );
  } else if (!game.judge(entry, { type: 'reading', reading }, cause)) {
    differs('the referee now rules otherwise than it did at the table');
  } else if (!game.checkWarning(entry.warning)) {
    differs('the referee now warns otherwise than it did at the table');
  }
}

function conclude(games: readonly CapturedGame[]): string {
  if (games.length === 0) return 'No game was on while this capture was made.';
  const differing = games.filter(({ stopped }) => stopped).length;
  if (differing > 0) return `The replay differs from the table in ${plural(differing, 'game')}.`;
  return games.every(({ knowsWarnings }) => knowsWarnings)
    ? 'Every verdict came out as it did at the table.'
    : 'Every roll and move came out as it did at the table. Not all warnings could be compared.';
}
