import { join } from 'node:path';

let latestLine: Promise<void> = Promise.resolve();

/** The logger is loaded by the first fault, since most nights have none. */
export function writeToLog(dataDir: string, error: unknown): void {
  latestLine = import('electron-log/node').then(({ default: log }) => {
    log.transports.file.resolvePathFn = () => join(dataDir, 'shutbox.log');
    log.error(error);
  });
}

/** Resolves when every fault so far is in the file. */
export function logWritten(): Promise<void> {
  return latestLine;
}
