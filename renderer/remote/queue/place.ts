import type { WalkUpView } from '../../../electron/api/walk-up-view.ts';

export interface Place {
  readonly kind: 'out' | 'waiting' | 'holding' | 'called' | 'playing';
  readonly text: string;
  readonly detail: string;
}

/** Where this player stands, in words. */
export function placeOf({ playing, called, queue, holder }: WalkUpView, me: number): Place {
  if (playing.includes(me))
    return { kind: 'playing', text: 'You are playing', detail: 'Good luck!' };
  if (called.includes(me)) {
    return called[0] === me
      ? { kind: 'called', text: 'You’re up!', detail: 'Go to the box, raise the tiles and throw.' }
      : { kind: 'called', text: 'You’re in this game', detail: 'Go to the box.' };
  }
  if (holder?.id === me) {
    return { kind: 'holding', text: 'You stay on', detail: 'The next to join will challenge you.' };
  }
  const ahead = queue.findIndex(({ id }) => id === me);
  if (ahead < 0) return { kind: 'out', text: 'Fancy a go?', detail: waitingWords(queue.length) };
  const text = ahead === 0 ? 'You’re next' : `${ahead} ahead of you`;
  return { kind: 'waiting', text, detail: 'Keep this page open, or watch the screen.' };
}

export function waitingWords(count: number): string {
  return count === 0 ? 'Nobody is waiting.' : `${count} ${count === 1 ? 'is' : 'are'} waiting.`;
}
