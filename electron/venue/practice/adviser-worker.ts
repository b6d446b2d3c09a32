// Answers come ready to show, so that the thread which reads the boxes only passes them on.
import type { Game } from '../../game/game.ts';
import type { SoloGoal } from '../../solver/goal.ts';
import { Solver } from '../../solver/solver.ts';
import { lowerPriority, serve } from '../../threads/serve.ts';
import { counselFor } from './views/counsel.ts';

const solver = new Solver();

const questions = {
  counsel: (game: Game, alone: SoloGoal) => counselFor(solver, game, alone),
};

export type AdviserQuestions = typeof questions;
lowerPriority();
serve(questions);
