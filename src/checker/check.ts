import type ts from 'typescript';
import type { FailedOutcome } from '../core/failed-outcome.js';
import { faultFinding, type Finding } from '../core/finding.js';
import type { Outcome, RuntimeEvent } from '../core/runtime.js';
import { isTypeSuite } from '../core/suites.js';
import { ANY_TESTS, COMPILES, type TypesJob } from '../core/types/job.js';
import { audit } from './audit.js';
import { checkAhead, internals } from './internals.js';
import { compileFinding, syntaxFinding } from './learner-errors.js';
import library from './library.js';
import { metered, TooLarge } from './meter.js';
import { type Block, isSkipped, outline, testsOf, wholeFile } from './outline.js';
import { Project } from './project.js';
import { SuiteErrors } from './suite-errors.js';
import { parse, replaceNodes } from './syntax.js';
import { Uses } from './uses.js';

type Emit = (event: RuntimeEvent) => void;

const outcomeOf = (finding: Finding | undefined): Outcome =>
  finding ? { status: 'failed', finding } : { status: 'passed' };

/** In a suite that also runs, a `describe` may hold tests that only running it reveals. */
function unitsOf(
  file: ts.SourceFile,
  alsoRuns: boolean,
): { blocks: Block[]; tests: Block[]; groups: Block[] } {
  const blocks = outline(file);
  const tests = blocks.length === 1 && !alsoRuns ? wholeFile(file) : testsOf(blocks);
  return { blocks, tests, groups: alsoRuns ? blocks.filter((block) => !tests.includes(block)) : [] };
}

function checkSuite(job: TypesJob, suite: string, emit: Emit): void {
  const alsoRuns = !isTypeSuite(suite);
  const written = parse(`/${suite}`, job.program.files[suite] ?? '');
  const plan = unitsOf(written, alsoRuns);
  emit({ type: 'collected', criteria: plan.tests.map(({ titles }) => titles[0]!) });
  emit({
    type: 'planned',
    tests: [...plan.tests, ...plan.groups].map((block) => ({
      titles: alsoRuns ? [...block.patterns, ...(block.isTest ? [] : [ANY_TESTS])] : block.titles,
      skipped: !alsoRuns && isSkipped(block, plan.tests),
    })),
  });
  const leftOut = plan.tests.map(
    (test, place) => job.without.includes(place) || (!alsoRuns && isSkipped(test, plan.tests)),
  );
  const bodies = plan.tests.flatMap(({ body }, place) => (body && leftOut[place] ? [body] : []));
  const project = new Project(job, replaceNodes(written, bodies, '() => {}'));
  const file = project.program.getSourceFile(written.fileName)!;
  const { blocks, tests, groups } = unitsOf(file, alsoRuns);
  const uses = new Uses(project);
  emit({ type: 'ready' });
  const syntax = syntaxFinding(project);
  if (syntax) return emit({ type: 'halted', status: 'failed', finding: syntax });

  // Tests are checked one at a time, so that a type that never ends fails only its own test.
  for (const [place, { body }] of tests.entries()) {
    if (!body || leftOut[place]) continue;
    emit({ type: 'progress' });
    emit({ type: 'testing', test: place });
    checkAhead(project.program, body.body);
  }
  emit({ type: 'ready' });
  const errors = new SuiteErrors(project, uses, blocks, tests, alsoRuns);
  for (const [place, block] of [...tests, ...groups].entries()) {
    if (leftOut[place]) continue;
    emit({ type: 'progress' });
    emit({ type: 'testing', test: place });
    emit({
      type: 'tested',
      test: place,
      outcome: outcomeOf(place < tests.length ? errors.ofTest(block) : errors.ofGroup(block)),
    });
  }
  if (job.audit)
    for (const finding of audit(project, uses, file, tests, alsoRuns)) emit({ type: 'warning', finding });
}

function checkLearnerFiles(job: TypesJob, emit: Emit): void {
  const project = new Project(job);
  project.program.getTypeChecker();
  emit({ type: 'ready' });
  emit({
    type: 'finished',
    criterion: COMPILES,
    outcome: outcomeOf(syntaxFinding(project) ?? compileFinding(project)),
  });
}

function outcomeOfError(error: unknown): FailedOutcome {
  if (error instanceof TooLarge) return { status: 'failed', finding: { key: 'ensayo.types.endless' } };
  // Firefox has an error of its own for a stack that runs out.
  if (error instanceof RangeError || (error as Error).name === 'InternalError')
    return { status: 'failed', finding: { key: 'ensayo.types.too-deep' } };
  return { status: 'error', finding: faultFinding(error) };
}

/** Does one job in the type checker's worker, in a browser or in Node. The last message posted is `done`. */
export function checkTypes(
  job: TypesJob,
  post: (message: RuntimeEvent | { type: 'done'; reusable: boolean }) => void,
): void {
  internals.setLocalizedDiagnosticMessages(/^es\b/.test(job.lang) ? library.spanish : undefined);
  let reusable = true;
  try {
    metered(job.program.budget, () =>
      job.suite === undefined ? checkLearnerFiles(job, post) : checkSuite(job, job.suite, post),
    );
  } catch (error) {
    // The compiler's memory is freed only when the worker ends, and the shared declarations may be half bound.
    reusable = false;
    post({ type: 'halted', ...outcomeOfError(error) });
  }
  post({ type: 'done', reusable });
}
