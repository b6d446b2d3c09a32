import { join } from 'node:path';

let latestLine: Promise<void> = Promise.resolve();

const ignore = (): void => undefined;

/** The logger is loaded by the first fault, since most nights have none. */
export function writeToLog(dataDir: string, error: unknown): void {
  latestLine = import('electron-log/node').then(({ default: log }) => {
    // A fault is also printed. If nobody reads that any more, the failure would be a fault too, for ever.
    process.stderr.off('error', ignore).on('error', ignore);
    log.transports.file.resolvePathFn = () => join(dataDir, 'shutbox.log');
    log.error(error);
  });
}

/** Resolves when every fault so far is in the file. */
export function logWritten(): Promise<void> {
  return latestLine;
}
