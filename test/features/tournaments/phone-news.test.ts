import { expect, onTestFinished, test, vi } from 'vitest';
import { HEARTBEAT_MS } from '../../../electron/api/tournament-view.ts';
import { follow } from '../../../renderer/remote/news.ts';

test('a phone that hears nothing says so, and connects again', () => {
  const streams = [];
  class Stream extends EventTarget {
    close = vi.fn();
    constructor() {
      super();
      streams.push(this);
    }
  }
  vi.stubGlobal('EventSource', Stream).useFakeTimers();
  onTestFinished(() => void vi.unstubAllGlobals().useRealTimers());
  const data = '[]';
  const beat = () => streams.at(-1).dispatchEvent(new MessageEvent('message', { data }));

  const { connected } = follow();
  for (let beats = 0; beats < 5; beats++) {
    vi.advanceTimersByTime(HEARTBEAT_MS);
    beat();
  }
  expect([connected.value, streams.length]).toEqual([true, 1]);

  vi.advanceTimersByTime(3 * HEARTBEAT_MS);
  expect([connected.value, streams.length]).toEqual([false, 2]);
  expect(streams[0].close).toHaveBeenCalled();
  beat();
  expect(connected.value).toBe(true);
});
