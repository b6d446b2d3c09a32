import { Command } from 'commander';
import { stat } from 'node:fs/promises';
import type { ReplayedCapture, ReplayedGame } from '../api/box-views.ts';
import { readChosenFile } from '../features/common/chosen-file.ts';

export function replayCommand(): Command {
  return new Command('replay')
    .description('replay a capture or a camera’s recording, and compare it with the table')
    .argument('<file>', 'a capture, saved under Boxes, Diagnostics; or a recording')
    .action(async (file: string) => {
      if (await isRecording(file)) {
        await (await import('./replay-recording.ts')).printRecording(file);
        return;
      }
      const { runReplay } = await import('../features/boxes/captures/run-replay.ts');
      const pool = (await import('../app/pool.ts')).openPool('.');
      const replayed = await runReplay(pool, file).finally(() => pool.close());
      const { games, badFrames, conclusion } = JSON.parse(replayed) as ReplayedCapture;
      const lines = [...games.flatMap(gameLines), `Bad frames: ${badFrames}. ${conclusion}`];
      console.log(lines.join('\n'));
      if (games.some(({ difference }) => difference !== null)) process.exitCode = 1;
    });
}

/** A file that cannot be read is left for the capture's reader to explain. */
async function isRecording(path: string): Promise<boolean> {
  const { RECORDING_MARK } = await import('../../vision/recording/recording.ts');
  // A pipe can be read only once.
  if (!(await stat(path).catch(() => null))?.isFile()) return false;
  const start = await readChosenFile(path, RECORDING_MARK.length).catch(() => '');
  return start.toString().startsWith(RECORDING_MARK);
}

function gameLines({
  title,
  startedAt,
  joinedLate,
  steps,
  sheet,
  difference,
}: ReplayedGame): string[] {
  const lines = [`${title} · ${new Date(startedAt).toLocaleString('sv')}`];
  if (joinedLate) lines.push('The capture joins this game part of the way through.');

  const clock = new Intl.DateTimeFormat('sv', { timeStyle: 'medium' });
  let lastPrompt = '';
  for (const { at, happened, prompt } of steps) {
    const warns = ['warning', 'missed', 'offline', 'paused'].includes(prompt.kind);
    const said = [...happened];
    if (warns && prompt.text !== lastPrompt) said.push(`!! ${prompt.text}`);
    if (prompt.kind === 'over' && prompt.text !== lastPrompt) said.push(prompt.text);
    lastPrompt = prompt.text;
    lines.push(...said.map((text) => `  ${clock.format(at)}  ${text}`));
  }
  const totals = sheet.rows.map(({ name, total }) => `${name} ${total ?? '-'}`);
  return [...lines, difference ?? `${sheet.totalLabel}: ${totals.join(', ')}`, ''];
}
