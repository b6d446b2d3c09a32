// Games on `shutbox serve`, played over sockets with no browser.
import { connectClient } from './socket-client.ts';

export class SocketGame {
  /** The host first. */
  phones = [];
  /** The token of its link. */
  link: string;
  id: string;

  /** `connect` is given a token, and resolves to a `SocketClient`. */
  static async start(connect, names = ['Ann', 'Bob', 'Cy', 'Dee'], preset = 'standard') {
    const game = new SocketGame();
    const [hostName, ...guests] = names;
    const host = await connect(null);
    await host.hello((await host.call('invitation.create', { name: hostName, preset })).token);
    game.id = host.identity.pass.subject;
    await host.subscribe(game.topic, `hosting:${game.id}`);
    game.link = host.views[`hosting:${game.id}`].link;
    game.phones.push(host);
    for (const name of guests) {
      const guest = await connect(game.link);
      await guest.hello((await guest.call('invitation.join', { name })).token);
      await guest.subscribe(game.topic);
      game.phones.push(guest);
    }
    await host.call('invitation.start');
    return game;
  }

  get topic() {
    return `invitation:${this.id}`;
  }

  get view() {
    return this.phones[0].views[this.topic];
  }

  /** The phone whose turn it is with its request, or the host with a rematch. */
  get next() {
    const { turn, position } = this.view;
    if (!turn) return { phone: this.phones[0], name: 'invitation.rematch', input: { position } };
    const phone = this.phones.find(({ identity }) => identity.pass?.member === turn.member);
    const [tiles] = turn.moves;
    return tiles
      ? { phone, name: 'invitation.move', input: { position, tiles } }
      : { phone, name: 'invitation.roll', input: { position, count: turn.diceDue[0] } };
  }

  /** Resolves to the milliseconds until each of the other phones had the new position. */
  async play(): Promise<number[]> {
    const { phone, name, input } = this.next;
    const start = performance.now();
    const arrivals = this.phones
      .filter((other) => other !== phone)
      .map(async (other) => (await newPosition(other)) - start);
    await phone.call(name, input);
    return Promise.all(arrivals);
  }

  /** Each phone comes back with its pass, as after a restart. */
  async reconnect(url, options = {}) {
    this.phones = await Promise.all(
      this.phones.map(async ({ identity }) => {
        const phone = await connectClient(url, identity.pass.token, options);
        await phone.subscribe(this.topic);
        return phone;
      }),
    );
  }
}

function newPosition(phone) {
  return new Promise<number>((resolve) => {
    phone.on('update', function onUpdate({ patch }) {
      if (!patch?.position) return;
      phone.off('update', onUpdate);
      resolve(phone.heardAt);
    });
  });
}
