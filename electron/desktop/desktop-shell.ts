import { app, BrowserWindow, dialog, type SaveDialogOptions } from 'electron';
import { join } from 'node:path';
import type { Shell } from '../venue/shell.ts';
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
      return chosen.canceled ? null : chosen.filePath;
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
