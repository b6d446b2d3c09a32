import type { BoxSettings } from '../../../firmware-protocol/box-settings.ts';
import {
  gatherSettings,
  parseSetUpReply,
  type SetUpReply,
  type Switches,
} from '../../../firmware-protocol/set-up-replies.ts';
import {
  makeGetLine,
  makeWatchLine,
  WATCH_MS,
} from '../../../firmware-protocol/set-up-requests.ts';
import type { Monitor } from './monitor.ts';

/** The raw inputs and the settings of a table's box, from now until `stop`. */
export class RawFeed {
  /** Each is null until the box that is answering now has told it. */
  switches: Switches | null = null;
  levels: readonly number[] | null = null;
  settings: BoxSettings | null = null;

  readonly #monitor: Monitor;
  readonly #onReply: (reply: SetUpReply) => void;
  readonly #asking = setInterval(() => this.#ask(), WATCH_MS / 4);
  #pockets: SetUpReply[] = [];

  constructor(monitor: Monitor, onReply: (reply: SetUpReply) => void) {
    this.#monitor = monitor;
    this.#onReply = onReply;
    monitor.on('line', this.#take).on('news', this.#startOver);
    this.#ask();
  }

  /** The box stops streaming by itself, unless another feed is still asking. */
  stop(): void {
    clearInterval(this.#asking);
    this.#monitor.off('line', this.#take).off('news', this.#startOver);
  }

  readonly #startOver = (): void => {
    this.switches = this.levels = this.settings = null;
    this.#ask();
  };

  readonly #take = (line: string): void => {
    const reply = parseSetUpReply(line);
    if (!reply) return;
    if (reply.type === 'SWITCHES') this.switches = reply;
    if (reply.type === 'LEVELS') this.levels = reply.levels;
    if (reply.type === 'POCKET') this.#pockets = [...this.#pockets.slice(-1), reply];
    if (reply.type === 'SETTINGS') this.settings = gatherSettings([...this.#pockets, reply]);
    this.#onReply(reply);
  };

  #ask(): void {
    const { link } = this.#monitor.table.box;
    const hello = link?.hello;
    if (!hello?.setUp) return;
    link?.send(makeWatchLine(true));
    if (!this.settings) link?.send(makeGetLine());
  }
}
