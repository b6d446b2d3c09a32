// Answers come ready to show, so that the thread which reads the boxes only passes them on.
import type { Game } from '../../core/game/game.ts';
import type { SoloGoal } from '../../core/solver/goal.ts';
import { Solver } from '../../core/solver/solver.ts';
import { lowerPriority, serve } from '../../workers/serve.ts';
import { counselFor } from './views/counsel.ts';

const solver = new Solver();

const questions = {
  counsel: (game: Game, alone: SoloGoal) => counselFor(solver, game, alone),
};

export type AdviserQuestions = typeof questions;
lowerPriority();
serve(questions);
