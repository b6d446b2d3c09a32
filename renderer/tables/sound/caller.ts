// The spoken caller.
import { promiseTimeout } from '@vueuse/core';

export function speak(line: string): void {
  // With one line being said and another waiting, play has got ahead of the caller.
  if (speechSynthesis.pending) hush();
  const utterance = new SpeechSynthesisUtterance(line);
  utterance.lang = 'en-GB';
  speechSynthesis.speak(utterance);
}

export function hush(): void {
  speechSynthesis.cancel();
}

/** Chromium loads its voices only once they are asked for. */
export async function hasVoice(): Promise<boolean> {
  if (speechSynthesis.getVoices().length === 0) await promiseTimeout(1500);
  return speechSynthesis.getVoices().length > 0;
}
