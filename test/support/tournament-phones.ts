// A tournament's phones: as pages in a browser, and as bare sockets.
import { connectClient } from './socket-client.ts';

/** Turns phones on from the desk, and reads the link. */
export async function linkAtDesk(app) {
  await app.button('Phones').click();
  await app.button('Turn phones on').click();
  const link = await app.page.locator('[data-link]').innerText();
  await app.keys('Escape');
  return link;
}

/** The link in each table's code, as the desk shows it. */
export async function codesAtDesk(app) {
  await app.button('Phones').click();
  await app.button('Show or print').click();
  const codes = app.page.getByRole('img', { name: /^Code for/ });
  await codes.first().waitFor();
  const links = await codes.evaluateAll((all) => all.map((code) => code.dataset.url));
  await app.keys('Escape');
  return links;
}

export const phoneTab = (phone, name) =>
  phone.page.getByRole('navigation').getByRole('button', { name }).click();

export async function findName(phone, name, as = /^That is (me|us)$/) {
  await phone.page.getByLabel('Find a name').fill(name);
  await phone.page.getByRole('list').getByRole('button', { name, exact: true }).first().click();
  await phone.button(as).click();
  await phone.button('Change').waitFor();
}

/** `scores` go by name. */
export async function sendScores(phone, scores) {
  await phone.button(/^(Enter|Send) the scores$/).waitFor();
  if (await phone.button('Enter the scores').isVisible())
    await phone.button('Enter the scores').click();
  for (const [name, score] of Object.entries(scores)) {
    await phone.page.getByRole('textbox', { name, exact: true }).fill(String(score));
  }
  await phone.button('Send the scores').click();
}

/** A socket that does what the page does. */
export class EntrantClient {
  parts = new Set<string>();

  /** `link` has the tournament's token, or a table's. */
  static async join(link, options = {}) {
    const phone = new EntrantClient();
    phone.client = await connectClient(link, undefined, options);
    await phone.#join();
    return phone;
  }

  get pass() {
    return this.client.identity.pass;
  }

  get own() {
    return this.client.views[`entrant:${this.pass.subject}:${this.pass.member}`];
  }

  get outlook() {
    return this.view(`outlook:${this.own.entrant}`);
  }

  call = (name, input?) => this.client.call(name, input);

  view = (part) => this.client.views[`watch:${this.pass.subject}:${part}`];

  watch(...parts) {
    for (const part of parts) this.parts.add(part);
    return this.client.subscribe(...parts.map((part) => `watch:${this.pass.subject}:${part}`));
  }

  async pick(entrant, follows = false) {
    await this.call('entrant.pick', { entrant, follows });
    await this.watch(`outlook:${entrant}`);
    return this;
  }

  async scan(token) {
    await this.client.hello(token);
    await this.#join();
  }

  /** After a restart of the host. */
  async reconnect(url) {
    this.client = await connectClient(url, this.token);
    await this.#subscribe();
  }

  /** `scores` are in the order of throwing. */
  score(scores, { position = this.own.scoring.position, winner = null } = {}) {
    const { throwers } = this.own.scoring;
    const list = throwers.map(({ entrant }, seat) => ({ entrant, score: scores[seat] }));
    return this.call('entrant.score', { position, scores: list, winner });
  }

  /** What a tap on Confirm would send now. */
  confirmation(index = 0) {
    const { position, claims } = this.own.scoring;
    return { position, scores: claims[index].scores, winner: claims[index].winner };
  }

  /** Once the host has answered a later request, all that it sent before has come. */
  async heard() {
    await this.client.subscribe();
    return this;
  }

  async confirm(index = 0) {
    await this.heard();
    return this.call('entrant.confirm', this.confirmation(index));
  }

  async #join() {
    this.token = await this.call('entrant.join', { known: this.token ?? '' });
    await this.client.hello(this.token);
    await this.#subscribe();
  }

  async #subscribe() {
    await this.client.subscribe(`entrant:${this.pass.subject}:${this.pass.member}`);
    await this.watch('heading', ...this.parts);
  }
}
