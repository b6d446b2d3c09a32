// Phones that hold real passes, and send whatever comes into their heads.
import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import * as z from 'zod';
import { calls } from '../../electron/api/contract.ts';
import { LIMITS } from '../../electron/api/network-limits.ts';
import { FOR_PASSES } from '../../electron/api/topics.ts';
import { mayCall } from '../support/who-may.ts';
import { fromSchema } from './from-schema.ts';
import { mutate, pick } from './mutate.ts';

const PHONES = 10;
/** These end a game or a seat, and would soon leave nothing to play with. */
const SELDOM = /\.(close|leave|remove|backToLobby|newLink|forget|pick)$/;

const PLAYS = /\.(roll|move|score|confirm)$/;
/** What the views call the value for a key of a request. */
const SHOWN_AS = { tiles: 'moves', member: 'id' };
/** What may follow a topic that a pass opens by its beginning. */
const ENDINGS = [
  'heading',
  'table:0',
  'outlook:1',
  'outlook:99',
  'page:matches:0',
  'page:places:-1',
];

const SCHEMAS = Object.fromEntries(
  Object.entries(calls).map(([name, { schema }]) => [
    name,
    z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }),
  ]),
);

/** Every value under this key, anywhere in the tree. */
function valuesOf(tree, key) {
  if (typeof tree !== 'object' || tree === null) return [];
  return Object.entries(tree).flatMap(([name, value]) => [
    ...(name === key ? [value] : []),
    ...valuesOf(value, key),
  ]);
}

/** Those that somebody has entered, or else new ones. */
function scoresIn(views, random) {
  const [entered] = valuesOf(views, 'scores');
  const [throwers = []] = valuesOf(views, 'throwers');
  return entered ?? throwers.map(({ entrant }) => ({ entrant, score: random(50) }));
}

export class SocketFuzz {
  /** How often each request has been carried out. */
  accepted = {};
  #phones = [];
  #opened;
  #random;
  #tokens: string[];
  #secrets: string[];
  #closed: string[];

  /** No phone may ever be sent one of `secrets`, though they ask for `closedTopics`. */
  constructor(opened, random, tokens, secrets, closedTopics = []) {
    this.#closed = [...closedTopics, 'tables', 'storage', 'table:home', ''];
    const { burst } = LIMITS;
    onTestFinished(() => void Object.assign(LIMITS, { burst }));
    Object.assign(LIMITS, { burst: Infinity });
    [this.#opened, this.#random, this.#tokens, this.#secrets] = [opened, random, tokens, secrets];
  }

  async step() {
    const random = this.#random;
    const seat = random(PHONES);
    if (this.#phones[seat]?.socket.readyState !== WebSocket.OPEN) await this.#arrive(seat);
    const phone = this.#phones[seat];
    const [name, input] = this.#request(phone);
    const frame = Buffer.from(JSON.stringify({ id: -1, name, input }));
    const kind = random(40);
    if (kind < 3) phone.socket.send(mutate(random, frame), { binary: random(8) === 0 });
    else if (kind < 4) await this.#sendRawBytes(frame);
    else if (kind < 5) phone.socket.send(frame, { binary: false }, () => phone.close());
    else if (kind < 9 || !phone.identity.pass) await this.#changePass(phone, [name, input]);
    else {
      const taps = Array.from({ length: 1 + random(2) }, () => this.#ask(phone, name, input));
      await Promise.all(taps);
    }
    // Whatever was sent, the connection still answers or has been closed.
    await phone.dispatch('topics.subscribe', { topics: [] });
    expect(this.#opened.faults, `${name} ${JSON.stringify(input)}`).toEqual([]);
  }

  async #arrive(seat) {
    const phone = (this.#phones[seat] = await this.#opened.phone());
    phone.socket.on('message', (data) => {
      const leaks = [...this.#secrets, 'went wrong'].filter((secret) => data.includes(secret));
      if (leaks.length > 0) this.#opened.faults.push(`A phone was sent ${data}`);
    });
  }

  /** A request may be on its way while the pass changes. */
  async #changePass(phone, [name, input]) {
    const { passes } = this.#opened.app;
    const live = this.#tokens.filter((token) => passes.find(token)).slice(-12);
    const token = pick(this.#random, this.#random(8) ? [...live, null] : this.#tokens);
    await Promise.all([this.#ask(phone, name, input), phone.hello(token)]);
    const { role, pass } = phone.identity;
    const topics = (pass ? FOR_PASSES[role](pass) : []).map((topic) => {
      const ending = Buffer.from(topic.endsWith(':') ? pick(this.#random, ENDINGS) : '');
      return topic + (ending.length && this.#random(2) ? mutate(this.#random, ending) : ending);
    });
    await phone.dispatch('topics.subscribe', { topics });
  }

  async #ask(phone, name, input) {
    const { ok, reply } = await phone.dispatch(name, input);
    if (ok) this.accepted[name] = (this.accepted[name] ?? 0) + 1;
    for (const token of [reply, reply?.token, ...valuesOf(phone.views, 'link')]) {
      if (this.#opened.app.passes.find(token) && !this.#tokens.includes(token))
        this.#tokens.push(token);
    }
  }

  /** Mostly one that the role may make, with values from what the phone has been shown. */
  #request({ identity, views }) {
    const random = this.#random;
    const all = Object.keys(calls);
    const allowed = all.filter((name) => mayCall(identity.role, name));
    const usual = allowed.filter((name) => !SELDOM.test(name));
    const plays = allowed.filter((name) => PLAYS.test(name));
    const choices = [all, allowed, usual, usual, usual, plays, plays, plays];
    const name = pick(
      random,
      pick(
        random,
        choices.filter((names) => names.length > 0),
      ),
    );
    const known = (key, schema) => {
      if (key === 'topics') return [pick(random, this.#closed)].slice(random(2));
      if (key === 'known') return pick(random, this.#tokens);
      if (key === 'scores' && schema.type === 'array' && random(3)) return scoresIn(views, random);
      const seen = [key, SHOWN_AS[key]]
        .flatMap((shown) =>
          valuesOf(views, shown).flatMap((value) => (shown === 'moves' ? value : [value])),
        )
        .filter((value) => z.fromJSONSchema(schema).safeParse(value).success);
      return seen.length > 0 && random(6) ? pick(random, seen) : undefined;
    };
    return [name, fromSchema(SCHEMAS[name], random, known)];
  }

  /** Below the library: an upgrade and a frame, either of which may be damaged. */
  async #sendRawBytes(payload) {
    const { host, hostname, port, origin } = new URL(await this.#opened.listen());
    const upgrade = Buffer.from(
      `GET /socket HTTP/1.1\r\nHost: ${host}\r\nOrigin: ${origin}\r\nX-Forwarded-For: ::1\r\n` +
        'Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n' +
        `Sec-WebSocket-Key: ${'A'.repeat(22)}==\r\n\r\n`,
    );
    const text = payload.subarray(0, 125);
    const frame = Buffer.concat([Buffer.from([0x81, 0x80 | text.length, 0, 0, 0, 0]), text]);
    const spoil = (bytes) => (this.#random(2) ? mutate(this.#random, bytes) : bytes);
    const socket = connect(Number(port), hostname).resume();
    socket.end(Buffer.concat([spoil(upgrade), spoil(frame)]));
    await once(socket, 'close').catch(() => {});
  }
}
