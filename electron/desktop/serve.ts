// The packaged app cannot run as Node, so it runs `shutbox serve` before Chromium has started.
import { app } from 'electron';
import { reportFailure } from '../cli/failure.ts';
import { serveCommand } from '../cli/serve.ts';

/** Electron waits for this, and so never looks for a display. */
export async function serveInstead(args: readonly string[]): Promise<void> {
  try {
    await serveCommand()
      .name('shutbox serve')
      .configureOutput({ outputError: () => undefined })
      .exitOverride()
      .parseAsync(args, { from: 'user' });
    app.exit(0);
  } catch (error) {
    app.exit(reportFailure(error));
  }
}
