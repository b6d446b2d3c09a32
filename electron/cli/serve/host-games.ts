// `shutbox serve`: the same app as the window has, with only the server to reach it by.
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { App } from '../../app/app.ts';
import { logWritten, writeToLog } from '../../app/log-file.ts';
import { Refusal } from '../../core/game/refusal.ts';
import { isExpected } from '../../features/common/expected-errors.ts';
import { fairRandom } from '../../features/common/fair-random.ts';
import type { Shell } from '../../features/common/shell.ts';
import { urlHost, type Site } from '../../server/addresses.ts';
import { reportStorage, withRemedy } from '../open-data.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const LISTEN_TROUBLES: Partial<Record<string, string>> = {
  EADDRINUSE: 'Another program has that port.',
  EADDRNOTAVAIL: 'This computer does not have that address.',
  EACCES: 'That port needs more rights. Take one above 1023.',
  ENOTFOUND: 'That name is not known.',
};

/** Resolves when it has been told to stop, and everything is saved. */
export async function hostGames(dataDir: string, site: Site): Promise<void> {
  // V8 would let garbage grow to four times what is in use: 130 MB, with a thousand games.
  setFlagsFromString('--heap-growing-percent=50');
  // The listeners stay, since Ctrl+C comes twice: from the terminal and from the launcher.
  const stopped = new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) process.on(signal, resolve);
  });
  let hasStarted = false;
  // Data that cannot be opened ends the command, with one line and no stack.
  const shell = headlessShell((error) => {
    if (hasStarted || !isExpected(error)) writeToLog(dataDir, error);
  });
  const app = new App({ dataDir, random: fairRandom, shell, headless: true });
  reportStorage(app.storage);
  try {
    await app.load();
    if (app.storage.trouble) throw withRemedy(app.storage.trouble);
    hasStarted = true;
    // A fault in one game must not take the others down with it.
    process.on('uncaughtException', (error) => shell.logError(error));
    process.on('unhandledRejection', (error) => shell.logError(error));
    announce(await listen(app, site), app.topics.view('network')?.url);
    await stopped;
    await app.network.close();
    const trouble = await app.tables.flush();
    if (trouble) throw new Error(`The latest play is not saved. ${trouble}`);
  } finally {
    await app.close();
    await logWritten();
  }
}

async function listen({ network }: App, site: Site): Promise<string> {
  try {
    return await network.serve(site);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const why = LISTEN_TROUBLES[code] ?? message;
    throw new Error(`Cannot listen on ${urlHost(site.host)}:${site.port}. ${why}`, {
      cause: error,
    });
  }
}

function announce(url: string, forPlayers: string | null | undefined): void {
  console.log(`Shutbox is listening on ${url}`);
  if (forPlayers && forPlayers !== url) console.log(`Players open ${forPlayers}`);
}

function headlessShell(logError: Shell['logError']): Shell {
  const refuse = (): never => {
    throw new Refusal('That needs the window.');
  };
  return {
    chooseFileToSave: refuse,
    chooseFileToOpen: refuse,
    csvStyle: refuse,
    toggleFullScreen: refuse,
    prepareTv: refuse,
    showOnTv: refuse,
    print: refuse,
    phonePage: join(import.meta.dirname, '..', 'phone'),
    logError,
  };
}
