import { hash } from 'node:crypto';

/** A version 8 UUID that is always the same for this text. */
export function gameIdFrom(text: string): string {
  return hash('sha256', text).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
}
