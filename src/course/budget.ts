import { createHash } from 'node:crypto';
import { tell } from '../core/author-language.js';
import type { Exercise } from '../core/exercise.js';
import { type Finding, innermost } from '../core/finding.js';
import type { Files } from '../core/json.js';
import { exerciseProgram } from '../core/program.js';
import type { Budget, GradeJob, Runtime, Spent } from '../core/runtime.js';
import { isHidden, isTypeSuite } from '../core/suites.js';
import { fullAllowance, watch } from '../core/supervise.js';

/** What a solution may spend while it is measured. One that needs more must have its budget written. */
const CEILING: Budget = { steps: 1000, memory: 256, seconds: 600 };
/** A right answer may take this many times what the solution does. */
const HEADROOM = { steps: 4, memory: 2 };
/** As in the default budget. */
const SECONDS_PER_MILLION = 2;

/**
 * Measurements by the hash of their job: `dev` reads every exercise again at each change, and a heavy solution takes
 * seconds.
 */
const measured = new Map<string, Spent | undefined>();

/** What the solution spends on one suite, on the first seed. Undefined if it does not get to the end. */
async function measure(
  runtime: Runtime,
  exercise: Exercise,
  solution: Files,
  suite: string,
): Promise<Spent | undefined> {
  const program = { ...exerciseProgram(exercise, solution), budget: CEILING };
  const provided = { seed: 1, answers: {}, typechecked: exercise.types?.typecheck };
  const job: GradeJob = { kind: 'grade', program, suite, criteria: [], provided, measures: true };
  const key = createHash('sha256').update(JSON.stringify(job)).digest('hex');
  if (measured.has(key)) return measured.get(key);
  let spent: Spent | undefined;
  for await (const event of watch(runtime, job, () => fullAllowance(job))) {
    if (event.type === 'spent') spent = event.spent;
    // An error of the runtime may not happen again, so it is not cached.
    if (event.type === 'halted' && event.status === 'error') return undefined;
  }
  measured.set(key, spent);
  return spent;
}

function raised(budget: Budget, spent: Spent | undefined): Budget {
  if (!spent) return budget;
  const steps = Math.max(budget.steps, Math.ceil(spent.steps * HEADROOM.steps));
  const atMost = (key: keyof Budget, wanted: number): number =>
    Math.max(budget[key], Math.min(CEILING[key], Math.ceil(wanted)));
  return {
    steps,
    memory: atMost('memory', spent.memory * HEADROOM.memory),
    seconds: atMost('seconds', steps * SECONDS_PER_MILLION),
  };
}

/**
 * Where the manifest sets no `steps`, makes room for what the solution needs. Work is counted and not timed, so the site
 * and the command come to the same budget. Hidden tests have their own. The visible ones are measured in `published`,
 * the exercise as a page gets it, since what a hidden file loads would count too.
 */
export async function withDerivedBudget(
  runtime: Runtime,
  exercise: Exercise,
  solution: Files,
  published: () => Promise<Exercise>,
): Promise<Exercise> {
  const budgetFor = async (read: Exercise, suites: string[], least: Budget): Promise<Budget> => {
    let budget = least;
    for (const suite of suites.filter((name) => !isTypeSuite(name)))
      budget = raised(budget, await measure(runtime.sandbox ?? runtime, read, solution, suite));
    return { ...budget, ...exercise.writtenBudget };
  };
  const hidden = exercise.grader.suites.filter(isHidden);
  const visible = hidden.length > 0 ? await published() : exercise;
  const budget = await budgetFor(visible, visible.grader.suites, exercise.budget);
  if (hidden.length === 0) return { ...exercise, budget };
  return { ...exercise, budget, hiddenBudget: await budgetFor(exercise, hidden, budget) };
}

/**
 * Whether the budget is measured from the solution. Not with a world: that has its own limits, and running it would
 * slow every command.
 */
export function derivesBudget({ writtenBudget, grader, dependencies }: Exercise): boolean {
  return writtenBudget?.steps === undefined && grader.world === undefined && !dependencies.node;
}

const LIMIT_BEHIND: Record<string, keyof Budget> = {
  'ensayo.too-much-work': 'steps',
  'ensayo.endless-loop': 'steps',
  'ensayo.endless-promises': 'steps',
  'ensayo.memory': 'memory',
  'ensayo.watchdog': 'seconds',
};

/** For the author of a right answer that a limit stopped: which key to raise. Otherwise empty. */
export function budgetAdvice(exercise: Exercise, finding: Finding | undefined): string {
  const key = finding && LIMIT_BEHIND[innermost(finding).key];
  if (!key) return '';
  const now = ((finding.hidden && exercise.hiddenBudget) || exercise.budget)[key];
  return tell({
    es: ` Si solo es costosa, sube budget.${key} en exercise.yaml: ahora vale ${now}.`,
    en: ` If it is only heavy, raise budget.${key} in exercise.yaml: it is now ${now}.`,
  });
}
