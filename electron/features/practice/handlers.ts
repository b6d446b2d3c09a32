import type { Handlers } from '../../api/call.ts';
import type { practiceCalls } from '../../api/practice-calls.ts';
import { HOME_TABLE } from '../../api/table-view.ts';
import type { GameHeader } from '../../database/queries.ts';
import type { Practice } from './practice.ts';
import type { Venue } from '../../app/app.ts';

/** Nothing of practice is loaded until a request, or a game on the home table, needs it. */
export function practiceHandlers(venue: Venue): Handlers<typeof practiceCalls> {
  let opening: Promise<Practice> | undefined;
  const open = (): Promise<Practice> =>
    (opening ??= import('./practice.ts').then(({ Practice }) => Practice.open(venue)));

  const table = venue.table(HOME_TABLE);
  let seen: GameHeader | undefined;
  table.on('change', () => {
    if (table.live?.header === seen) return;
    seen = table.live?.header;
    if (seen?.practice || seen?.setup.seats.some(({ computer }) => computer)) void open();
  });
  venue.on('closing', () => void opening?.then((practice) => practice.close()));

  return {
    'practice.preferences': async () => (await open()).preferences,
    'practice.start': async (game) => (await open()).start(game),
    'practice.sameDice': async ({ game, setAside }) => (await open()).playSameDice(game, setAside),
    'practice.playFor': async ({ goal }) => (await open()).playFor(goal),
    'practice.takeBack': async () => (await open()).takeBack(),
    'practice.setUp': async (position) => (await open()).setUp(position.open, position.dice),
    'practice.pastGames': async () => (await open()).study.pastGames(),
    'practice.form': async ({ player }) => (await open()).study.form(player),
    'practice.hurry': async () => (await open()).hurry(),
    'coach.change': async (change) => (await open()).changeCoaching(change),
    'coach.askForHint': async () => (await open()).askForHint(),
    'study.leave': async () => (await opening)?.study.leave(),
    'lesson.steps': async () => (await open()).study.lesson(),
    'review.open': async ({ game }) => (await open()).study.review(game),
    'drills.deal': async ({ player, kind, rules }) =>
      (await open()).study.deal(player, kind, rules),
    'drills.answer': async (answer) => (await open()).study.drillBook.record(answer),
    'drills.progress': async ({ player }) => (await open()).study.drillBook.progress(player),
  };
}
