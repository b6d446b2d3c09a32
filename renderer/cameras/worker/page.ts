// The worker's end of its talk with the page.
import type { Order, Report } from './messages.ts';

export function report(message: Report, transfer: Transferable[] = []): void {
  self.postMessage(message, { transfer });
}

export function onOrder(obey: (order: Order) => void): void {
  self.addEventListener('message', ({ data }: MessageEvent<Order>) => obey(data));
}
