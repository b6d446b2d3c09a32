import type { Command } from '../../../electron/api/tournament-calls.ts';
import type { ChoiceQuestion } from '../../components/choose.ts';

export type Entries = Extract<Command, { type: 'enter' }>['entrants'];

const NAMES_SHOWN = 12;

/** What to do about the names among these entries that are entered already. */
export function questionAboutRepeats(
  repeated: readonly string[],
  entries: Entries,
): ChoiceQuestion<'add' | 'skip'> {
  const isList = entries.length > 1;
  const names = [...new Set(repeated)];
  const [only = ''] = names;
  const one = names.length === 1;
  const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '';
  return {
    title:
      isList || entries[0]?.partner
        ? `${one ? only : `${names.length} names`} would be entered twice`
        : `${names.join(' and ')} ${one ? 'is' : 'are'} entered already`,
    text: one
      ? `Is this the same ${only}, or somebody else with that name?`
      : `${names.slice(0, NAMES_SHOWN).join(', ')}${more}. Are they the same people, or others with those names?`,
    choices: [
      {
        value: 'skip',
        label: one ? 'The same person' : 'The same people',
        detail: isList ? 'Leave out the repeats, and add the rest.' : 'Nobody is added.',
      },
      {
        value: 'add',
        label: one ? 'Another person' : 'Other people',
        detail: 'Add them too. They keep their own records, and a number tells them apart.',
      },
    ],
  };
}
