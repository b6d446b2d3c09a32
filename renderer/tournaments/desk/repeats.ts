import { choose } from '../../components/choose.ts';

const NAMES_SHOWN = 12;

/** What to do about names that are entered already, among `count` entries. Undefined cancels. */
export function askAboutRepeats(
  repeated: readonly string[],
  count: number,
): Promise<'add' | 'skip' | undefined> {
  const names = [...new Set(repeated)];
  const [only = ''] = names;
  const one = names.length === 1;
  const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '';
  return choose({
    title:
      count > 1
        ? `${one ? only : `${names.length} names`} would be entered twice`
        : `${names.join(' and ')} ${one ? 'is' : 'are'} entered already`,
    text: one
      ? `Is this the same ${only}, or somebody else with that name?`
      : `${names.slice(0, NAMES_SHOWN).join(', ')}${more}. Are they the same people, or others with those names?`,
    choices: [
      {
        value: 'skip',
        label: one ? 'The same person' : 'The same people',
        detail: count > 1 ? 'Leave out the repeats, and add the rest.' : 'Nobody is added.',
      },
      {
        value: 'add',
        label: one ? 'Another person' : 'Other people',
        detail: 'Add them too. They keep their own records, and a number tells them apart.',
      },
    ],
  });
}
