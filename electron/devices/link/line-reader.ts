import { ReadlineParser } from '@serialport/parser-readline';
import { FRAME_AND_CR } from '../../../firmware-protocol/line.ts';

const LINE_FEED = 0x0a;

/** Returns a function that takes bytes as they come and calls `onLine` with each whole line. */
export function lineReader(onLine: (line: string) => void): (bytes: Buffer) => void {
  const parser = new ReadlineParser({ encoding: 'latin1' });
  parser.on('data', onLine);

  // The parser would hoard a line that never ends. A frame can only be the end of its line, so the
  // unfinished part waits here, cut to that length.
  let unfinished: Buffer = Buffer.alloc(0);
  return (bytes) => {
    const all = unfinished.length > 0 ? Buffer.concat([unfinished, bytes]) : bytes;
    const end = all.lastIndexOf(LINE_FEED) + 1;
    unfinished = all.subarray(Math.max(end, all.length - FRAME_AND_CR));
    if (end > 0) parser.write(all.subarray(0, end));
  };
}
