import { app, BrowserWindow, dialog, type SaveDialogOptions } from 'electron';
import { existsSync } from 'node:fs';
import { access } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, extname, join } from 'node:path';
import type { Shell } from '../features/common/shell.ts';
import { writeToLog } from '../app/log-file.ts';
import { printScreen } from './print.ts';
import { csvStyleOf, localeTag } from './regional-format.ts';
import type { TvWindow } from './tv-window.ts';

export function desktopShell(dataDir: string, tv: TvWindow): Shell {
  let lastFolder: string | null = null;

  function remember(path: string | undefined): string | null {
    if (!path) return null;
    lastFolder = dirname(path);
    return path;
  }

  return {
    async chooseFileToSave(suggestedName, kind) {
      const options: SaveDialogOptions = {
        defaultPath: join(await startingFolder(lastFolder), suggestedName),
        filters: [kind],
        // Linux replaces a file without asking, unless it is told to ask.
        properties: ['showOverwriteConfirmation', 'createDirectory'],
      };
      const parent = BrowserWindow.getFocusedWindow();
      const chosen = await (parent
        ? dialog.showSaveDialog(parent, options)
        : dialog.showSaveDialog(options));
      return chosen.canceled ? null : remember(withExtension(chosen.filePath, kind.extensions));
    },

    async chooseFileToOpen(kind) {
      const options = {
        defaultPath: await startingFolder(lastFolder),
        filters: [kind, { name: 'All files', extensions: ['*'] }],
      };
      const parent = BrowserWindow.getFocusedWindow();
      const chosen = await (parent
        ? dialog.showOpenDialog(parent, options)
        : dialog.showOpenDialog(options));
      return remember(chosen.filePaths[0]);
    },

    csvStyle: () => csvStyleOf(localeTag(app.getSystemLocale())),

    toggleFullScreen() {
      const window = BrowserWindow.getFocusedWindow();
      window?.setFullScreen(!window.isFullScreen());
    },

    prepareTv: (tournament) => tv.prepare(tournament),
    showOnTv: (tournament) => tv.show(tournament),
    print: printScreen,
    phonePage: join(import.meta.dirname, '..', 'phone'),
    logError: (error) => writeToLog(dataDir, error),
  };
}

/** Where a file dialog opens. Left to itself, Electron would choose Downloads every time. */
async function startingFolder(lastFolder: string | null): Promise<string> {
  for (const find of [() => lastFolder, () => app.getPath('documents')]) {
    try {
      const folder = find();
      if (folder) return await access(folder).then(() => folder);
    } catch {
      // A stick has been pulled out, or Documents is on a share that is gone: `getPath` then throws.
    }
  }
  return homedir();
}

/** Linux adds none, and would then hide the file from the dialog that opens it. */
function withExtension(path: string, [extension]: readonly string[]): string {
  const whole = `${path}.${extension ?? ''}`;
  // Nobody has agreed to replace a file of the longer name.
  return extname(path) || !extension || existsSync(whole) ? path : whole;
}
