import type { invitationCalls } from '../../api/invitation-calls.ts';
import { rollDice, type Random } from '../../core/game/dice.ts';
import { Refusal } from '../../core/game/refusal.ts';
import { presetOrUnnamed } from '../../core/game/rules-title.ts';
import { PRESETS } from '../../core/game/rules.ts';
import { tilesOf } from '../../core/game/tiles.ts';
import type { Handlers } from '../common/handlers.ts';
import type { Caller } from '../common/topics.ts';
import type { Players } from '../players/players.ts';
import type { SavedRules } from '../rules/saved-rules.ts';
import { backToLobby, playTurn, rematch, skip, start } from './games.ts';
import type { Invitation } from './invitation.ts';
import type { Invitations } from './invitations.ts';
import { join, newLink, remove, seatPass, setRules, setStandIn, settleClaim } from './lobby.ts';
import { movedUp, withComputer, withPerson } from './members.ts';
import { presetViews } from './views.ts';

export interface RequestNeeds {
  readonly players: Players;
  readonly savedRules: SavedRules;
  readonly random: Random;
}

export function requestHandlers(
  invitations: Invitations,
  { players, savedRules, random }: RequestNeeds,
): Handlers<typeof invitationCalls> {
  const of = ({ pass }: Caller): Promise<Invitation> => invitations.get(pass?.subject);

  return {
    'invitation.presets': presetViews,
    'invitation.create': ({ name, preset }, { address }) =>
      invitations.createWithHost(name, presetOrUnnamed(PRESETS[preset]), address),
    'invitation.join': async ({ name }, caller) => join(await of(caller), name),
    'invitation.time': () => Date.now(),

    'invitation.roll': async ({ position, count }, caller) =>
      playTurn(await of(caller), caller.pass.member, position, () => ({
        type: 'roll',
        dice: rollDice(count, random),
      })),
    'invitation.move': async ({ position, tiles }, caller) =>
      playTurn(await of(caller), caller.pass.member, position, () => ({
        type: 'move',
        tiles: tilesOf(tiles),
      })),
    'invitation.takeSeatBack': async (_, caller) =>
      setStandIn(await of(caller), caller.pass.member, false),
    'invitation.leave': async (_, caller) =>
      remove(await of(caller), caller.pass.member, 'You have left the game.'),
    'invitation.rematch': async ({ position }, caller) =>
      rematch(await of(caller), position, caller.role === 'guest' ? caller.pass.member : undefined),

    'invitation.addComputer': async ({ level }, caller) =>
      (await of(caller)).change((record) => withComputer(record, level)),
    'invitation.moveUp': async ({ member }, caller) =>
      (await of(caller)).change((record) => movedUp(record, member)),
    'invitation.remove': async ({ member }, caller) =>
      remove(await of(caller), member, 'The host has removed you from the game.'),
    'invitation.seatPass': async ({ member }, caller) => seatPass(await of(caller), member),
    'invitation.skip': async ({ position }, caller) => skip(await of(caller), position),
    'invitation.standIn': async ({ member, computer }, caller) =>
      setStandIn(await of(caller), member, computer),
    'invitation.setClock': async ({ seconds }, caller) =>
      (await of(caller)).change((record) => ({ ...record, clockSeconds: seconds })),
    'invitation.newLink': async (_, caller) => newLink(await of(caller)),
    'invitation.backToLobby': async ({ position }, caller) =>
      backToLobby(await of(caller), position),
    'invitation.close': async (_, caller) =>
      invitations.end(await of(caller), 'The host has closed the game.'),
    'invitation.setPreset': async ({ preset }, caller) =>
      setRules(await of(caller), presetOrUnnamed(PRESETS[preset])),
    'invitation.start': async (_, caller) => start(await of(caller)),

    'invitation.resume': () => invitations.wake(),
    'invitation.open': ({ rules, rulesId }) =>
      invitations.openAtHome(savedRules.choose(rules, rulesId)),
    'invitation.setRules': async ({ rules, rulesId }, caller) =>
      setRules(await of(caller), savedRules.choose(rules, rulesId)),
    'invitation.addPerson': async (person, caller) =>
      (await of(caller)).change((record) => {
        const player = players.identify(person);
        if (record.members.some((one) => one.player && players.find(one.player)?.id === player.id))
          throw new Refusal(`${player.name} has a seat already.`);
        return withPerson(record, player);
      }),
    'invitation.settleClaim': async ({ member, player }, caller) =>
      settleClaim(await of(caller), member, player),
    'invitation.startAtHome': async (taking, caller) => start(await of(caller), taking),
  };
}
