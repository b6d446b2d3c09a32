import type { PlayerListing, PlayerName } from '../../../electron/api/player-calls.ts';
import { call, UserFacingError } from '../../app/bridge.ts';
import { choose } from '../../components/choose.ts';
import { playedWords } from '../words.ts';

/** Asks what to do if the name is taken. Returns their id, which after a merge is the other's. */
export async function renamePlayer({ id, name: old }: PlayerName, name: string): Promise<number> {
  const namesakes = await call('players.rename', { player: id, name });
  if (namesakes.length === 0) return id;
  const answer = await choose<PlayerListing | 'apart'>({
    title: `Is this the same ${name.trim()}?`,
    text: 'Somebody in Records has that name already.',
    choices: [
      {
        value: 'apart',
        label: 'Another person with that name',
        detail: `Keep them apart. ${old} is renamed, and each keeps their own games.`,
      },
      ...namesakes.map((other) => ({
        value: other,
        label: `The same person as ${other.name}`,
        detail: `${playedWords(other)}. Merge their games into one record. This cannot be undone.`,
      })),
    ],
  });
  if (!answer) throw new UserFacingError(`${old} has not been renamed.`);
  if (answer === 'apart') {
    await call('players.rename', { player: id, name, keepApart: true });
    return id;
  }
  await call('players.merge', { player: id, into: answer.id });
  return answer.id;
}
