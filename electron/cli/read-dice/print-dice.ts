import type { FoundDie } from '../../../vision/dice/found-die.ts';
import { Refusal } from '../../core/game/refusal.ts';
import { reportFailure } from '../failure.ts';
import { openReader } from './open-reader.ts';
import { readPhotograph } from './photograph.ts';

/** A file that cannot be read does not stop the rest, and still has its line of JSON. */
export async function printDice(files: readonly string[], asJson: boolean): Promise<void> {
  const readDice = await openReader();
  for (const file of files) {
    try {
      const dice = (await readDice(await readPhotograph(file))).sort((a, b) => a.x - b.x);
      console.log(asJson ? jsonLine(file, dice) : textLine(file, dice));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (asJson) console.log(JSON.stringify({ file, dice: [], error: error.message }));
      process.exitCode = reportFailure(new Refusal(`${file}: ${error.message}`));
    }
  }
}

function jsonLine(file: string, found: readonly FoundDie[]): string {
  const dice = found.map(({ face, x, y, sure }) => ({
    face,
    x: Math.round(x),
    y: Math.round(y),
    sure,
  }));
  return JSON.stringify({ file, dice });
}

function textLine(file: string, dice: readonly FoundDie[]): string {
  const faces = dice.map(({ face, sure }) => (sure ? `${face}` : `${face}?`));
  return `${file}: ${faces.join(' ') || 'no dice'}`;
}
