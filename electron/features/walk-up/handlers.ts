import type { walkUpCalls } from '../../api/walk-up-calls.ts';
import { leave } from '../../core/walk-up/night.ts';
import type { Handlers } from '../common/handlers.ts';
import { lazy, type Lazy } from '../common/lazy.ts';
import type { Names } from './names.ts';
import { loadNight } from './stored-night.ts';
import type { WalkUp, WalkUpNeeds } from './walk-up.ts';

export interface WalkUpParts {
  readonly walkUp: WalkUp;
  readonly names: Names;
}

export function walkUpHandlers({ open }: Lazy<WalkUpParts>): Handlers<typeof walkUpCalls> {
  const using =
    <Input extends unknown[], Reply>(work: (parts: WalkUpParts, ...input: Input) => Reply) =>
    async (...input: Input): Promise<Awaited<Reply>> =>
      await work(await open(), ...input);

  return {
    'walkUp.start': using(({ walkUp }, request) => walkUp.start(request)),
    'walkUp.stop': using(({ walkUp }) => walkUp.stop()),
    'walkUp.settings': using(({ walkUp }) => walkUp.settings),
    'walkUp.change': using(({ walkUp }, change) => walkUp.changeSettings(change)),
    'walkUp.add': using(({ names }, { name }) => names.add(name)),
    'walkUp.claim': using(({ names }, { game, name }) => names.claim(game, names.typed(name))),
    'walkUp.remove': using(({ walkUp }, { player }) =>
      walkUp.change((night) => leave(night, player)),
    ),
    'walkUp.newCode': using(({ walkUp }) => walkUp.newCode()),

    'queue.enter': using(async ({ names }, { name, game }, { address }) => ({
      token: await names.enter(name, game, address),
    })),
    'queue.me': using(({ names }, _, { pass }) => names.ofPass(pass.member)),
    'queue.join': using(({ names }, _, { pass }) => names.join(names.ofPass(pass.member))),
    'queue.leave': using(({ walkUp, names }, _, { pass }) =>
      walkUp.change((night) => leave(night, names.ofPass(pass.member).id)),
    ),
    'queue.claim': using(({ names }, { game }, { pass }) =>
      names.claim(game, names.ofPass(pass.member)),
    ),
  };
}

export function lazyWalkUp(needs: WalkUpNeeds): Lazy<WalkUpParts> {
  return lazy(async () => {
    const [{ WalkUp }, { Names }] = await Promise.all([
      import('./walk-up.ts'),
      import('./names.ts'),
    ]);
    const walkUp = new WalkUp(needs);
    return { walkUp, names: new Names(walkUp, needs) };
  });
}

/** Returns what to call whenever the data has been opened. Only the first time can turn walk-up on. */
export function walkUpResumer(
  { open, opened }: Lazy<WalkUpParts>,
  { storage, lock }: WalkUpNeeds,
): () => Promise<void> {
  let hasRead = false;
  return async () => {
    if (!storage.isOpen) return;
    const wasOn = (await loadNight(storage))?.on;
    const parts = await (wasOn ? open() : opened());
    await (hasRead || parts?.walkUp.isOn ? parts?.walkUp.followNewData() : parts?.walkUp.resume());
    hasRead = true;
    if (!parts?.walkUp.isOn) await lock.arm(false);
  };
}
