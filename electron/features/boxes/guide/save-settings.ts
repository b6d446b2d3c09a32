import { makeAppLine } from '../../../../firmware-protocol/app-frames.ts';
import { MAX_COUNTER } from '../../../../firmware-protocol/box-frames.ts';
import type { BoxSettings } from '../../../../firmware-protocol/box-settings.ts';
import { parseSetUpReply, SAVE_PROBLEMS } from '../../../../firmware-protocol/set-up-replies.ts';
import { makeSaveLines } from '../../../../firmware-protocol/set-up-requests.ts';
import { fairRandom } from '../../common/fair-random.ts';
import type { Monitor } from '../monitor.ts';

const REPEAT_MS = 1000;
const MOST_TRIES = 8;
const UNCONFIRMED = 'The box did not say that it had saved. Check the cable, and save again.';

/**
 * Saves settings in the box whose id is `addressee`, and waits until it has restarted with them.
 * `onEnd` is given what went wrong, or null. Returns a function that stops trying.
 */
export function saveSettings(
  monitor: Monitor,
  addressee: string,
  settings: BoxSettings,
  onEnd: (problem: string | null) => void,
): () => void {
  const ticket = fairRandom(MAX_COUNTER + 1);
  let saved = false;
  let tries = 0;

  function ask(): void {
    const { link } = monitor.table.box;
    const hello = link?.hello;
    if (++tries > MOST_TRIES) end(UNCONFIRMED);
    // The HELLO after the restart may have been lost.
    else if (saved) link?.send(makeAppLine({ type: 'WHO' }));
    else if (hello?.id === addressee || hello?.id === settings.id) {
      for (const line of makeSaveLines(ticket, addressee, settings)) link?.send(line);
    }
  }

  function hear(line: string): void {
    const reply = parseSetUpReply(line);
    if (reply?.type !== 'SAVED' || reply.ticket !== ticket) return;
    if (reply.result === 'ok') saved = true;
    else end(SAVE_PROBLEMS[reply.result]);
  }

  function checkGreeting(): void {
    if (saved && monitor.table.box.link?.hello?.id === settings.id) end(null);
  }

  function stop(): void {
    clearInterval(asking);
    monitor.off('line', hear).off('news', checkGreeting);
  }

  function end(problem: string | null): void {
    stop();
    onEnd(problem);
  }

  const asking = setInterval(ask, REPEAT_MS);
  monitor.on('line', hear).on('news', checkGreeting);
  ask();
  return stop;
}
