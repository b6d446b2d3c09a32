// It reads the games itself: merely passing their events through the main thread holds up the boxes.
import type { DrillView, GameForm } from '../../api/practice-view.ts';
import { Refusal } from '../../core/game/refusal.ts';
import type { Rules } from '../../core/game/rules.ts';
import { decisionsBy, drillsFromMistakes, worstOfEach } from '../../core/solver/drills.ts';
import { generateDrills } from '../../core/solver/generated-drills.ts';
import type { SoloGoal } from '../../core/solver/goal.ts';
import { Solver } from '../../core/solver/solver.ts';
import { reading } from '../../database/connection.ts';
import { loadGame } from '../../database/game-rows.ts';
import type { StoredGame } from '../../database/queries.ts';
import { serve, workerFolder } from '../../database/database-thread.ts';
import { lowerPriority } from '../../workers/serve.ts';
import { drillView, lessonSteps, positionId } from './views/puzzles.ts';
import { reviewView } from './views/review.ts';

const DRILLS_IN_A_SET = 10;

const solver = new Solver();

function loadGames(ids: readonly string[]): StoredGame[] {
  return reading(workerFolder().database, (db) =>
    db.transaction(() => ids.flatMap((id) => loadGame(db, id) ?? [])),
  );
}

function review(id: string, alone: SoloGoal): string {
  const [stored] = loadGames([id]);
  if (!stored) throw new Refusal('That game is no longer stored.');
  return JSON.stringify(reviewView(solver, stored, alone));
}

/** The worst first. One that has been learnt is back only if a later game has it again. */
function mistakes(
  ids: readonly string[],
  name: string,
  learnt: ReadonlyMap<string, number>,
  alone: SoloGoal,
): DrillView[] {
  const unlearnt = loadGames(ids).flatMap(({ game: { setup, startedAt }, events }) =>
    drillsFromMistakes(solver, [{ setup, events }], name, alone).filter(
      (drill) => startedAt > (learnt.get(positionId(drill)) ?? -Infinity),
    ),
  );
  return worstOfEach(unlearnt, ({ position }) => position)
    .slice(0, DRILLS_IN_A_SET)
    .map((drill) => drillView(solver, drill, drill.game.rules));
}

function form(ids: readonly string[], name: string, alone: SoloGoal): GameForm[] {
  return loadGames(ids).flatMap(({ game: { id, setup }, events }) => {
    const choices = decisionsBy(solver, { setup, events }, name, alone);
    const best = choices.filter(({ grade }) => grade === 'best').length;
    return choices.length > 0 ? { game: id, choices: choices.length, best } : [];
  });
}

function traps(rules: Rules, seed: number): DrillView[] {
  const drills = generateDrills(solver, rules, DRILLS_IN_A_SET, seed);
  return drills.map((drill) => drillView(solver, drill, rules));
}

const questions = { lesson: () => lessonSteps(solver), review, mistakes, form, traps };

export type StudyQuestions = typeof questions;
lowerPriority();
serve(questions);
