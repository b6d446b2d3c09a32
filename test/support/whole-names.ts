// Measures the names on a page, letter by letter, as the browser has laid them out.
import type { Page } from '@playwright/test';
import { names } from './tournament-night.ts';

/** All of 24 letters but the last, which is as long as a name may be. */
export const HARD_NAMES = [
  'Christopher Davies-Smith',
  'W'.repeat(24),
  'Christopher Davies-Smyth',
  'MaximilianWolfeschlegelm',
  'Bartholomew Featherstonehaugh-Cholmondeley of Great Tew',
];

/** With the hard ones spread among them. */
export function hardField(count: number) {
  const field = names(count);
  const step = Math.max(1, Math.floor(count / HARD_NAMES.length));
  return field.map((name, index) => (index % step === 0 && HARD_NAMES[index / step]) || name);
}

export interface Sighting {
  name: string;
  /** In CSS pixels. */
  size: number;
  /** Part of it is hidden, off the page or under other text. */
  cut: boolean;
}

/** Every place where one of these names is written. */
export function sightings(
  page: Page,
  wanted: readonly string[],
  { scrolls = false } = {},
): Promise<Sighting[]> {
  return page.evaluate(
    ([wanted, scrolls]) => {
      const SLACK = 1;
      const texts: Text[] = [];
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      while (walker.nextNode()) {
        const text = walker.currentNode as Text;
        const holder = text.parentElement;
        if (text.data.trim() && holder.checkVisibility() && !holder.closest('.unseen'))
          texts.push(text);
      }

      /** A font's box is taller than its letters, and than a tightly set line. */
      function inkOf(text: Text, from = 0, to = text.length) {
        const range = new Range();
        range.setStart(text, from);
        range.setEnd(text, to);
        return [...range.getClientRects()].map(
          ({ x, y, width, height }) => new DOMRect(x, y + height * 0.15, width, height * 0.7),
        );
      }
      const isWithin = (ink, frame) =>
        ink.left >= frame.left - SLACK &&
        ink.right <= frame.right + SLACK &&
        ink.top >= frame.top - SLACK &&
        ink.bottom <= frame.bottom + SLACK;
      const overlap = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

      function framesOf(text: Text) {
        const frames = [
          new DOMRect(0, scrolls ? -1e6 : 0, innerWidth, scrolls ? 2e6 : innerHeight),
        ];
        for (let box = text.parentElement; box; box = box.parentElement) {
          const { overflow, contain } = getComputedStyle(box);
          if (scrolls && overflow.includes('auto')) return frames.slice(1);
          if (overflow !== 'visible' || /paint|strict|content/.test(contain))
            frames.push(box.getBoundingClientRect());
        }
        return frames;
      }

      const inks = new Map(texts.map((text) => [text, inkOf(text)]));
      return texts.flatMap((text) =>
        wanted.flatMap((name) => {
          const at = text.data.indexOf(name);
          if (at < 0) return [];
          const frames = framesOf(text);
          const others = scrolls
            ? []
            : texts.flatMap((other) => (other === text ? [] : inks.get(other)));
          const cut = inkOf(text, at, at + name.length).some(
            (ink) =>
              !frames.every((frame) => isWithin(ink, frame)) ||
              others.some((other) => overlap(ink, other)),
          );
          return { name, size: parseFloat(getComputedStyle(text.parentElement).fontSize), cut };
        }),
      );
    },
    [wanted, scrolls] as const,
  );
}

/** Once the fonts have come, and the page has been fitted to them. */
export function settled(page: Page) {
  return page.evaluate(async () => {
    await document.fonts.ready;
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  });
}
