import type { LinkTrouble } from './link-trouble.ts';

/** An open byte stream to a box. Closing it twice, or writing to it once closed, does nothing. */
export interface Wire {
  write(line: string): void;
  close(): Promise<void>;
}

export interface WireListener {
  onBytes(bytes: Buffer): void;
  onLost(): void;
}

/** Opens a new wire, or rejects with a LinkTrouble. It is told how the last try ended. */
export type Dial = (listener: WireListener, lastTrouble?: LinkTrouble) => Promise<Wire>;
