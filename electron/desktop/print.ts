import { app } from 'electron';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../core/game/refusal.ts';
import { openWindow } from './windows.ts';

const PATIENCE_MS = 60_000;
const LETTER_COUNTRIES = ['US', 'CA', 'MX'];
const IS_READY = `document.querySelector('[data-ready]') !== null`;

export async function printScreen(route: string, landscape: boolean): Promise<Uint8Array> {
  const window = openWindow(route, 'display', { show: false, backgroundColor: 'white' });
  try {
    const deadline = Date.now() + PATIENCE_MS;
    while (!(await window.webContents.executeJavaScript(IS_READY))) {
      if (Date.now() > deadline) throw new Refusal('The pages could not be laid out. Try again.');
      await sleep(25);
    }
    return await window.webContents.printToPDF({
      landscape,
      pageSize: LETTER_COUNTRIES.includes(app.getLocaleCountryCode()) ? 'Letter' : 'A4',
      // Without it Chromium also darkens light text, and drops lines that are drawn as backgrounds.
      printBackground: true,
    });
  } finally {
    window.destroy();
  }
}
