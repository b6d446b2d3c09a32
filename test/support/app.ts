// Playwright fixtures: the real app in real Electron, with boxes on ptys.
import AxeBuilder from '@axe-core/playwright';
import {
  _electron,
  test as base,
  expect,
  type ElectronApplication,
  type Locator,
  type Page,
} from '@playwright/test';
import { root, sandboxSwitches } from '../../scripts/runtime.mjs';
import type { BoxIdentity } from '../../firmware-protocol/simulated-box.ts';
import { inOwnTurn } from './own-turn.ts';
import { PtyBox } from './pty-box.ts';
import { scratchFolder } from './scratch.ts';

export { expect };

/** The tests run on Electron as Node, so the same executable opens the window. */
export async function launchElectron(args: string[], env: Record<string, string> = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => name !== 'ELECTRON_RUN_AS_NODE');
  const electron = await _electron.launch({
    executablePath: process.execPath,
    args: [...args, ...sandboxSwitches],
    env: { ...Object.fromEntries(inherited), ...env } as Record<string, string>,
    timeout: 60_000,
  });
  return inOwnTurn(electron);
}

function mouseOnly() {
  // Vue keeps an element's listeners under a symbol.
  const isClickable = (element) =>
    Object.getOwnPropertySymbols(element).some(
      (key) => key.description === '_vei' && element[key]?.onClick,
    );
  const REACHABLE =
    'a[href], button, input, select, textarea, [tabindex]:not(main), [role="option"]';
  return [...document.querySelectorAll('#app *')]
    .filter(
      (element) =>
        isClickable(element) && !element.closest(REACHABLE) && !element.querySelector(REACHABLE),
    )
    .map((element) => `mouse only: ${element.outerHTML.slice(0, 120)}`);
}

/** A page of ours, in a window or on a phone. */
export class Screen {
  page: Page;
  /** Whatever the page threw or logged as an error. A test with any fails. */
  errors: string[] = [];

  constructor(page: Page) {
    this.page = page;
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  /** The one large sentence. */
  says(text: string | RegExp) {
    return expect(this.page.getByRole('heading', { level: 1 })).toHaveText(text);
  }

  warns(text: string | RegExp) {
    return expect(this.page.getByRole('alert').getByRole('heading')).toHaveText(text);
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name });
  }

  tile(number: number | string) {
    return this.page.getByLabel(new RegExp(`^Tile ${number}, `));
  }

  async keys(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Types digits faster than anything can be saved or drawn. */
  typeAtOnce(digits: string) {
    return this.page.evaluate((keys) => {
      for (const key of keys)
        document.body.dispatchEvent(
          new KeyboardEvent('keydown', { key, code: `Digit${key}`, bubbles: true }),
        );
    }, digits);
  }

  /** Reaches a control with the Tab key alone. */
  async tabTo(control: Locator) {
    await control.waitFor();
    for (let presses = 0; presses < 80; presses++) {
      if (await control.evaluate((element) => element === document.activeElement)) return;
      await this.keys('Tab');
    }
    throw new Error(`Tab never reaches ${control}`);
  }

  async scorer(item: string | RegExp) {
    await this.button('Scorer').click();
    await this.page.getByRole('menuitem', { name: item }).click();
  }

  /** Makes a request as the page would, to set a scene quickly. */
  async call(name: string, input?: unknown) {
    const outcome = await this.page.evaluate(([n, i]) => window.shutbox.call(n, i), [name, input]);
    if (!outcome.ok) throw new Error(outcome.message);
    return outcome.reply;
  }

  /** Axe's rules, and one that it lacks: whatever can be clicked can be reached by keyboard. */
  async passesAxe() {
    // Electron cannot open the blank page that axe's default mode finishes in.
    const { violations } = await new AxeBuilder({ page: this.page }).setLegacyMode().analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect([...found, ...(await this.page.evaluate(mouseOnly))]).toEqual([]);
  }
}

export class App extends Screen {
  electron: ElectronApplication;

  constructor(electron: ElectronApplication, page: Page) {
    super(page);
    this.electron = electron;
  }

  /** The page's `BrowserWindow`. */
  async window() {
    return inOwnTurn(await this.electron.browserWindow(this.page));
  }

  async resize(width: number, height: number) {
    const window = await this.window();
    await window.evaluate((w, size) => w.setContentSize(...size), [width, height]);
    await this.page.waitForFunction(
      ([w, h]) => innerWidth === w && innerHeight === h,
      [width, height],
    );
  }

  /** A power cut. */
  async kill() {
    const child = this.electron.process();
    const exited = new Promise((resolve) => child.once('exit', resolve));
    child.kill('SIGKILL');
    await exited;
  }
}

interface Fixtures {
  scratch: ReturnType<typeof scratchFolder>;
  /** Opens the app on this test's data folder. */
  launch: (args?: string[], env?: Record<string, string>) => Promise<App>;
  plugIn: (identity?: Partial<BoxIdentity>) => Promise<PtyBox>;
}

export const test = base.extend<Fixtures>({
  async scratch({}, use) {
    const scratch = scratchFolder();
    await use(scratch);
    scratch.remove();
  },

  async launch({ scratch }, use) {
    const apps: App[] = [];
    await use(async (args = [], env = {}) => {
      const electron = await launchElectron(
        [root, '--data-dir', scratch.file('data'), ...args],
        env,
      );
      const app = new App(electron, await electron.firstWindow());
      apps.push(app);
      await app.page.locator('main').waitFor();
      return app;
    });
    for (const app of apps) await app.electron.close();
    expect(apps.flatMap(({ errors }) => errors)).toEqual([]);
  },

  async plugIn({ scratch }, use) {
    const boxes: PtyBox[] = [];
    await use((identity) => {
      const box = new PtyBox(scratch.file(`tty${boxes.length}`), identity);
      boxes.push(box);
      return box.plug();
    });
    await Promise.all(boxes.map((box) => box.stop()));
  },
});
