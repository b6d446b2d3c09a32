import type { Namesake, PlayerName } from '../../../electron/api/player-calls.ts';
import { call, UserFacingError } from '../../app/bridge.ts';
import { choose } from '../../components/choose.ts';
import { playedWords } from '../words.ts';

const SHARED = { game: 'have met in a game', tournament: 'share a tournament' };

/** Asks what to do if the name is taken. Returns their id, which after a merge is the other's. */
export async function renamePlayer({ id, name: old }: PlayerName, name: string): Promise<number> {
  const namesakes = await call('players.rename', { player: id, name });
  if (namesakes.length === 0) return id;
  const reasons = namesakes.flatMap(({ name: other, shared }) =>
    shared ? `${old} and ${other} ${SHARED[shared]}, so they cannot be merged.` : [],
  );
  const mergeable = namesakes.filter(({ shared }) => !shared);
  const answer = await choose<Namesake | 'apart'>({
    title:
      mergeable.length > 0 ? `Is this the same ${name.trim()}?` : `Is this another ${name.trim()}?`,
    text: ['Somebody in Records has that name already.', ...reasons].join(' '),
    noDefault: mergeable.length > 0,
    choices: [
      ...mergeable.map((other) => ({
        value: other,
        label: `The same person as ${other.name}`,
        detail: `${playedWords(other)}. Merge their games into one record. This cannot be undone.`,
      })),
      {
        value: 'apart',
        label: 'Another person with that name',
        detail: `${old} is renamed, and each keeps their own games. A number tells them apart.`,
      },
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
