// What stays at the foot of the TV, whichever page is on show.
import type { DrawView, MatchView } from '../../../electron/api/tournament-view.ts';
import { whoPlays } from '../words.ts';

export interface FootLine {
  readonly heading: string;
  readonly items: readonly string[];
}

/** About what one line holds. A list that is cut to it leaves the draw its room. */
const LETTERS = 64;

export function footLines(draw: DrawView): FootLine[] {
  const disqualified = draw.entrants.flatMap(({ status, label }) =>
    status === 'disqualified' ? label : [],
  );
  const lines = [
    {
      heading: draw.paused ? 'After the break' : 'Up next',
      items: firstFew(draw.upNext.map(nextWords)),
    },
    waitingInFinal(draw),
    // Standings say it in the entrant's own row, and so does the champion's page.
    {
      heading: 'Disqualified',
      items: draw.standings.length > 0 || draw.champion ? [] : someOf(disqualified),
    },
  ];
  return lines.filter(({ items }) => items.length > 0);
}

function nextWords(match: MatchView): string {
  return match.duel ? whoPlays(match) : someOf(match.sides.map(({ name }) => name)).join(', ');
}

function waitingInFinal(draw: DrawView): FootLine {
  const [finals, winners] = ['finals', 'winners'].map((wanted) =>
    draw.brackets.find(({ kind }) => kind === wanted),
  );
  const id = (finals?.rounds[0] ?? winners?.rounds.at(-1))?.matches[0];
  const final = id === undefined ? undefined : draw[`match:${id}`];
  const sides = final?.status === 'waiting' ? final.sides : [];
  return {
    heading: `Waiting in the ${finals ? 'grand final' : 'final'}`,
    items: sides.flatMap(({ entrant, name }) => (entrant === null ? [] : name)),
  };
}

function firstFew(items: readonly string[]): string[] {
  let letters = 0;
  return items.filter((item, index) => (letters += item.length + 4) <= LETTERS || index === 0);
}

function someOf(names: readonly string[]): string[] {
  const few = firstFew(names);
  return few.length < names.length ? [...few, `and ${names.length - few.length} more`] : few;
}
