import { expect, onTestFinished, test, vi } from 'vitest';
import { SpareWindow } from '../../electron/desktop/spare-window.ts';

function spareWindow() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const opened = [];
  const spare = new SpareWindow((route) => {
    opened.push({ route, destroy: vi.fn() });
    return opened.at(-1);
  });
  return { spare, opened };
}

test('a window that nobody asks for is closed 5 seconds after it was opened', () => {
  const { spare, opened } = spareWindow();
  spare.prepare('/tv');
  vi.advanceTimersByTime(3000);
  spare.prepare('/tv');
  vi.advanceTimersByTime(1000);
  expect(opened).toHaveLength(1);
  expect(opened[0].destroy).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1000);
  expect(opened[0].destroy).toHaveBeenCalledOnce();
  expect(spare.take('/tv')).toBe(opened[1]);
});

test('a window that has been taken is never closed', () => {
  const { spare, opened } = spareWindow();
  spare.prepare('/tv');
  expect(spare.take('/tv')).toBe(opened[0]);
  vi.runAllTimers();
  expect(opened[0].destroy).not.toHaveBeenCalled();
});
