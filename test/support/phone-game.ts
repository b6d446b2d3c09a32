// Playing a game by tapping and reading the screens, and scoring it again with a pencil.
import type { Screen } from './app.ts';
import { pencilGame, pencilMoves, sum, upTo } from './pencil-game.ts';
import { expect, type Phone } from './phones.ts';

/** A seat at the game: a phone's, or the window's. */
export interface Seat {
  name: string;
  screen: Screen;
  /** Makes sure that dice have been thrown, which on a phone a move may have seen to. */
  roll(isFirst: boolean): Promise<void>;
  shut(tiles: number[]): Promise<void>;
}

export const heading = ({ page }: Screen) => page.getByRole('heading', { level: 1 });

export async function join(phone: Phone, name: string) {
  await phone.page.getByLabel('Your name').fill(name);
  await phone.button('Join the game').tap();
  await phone.button('Menu').waitFor();
  return phoneSeat(phone, name);
}

export function phoneSeat(phone: Phone, name: string) {
  return {
    name,
    screen: phone,
    async roll(isFirst: boolean) {
      if (isFirst) {
        await phone.says('Your turn');
        // Roll lies where Start the game did, and a tap that soon is dropped as a double one.
        await phone.page.waitForTimeout(500);
      }
      if ((await heading(phone).innerText()) !== 'Your turn') return;
      await phone.button(/^Roll/).first().tap();
      await expect(heading(phone)).not.toHaveText(/^(Your turn|Rolling…)$/);
    },
    async shut(tiles: number[]) {
      for (const tile of tiles) await phone.tile(tile).tap();
      await phone.says(/^Shut .*\?$/);
      // The second of two quick taps on one spot is dropped, and nobody taps as fast as a test.
      await phone.button(/^Shut (and roll|the box)/).press('Enter');
      await expect(heading(phone)).not.toHaveText(/^(Shut .*\?|Rolling…)$/);
    },
  };
}

export async function diceOn({ page }: Screen) {
  const label = await page.getByRole('img', { name: /^Dice: / }).getAttribute('aria-label');
  return label!.match(/\d/g)!.map(Number);
}

export async function openTilesOn({ page }: Screen) {
  const tiles = page.getByLabel(/^Tile \d+, open$/);
  return tiles.evaluateAll((all) => all.map((tile) => Number(/\d+/.exec(tile.ariaLabel)[0])));
}

/** Plays a turn, and gives its steps. `midway` runs while its first roll awaits a move. */
export async function playTurn(seat: Seat, rules, midway = async () => {}) {
  const steps = [];
  for (let open = upTo(rules.tiles); open.length > 0;) {
    await seat.roll(steps.length === 0);
    const dice = await diceOn(seat.screen);
    // The first is the one with the lowest tiles, which makes for short turns.
    const [move = []] = pencilMoves(rules.move, open, dice);
    steps.push({ open, dice, move });
    if (move.length === 0) break;
    if (steps.length === 1) await midway();
    await seat.screen.says(`Make ${sum(dice)}`);
    expect([await openTilesOn(seat.screen), await diceOn(seat.screen)]).toEqual([open, dice]);
    await seat.shut(move);
    open = open.filter((tile) => !move.includes(tile));
  }
  return steps;
}

/** Who is up, by the screen of whoever played last, which is the first to know. */
export async function seatUp(seats: Seat[], { screen }: Seat) {
  const [up] = await screen.page.locator('li[aria-current] .name').allInnerTexts();
  return seats.find(({ name }) => name === up);
}

class PlayGoesOn extends Error {}

/** The pencil's game with the dice and moves of these steps, or null if it needs more. */
export function byPencil(rules, names: string[], steps) {
  function* answers() {
    let choices = yield;
    for (const { open, dice, move } of steps) {
      if (choices === 2) yield dice.length - 1;
      for (const die of dice) choices = yield die - 1;
      const moves = pencilMoves(rules.move, open, dice).map(String);
      if (moves.length > 0) choices = yield moves.indexOf(String(move));
    }
    throw new PlayGoesOn();
  }
  const asked = answers();
  asked.next();
  try {
    return pencilGame(rules, names, (choices) => asked.next(choices).value);
  } catch (error) {
    if (error instanceof PlayGoesOn) return null;
    throw error;
  }
}

/**
 * Plays a game for as long as the pencil says that it goes on, and checks the result
 * on every screen. Each turn takes the next of `mishaps`, if any is left.
 */
export async function playGame(seats: Seat[], rules, mishaps: ((seat: Seat) => Promise<void>)[]) {
  const names = seats.map(({ name }) => name);
  const turns = [];
  let pencil;
  for (let [seat] = seats; ;) {
    const steps = await playTurn(seat, rules, async () => mishaps.shift()?.(seat));
    turns.push({ player: seat.name, steps });
    pencil = byPencil(
      rules,
      names,
      turns.flatMap((turn) => turn.steps),
    );
    if (pencil) break;
    seat = await seatUp(seats, seat);
  }
  expect(pencil.turns).toMatchObject(turns);

  const { winners, totals } = pencil.result;
  for (const { screen } of seats) {
    const rows = screen.page.getByRole('region', { name: 'Final scores' }).locator('tbody tr');
    await expect(rows).toHaveCount(seats.length);
    // A phone has the rounds on a line under the name.
    const shown = await rows.evaluateAll((all) =>
      all.map((row) => [...row.cells].map((cell) => cell.innerText.trim().split('\n')[0])),
    );
    const first = shown.filter(([place]) => place === '1').map(([, name]) => name);
    expect(first.toSorted()).toEqual(winners.toSorted());
    expect(Object.fromEntries(shown.map((row) => [row[1], row.at(-1)]))).toEqual(
      Object.fromEntries(names.map((name) => [name, String(totals[name] ?? '–')])),
    );
  }
}

/** The mishaps that befall the phone whose turn it is. */
export async function reload({ screen }: Seat) {
  await screen.page.reload();
}

export async function dropConnection({ screen }: Seat) {
  await screen.loseNetwork();
  await isCutOff(screen);
  await screen.regainNetwork();
  await isBack(screen);
}

const banner = ({ page }: Phone) => page.getByRole('alert').filter({ hasText: 'Reconnecting' });

export const isCutOff = (phone: Phone) => expect(banner(phone)).toBeVisible();
export const isBack = (phone: Phone) => expect(banner(phone)).toBeHidden();
