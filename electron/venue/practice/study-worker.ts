// It reads the games itself: merely passing their events through the main thread holds up the boxes.
import type { DrillView } from '../../api/practice-view.ts';
import { Refusal } from '../../game/refusal.ts';
import type { Rules } from '../../game/rules.ts';
import { drillsFromMistakes } from '../../solver/drills.ts';
import { generateDrills } from '../../solver/generated-drills.ts';
import type { SoloGoal } from '../../solver/goal.ts';
import { Solver } from '../../solver/solver.ts';
import { reading } from '../../store/connection.ts';
import { loadGame } from '../../store/game-rows.ts';
import type { StoredGame } from '../../store/records.ts';
import { serve, workerFolder } from '../../store/thread.ts';
import { lowerPriority } from '../../threads/serve.ts';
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

/** The worst first, but those in `learnt` come last, and in its order. */
function mistakes(
  ids: readonly string[],
  name: string,
  learnt: readonly string[],
  alone: SoloGoal,
): DrillView[] {
  const games = loadGames(ids).map(({ game, events }) => ({ setup: game.setup, events }));
  const places = new Map(learnt.map((position, place) => [position, place]));
  return drillsFromMistakes(solver, games, name, alone)
    .map((drill) => ({ drill, place: places.get(positionId(drill)) ?? -1 }))
    .sort((a, b) => a.place - b.place)
    .slice(0, DRILLS_IN_A_SET)
    .map(({ drill }) => drillView(solver, drill, drill.game.rules));
}

function traps(rules: Rules, seed: number): DrillView[] {
  const drills = generateDrills(solver, rules, DRILLS_IN_A_SET, seed);
  return drills.map((drill) => drillView(solver, drill, rules));
}

const questions = { lesson: () => lessonSteps(solver), review, mistakes, traps };

export type StudyQuestions = typeof questions;
lowerPriority();
serve(questions);
