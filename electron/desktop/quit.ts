import { app, dialog, type BrowserWindow } from 'electron';
import type { App } from '../app/app.ts';
import { logWritten } from '../app/log-file.ts';
import type { TvWindow } from './tv-window.ts';

/** Closing the main window quits, once everything is on disk or the user has agreed to lose it. */
export function quitWith(window: BrowserWindow, shutbox: App, tv: TvWindow): void {
  let quitting = false;

  async function quit(): Promise<void> {
    const trouble = await shutbox.tables.flush();
    if (trouble) {
      const { response } = await dialog.showMessageBox(window, {
        type: 'warning',
        message: 'The latest play is not saved',
        detail: trouble,
        buttons: ['Keep Shutbox open', 'Quit and lose it'],
        cancelId: 0,
      });
      quitting = response === 1;
      if (!quitting) return;
    }
    const log = (error: unknown): void => shutbox.shell.logError(error);
    // Walk-up goes on at the next start, and its TV with it.
    if (!shutbox.tables.home.unattended) await tv.forget().catch(log);
    await shutbox.close().catch(log);
    await logWritten();
    app.exit(0);
  }

  const intercept = (event: Electron.Event): void => {
    event.preventDefault();
    if (quitting) return;
    quitting = true;
    void quit();
  };
  // A stranger cannot close a locked window. The system can still shut Shutbox down.
  window.on('close', (event) => (shutbox.lock.locked ? event.preventDefault() : intercept(event)));
  app.on('before-quit', intercept);
  // Windows sends neither of those when it shuts down or logs the user out.
  window.on('query-session-end', intercept);
}
