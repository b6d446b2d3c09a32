import type { PhoneView } from '../../../api/entrant-view.ts';
import type { TournamentNeeds } from '../needs.ts';
import type { StoredDraw } from '../stored-draw.ts';
import type { TableAssigner } from '../table-assigner.ts';
import { TournamentLinks } from './links.ts';
import { PhoneNames, wordsFor } from './names.ts';
import { PhoneRegister } from './register.ts';
import { Scoring } from './scoring.ts';
import { Watchers } from './watchers.ts';

/** One tournament's phones. Whatever changes them runs in the tournament's turn. */
export class TournamentPhones {
  readonly register: PhoneRegister;
  readonly links: TournamentLinks;
  readonly names: PhoneNames;
  readonly scoring: Scoring;

  readonly #topics: TournamentNeeds['topics'];
  readonly #id: string;
  readonly #draw: StoredDraw;
  readonly #watchers: Watchers;
  /** The members of the phones that are connected. */
  readonly #reading = new Set<string>();

  constructor(needs: TournamentNeeds, id: string, draw: StoredDraw, tables: TableAssigner) {
    this.#topics = needs.topics;
    this.#id = id;
    this.#draw = draw;
    this.#watchers = new Watchers(needs, id, draw);
    this.register = new PhoneRegister(needs, id, draw);
    this.links = new TournamentLinks(needs.passes, id, this.register);
    this.names = new PhoneNames(needs.players, draw, this.register);
    this.scoring = new Scoring(id, draw, tables, this.register);
  }

  /** A `watch:` or `entrant:` topic has got its first reader, or has lost its last. */
  demand(topic: string, wanted: boolean): void {
    const [kind, , ...rest] = topic.split(':');
    const part = rest.join(':');
    if (kind === 'watch') this.#watchers[wanted ? 'add' : 'remove'](part);
    else if (wanted) {
      this.#reading.add(part);
      this.#showPhone(part);
    } else {
      this.#reading.delete(part);
      this.#topics.withdraw(`entrant:${this.#id}:${part}`);
    }
  }

  /** Catches up with the draw and the tables. */
  async review(): Promise<void> {
    await this.scoring.review();
    await this.links.follow(this.#draw.view.tables.map(({ id }) => id));
  }

  publish(): void {
    const { register } = this;
    const links = this.links.view;
    if (links) this.#topics.publish(`phones:${this.#id}`, links);
    else this.#topics.withdraw(`phones:${this.#id}`);
    this.#topics.publish(`phone-desk:${this.#id}`, {
      signUpIsOpen: register.signUpIsOpen,
      named: register.all.filter(([, phone]) => phone.right === 'holds').length,
      games: this.scoring.claimed,
      requests: this.names.requests,
    });
    for (const member of this.#reading) this.#showPhone(member);
    this.#watchers.refresh();
  }

  stop(): void {
    this.#watchers.stop();
    for (const member of this.#reading) this.demand(`entrant:${this.#id}:${member}`, false);
    this.#topics.withdraw(`phones:${this.#id}`);
    this.#topics.withdraw(`phone-desk:${this.#id}`);
  }

  #showPhone(member: string): void {
    this.#topics.publish(`entrant:${this.#id}:${member}`, this.#viewOf(member));
  }

  #viewOf(member: string): PhoneView {
    const { register } = this;
    const phone = register.get(member);
    const entrant = register.entrantOf(phone)?.id ?? null;
    const scanned = entrant === null && register.scannedBy(phone);
    const table = this.#draw.view.tables.find(({ id }) => id === scanned);
    return {
      entrant,
      right: phone.right,
      signUpIsOpen: register.signUpIsOpen,
      signUp: phone.signUp && { name: wordsFor(phone.signUp), refused: phone.signUp.refused },
      scanned: table ? { name: table.name, players: table.match?.toThrow ?? [] } : null,
      scoring: this.scoring.viewFor(member),
    };
  }
}
