import { tell } from '../../core/author-language.js';
import type { Exercise } from '../../core/exercise.js';
import type { Moment } from './moment.js';
import type { Assignment } from './read.js';

/** A moment at which the built site changes: an assignment opens, or its solutions appear. */
export interface Change {
  assignment: Assignment;
  key: 'opens' | 'solutions';
  moment: Moment;
}

/** What a course's assignments let the site hold at one instant. An exercise in several obeys the strictest. */
export class Release {
  constructor(
    readonly assignments: readonly Assignment[],
    readonly at: number,
  ) {}

  isOpen({ opens }: Assignment): boolean {
    return !opens || opens.at <= this.at;
  }

  hasSolutions({ solutions }: Assignment): boolean {
    return solutions !== undefined && solutions.at <= this.at;
  }

  /** Of the assignments that keep an exercise out of the site, the last to open. */
  closedBy(exercise: string): Assignment | undefined {
    return this.having(exercise)
      .filter((assignment) => !this.isOpen(assignment))
      .sort((a, b) => (b.opens?.at ?? 0) - (a.opens?.at ?? 0))[0];
  }

  /** An assignment that keeps an exercise's solution out of the site. */
  solutionHeldBy(exercise: string): Assignment | undefined {
    return this.having(exercise).find((assignment) => !this.hasSolutions(assignment));
  }

  /** An assignment's date takes the place of the course's setting. An exercise may still refuse. */
  showsSolution({ id, publishSolution }: Exercise, byDefault: boolean): boolean {
    if (this.having(id).length === 0) return publishSolution ?? byDefault;
    return publishSolution !== false && !this.solutionHeldBy(id);
  }

  /**
   * Drops an exercise's hints if an assignment turns them off. The known mistakes' texts go too, since they tell how to
   * fix them.
   */
  withAllowedHints(exercise: Exercise): Exercise {
    if (this.having(exercise.id).every(({ hints }) => hints)) return exercise;
    return {
      ...exercise,
      criteria: exercise.criteria.map((criterion) => ({ ...criterion, hints: [] })),
      grader: { ...exercise.grader, mistakes: {} },
    };
  }

  /** The changes after `since`, the earliest first. */
  changesAfter(since = this.at): Change[] {
    return this.assignments
      .flatMap((assignment) =>
        (['opens', 'solutions'] as const).flatMap((key) => {
          const moment = assignment[key];
          return moment && moment.at > since ? [{ assignment, key, moment }] : [];
        }),
      )
      .sort((a, b) => a.moment.at - b.moment.at);
  }

  private having(exercise: string): Assignment[] {
    return this.assignments.filter(({ exercises }) => exercises.some(({ id }) => id === exercise));
  }
}

export const notOpen = ({ id }: Assignment): string =>
  tell({ es: `la tarea "${id}" aún no está abierta`, en: `the assignment "${id}" is not open yet` });
