import { app, BrowserWindow, dialog, type SaveDialogOptions } from 'electron';
import { existsSync } from 'node:fs';
import { extname, join } from 'node:path';
import type { Shell } from '../features/common/shell.ts';
import { writeToLog } from './log-file.ts';
import { printScreen } from './print.ts';
import { showOnTv } from './tv-window.ts';

export function desktopShell(dataDir: string): Shell {
  return {
    async chooseFileToSave(suggestedName, kind) {
      const options: SaveDialogOptions = {
        defaultPath: join(app.getPath('documents'), suggestedName),
        filters: [kind],
        // Linux replaces a file without asking, unless it is told to ask.
        properties: ['showOverwriteConfirmation', 'createDirectory'],
      };
      const parent = BrowserWindow.getFocusedWindow();
      const chosen = await (parent
        ? dialog.showSaveDialog(parent, options)
        : dialog.showSaveDialog(options));
      return chosen.canceled ? null : withExtension(chosen.filePath, kind.extensions);
    },

    async chooseFileToOpen(kind) {
      const options = { filters: [kind, { name: 'All files', extensions: ['*'] }] };
      const parent = BrowserWindow.getFocusedWindow();
      const chosen = await (parent
        ? dialog.showOpenDialog(parent, options)
        : dialog.showOpenDialog(options));
      return chosen.filePaths[0] ?? null;
    },

    toggleFullScreen() {
      const window = BrowserWindow.getFocusedWindow();
      window?.setFullScreen(!window.isFullScreen());
    },

    showOnTv,
    print: printScreen,
    phonePage: join(import.meta.dirname, '..', 'phone'),
    logError: (error) => writeToLog(dataDir, error),
  };
}

/** Linux adds none, and would then hide the file from the dialog that opens it. */
function withExtension(path: string, [extension]: readonly string[]): string {
  const whole = `${path}.${extension ?? ''}`;
  // Nobody has agreed to replace a file of the longer name.
  return extname(path) || !extension || existsSync(whole) ? path : whole;
}
