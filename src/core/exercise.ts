import type { ItemKey } from './questions/items.js';
import type { Question } from './questions/schema.js';
import type { Files } from './json.js';
import type { JudgeName } from './judges/index.js';
import type { Subject } from './learner-tests.js';
import type { Budget, Dependencies } from './runtime.js';
import type { Text } from './text.js';
import type { Typing } from './types/job.js';
import type { VariantIdentity } from './variants.js';

/** What one variant of an exercise puts in its placeholders, by name. */
export type VariantValues = Record<string, Text | number>;

export interface Criterion {
  id: string;
  title: Text;
  points: number;
  /** The points that a person gives. They are in no report's score, so `points` is then 0. */
  byHand?: number;
  stretch: boolean;
  /** It earns points in proportion to what passes. */
  partial?: boolean;
  /** For a `partial` criterion that is scored by its questions' items: the marks that are accepted. */
  itemKey?: ItemKey;
  /** Absent if `judgeOf` picks the judge from its questions. */
  judge?: JudgeName;
  /** The gentlest first. */
  hints?: Text[];
}

/** The code and texts that judge an exercise. */
export interface Grader {
  /** The suites, the world and what they import, by path in the course. */
  files: Files;
  /** The paths of the Vitest files, type tests included, the visible ones first. */
  suites: string[];
  /** The path of `world.ts`, the author's or the default one, if there is either. */
  world?: string;
  /** What the learner's own tests are tried on, if they write any. */
  subject?: Subject;
  messages: Record<string, Text>;
  /** What to tell a learner whose run shows a known mistake, by the mistake's id. */
  mistakes: Record<string, Text>;
}

/** An exercise as plain JSON. It holds no solution, and no hidden test unless one was asked for. */
export interface Exercise {
  id: string;
  title: Text;
  /** Markdown. */
  task: Text;
  criteria: Criterion[];
  /** The default for its criteria's `partial`. */
  partial?: boolean;
  /** The editable code file that a lone submitted file stands for. A quiz has none, and this is empty. */
  main: string;
  /** The editable files, as the learner first sees them. */
  starter: Files;
  readOnly: Files;
  /** How many files of their own a learner may add, and how their names may end. */
  addFiles?: { max: number; endings: string[] };
  questions: Question[];
  /** Its world can run the code on real images. */
  pictures: boolean;
  /** Its files make a page, which is shown as the learner types. */
  preview?: true;
  budget: Budget;
  /** The keys of `budget` that the manifest sets. */
  writtenBudget?: Partial<Budget>;
  /** The hidden tests' own budget, where it was derived by measuring the solution on them. */
  hiddenBudget?: Budget;
  dependencies: Dependencies;
  /** Absent where the course's setting holds. */
  webcontainer?: 'optional' | 'default' | 'required';
  publishSolution?: boolean;
  /** Absent unless its types are judged. */
  types?: Typing;
  /** Where it varies by student: the variant that all the above is of, and every variant that it has. */
  variant?: { name: string; values: VariantValues };
  variants?: VariantIdentity[];
  grader: Grader;
}

/** Adds points without floating-point noise: 0.1 and 0.2 make 0.3. */
export function sumPoints(points: readonly number[]): number {
  return Number(points.reduce((sum, each) => sum + each, 0).toPrecision(12));
}

export function pointsByHand(criteria: readonly { byHand?: number }[]): number {
  return sumPoints(criteria.map(({ byHand = 0 }) => byHand));
}

export function maxScoreOf({ criteria }: Pick<Exercise, 'criteria'>): number {
  return sumPoints(criteria.map(({ points, stretch }) => (stretch ? 0 : points)));
}
