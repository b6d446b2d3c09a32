// Times a screen: from what the user did, to the frame that shows the last change in sight.
import type { Locator, Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import type { App } from '../support/app.ts';

export const DRAWN = 'Milliseconds until drawn, at the first visit (goal: 100)';

/** Runs in the page. Rows that are added below the fold are not waited for; nor is anything in `except`. */
function watch({ except = '', sinceLoad = false }) {
  const QUIET_MS = 600;
  window.drawnSince = sinceLoad ? 0 : undefined;
  for (const type of ['pointerdown', 'keydown']) {
    const begin = ({ timeStamp }) => (window.drawnSince ??= timeStamp);
    addEventListener(type, begin, { capture: true, once: true });
  }

  const isText = (node) => node instanceof Text && node.data.trim() !== '';
  const drawnAt = new Map<Element, number>();
  const settled = Promise.withResolvers();
  let quiet;
  const observer = new MutationObserver((records) => {
    const changed = records
      .flatMap(({ addedNodes, target }) => (addedNodes.length > 0 ? [...addedNodes] : target))
      .flatMap((node) => (isText(node) ? node.parentElement : node))
      .filter((node) => node instanceof Element && !(except && node.closest(except)));
    function afterFrame() {
      const now = performance.now();
      for (const element of changed) drawnAt.set(element, now);
      clearTimeout(quiet);
      quiet = setTimeout(() => document.querySelector('.thinking') || settled.resolve(), QUIET_MS);
    }
    requestAnimationFrame(() => scheduler.postTask(afterFrame, { priority: 'user-blocking' }));
  });
  observer.observe(document, { subtree: true, childList: true, characterData: true });

  window.drawn = settled.promise.then(async () => {
    observer.disconnect();
    // A wrapper can reach into sight while all that it holds lies below.
    const partsDrawnAt = new Map<Element, number>();
    for (const [element, at] of [...drawnAt].sort(([, a], [, b]) => a - b)) {
      for (const part of [element, ...element.querySelectorAll('*')]) {
        const isWrapper = part.children.length > 0 && ![...part.childNodes].some(isText);
        if (!isWrapper) partsDrawnAt.set(part, at);
      }
    }
    const entries = await new Promise<IntersectionObserverEntry[]>((resolve) => {
      const sight = new IntersectionObserver((all) => (sight.disconnect(), resolve(all)));
      for (const element of partsDrawnAt.keys()) sight.observe(element);
    });
    const seen = entries.filter(({ isIntersecting }) => isIntersecting);
    if (seen.length === 0) throw new Error('Nothing in sight has changed.');
    return Math.max(...seen.map(({ target }) => partsDrawnAt.get(target))) - window.drawnSince;
  });
}

async function after(page: Page, act: () => Promise<unknown>, except?: string): Promise<number> {
  await page.evaluate(watch, { except });
  await act();
  return page.evaluate(() => window.drawn);
}

export function visit(page: Page, route: string, except?: string) {
  const go = (hash) => void ([window.drawnSince, location.hash] = [performance.now(), hash]);
  return after(page, () => page.evaluate(go, route), except);
}

export async function click(target: Locator) {
  const page = target.page();
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  // A bare click, since a locator's own work in the page would be timed too.
  return after(page, () => page.mouse.click(x + width / 2, y + height / 2));
}

export function press(page: Page, key: string) {
  return after(page, () => page.keyboard.press(key));
}

/** For a page that has shown nothing yet. */
export async function load(page: Page, url: string): Promise<number> {
  const script = await page.addInitScript(watch, { sinceLoad: true });
  await page.goto(url);
  await script.dispose();
  return page.evaluate(() => window.drawn);
}

/**
 * From the time that `open` gives, until its window is on show with its largest text painted.
 * That window is then closed.
 */
export async function newWindow({ electron }: App, open: () => Promise<number>): Promise<number> {
  const shown = await electron.evaluateHandle(({ app }) => {
    const nextFrame = `new Promise((resolve) => requestAnimationFrame(() =>
      scheduler.postTask(() => resolve(Date.now()), { priority: 'user-blocking' })))`;
    const { promise, resolve } = Promise.withResolvers();
    app.once('browser-window-created', (_event, window) =>
      window.once('show', () => resolve(window.webContents.executeJavaScript(nextFrame))),
    );
    return { at: promise };
  });
  const [page, since] = await Promise.all([electron.waitForEvent('window'), open()]);
  await sleep(1500);
  const paintedAt = await page.evaluate(
    () =>
      new Promise<number>((resolve) => {
        new PerformanceObserver((list) =>
          resolve(performance.timeOrigin + list.getEntries().at(-1).startTime),
        ).observe({ type: 'largest-contentful-paint', buffered: true });
      }),
  );
  const shownAt = await shown.evaluate(({ at }) => at);
  await (await electron.browserWindow(page)).evaluate((window) => window.close());
  return Math.max(paintedAt, shownAt) - since;
}

/** Rests the pointer on it, clicks, and gives the time of the click. */
export async function clickAfter(restMs: number, target: Locator): Promise<number> {
  const { mouse } = target.page();
  const { x, y, width, height } = await target.boundingBox();
  await mouse.move(0, 0);
  await mouse.move(x + width / 2, y + height / 2);
  await sleep(restMs);
  const clickedAt = Date.now();
  await Promise.all([mouse.down(), mouse.up()]);
  return clickedAt;
}
