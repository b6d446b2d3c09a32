import type { Command } from '../../../electron/api/tournament-calls.ts';
import type { ChoiceQuestion } from '../../components/choose.ts';

export type Entries = Extract<Command, { type: 'enter' }>['entrants'];

const NAMES_SHOWN = 12;

/** What to do about the names among these entries that are entered already. */
export function questionAboutRepeats(
  repeated: readonly string[],
  entries: Entries,
): ChoiceQuestion<'add' | 'skip'> {
  const names = [...new Set(repeated)];
  const [only = ''] = names;
  const one = names.length === 1;
  const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '';
  return {
    title: titleFor(names, entries),
    text: one
      ? `Is this the same ${only}, or somebody else with that name?`
      : `${names.slice(0, NAMES_SHOWN).join(', ')}${more}. Are they the same people, or others with those names?`,
    choices: [
      {
        value: 'skip',
        label: one ? 'The same person' : 'The same people',
        detail:
          entries.length > 1 ? 'Leave out the repeats, and add the rest.' : 'Nobody is added.',
      },
      {
        value: 'add',
        label: one ? 'Another person' : 'Other people',
        detail: 'Add them too. They keep their own records, and a number tells them apart.',
      },
    ],
  };
}

function titleFor(names: readonly string[], [entry, ...others]: Entries): string {
  const who = names.length === 1 ? names.join() : `${names.length} names`;
  if (others.length > 0) return `${who} would be entered twice`;
  if (!entry?.partner?.trim()) return `${who} is entered already`;
  return `The pair ${entry.name} & ${entry.partner} would enter ${names.join(' and ')} twice`;
}
