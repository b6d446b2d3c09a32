import { call } from '../../app/bridge.ts';
import { onwardFromHere } from '../../app/router.ts';

/** Sets the same tournament up for next week, and opens it. */
export async function playAgain(id: string): Promise<void> {
  const goOn = onwardFromHere();
  await goOn(`/tournaments/${await call('tournament.again', { id })}`);
}
