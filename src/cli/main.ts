import { existsSync } from 'node:fs';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { setAuthorLanguage, tell } from '../core/author-language.js';
import { InputError } from '../classroom/wording.js';
import { CourseError } from '../course/problems.js';
import { DEFAULT_SEEDS } from '../course/seeds.js';
import type { BatchFlags } from './batch/batch.js';
import { COURSES, KINDS } from './bundled.js';
import type { GradeFlags } from './grade.js';
import { ownManifest } from './own-package.js';
import { declareModelCommands } from './real-model/declare.js';
import { UsageError } from './usage-error.js';

const WRONG_USE_OR_FAULT = 2;

function integer(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(
      tell({
        es: `Debe ser un número entero entre ${least} y ${most}.`,
        en: `Expected a whole number from ${least} to ${most}.`,
      }),
    );
  };
}

function addToList(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(',').flatMap((item) => item.trim() || [])];
}

function localeLanguage(): string {
  return new Intl.PluralRules().resolvedOptions().locale.startsWith('es') ? 'es' : 'en';
}

/** Each command is loaded when it is run: grading must not wait for Astro, nor need the Node that Astro needs. */
function createProgram(finish: (exitCode: number) => void): Command {
  const { version, description } = ownManifest();
  setAuthorLanguage(localeLanguage());
  const program = new Command('ensayo').description(description).version(version).exitOverride();
  program
    .option('--course <dir>', "the course's folder (default: this one)")
    .addOption(
      new Option('--lang <code>', "the language of messages: es, en or one of the course's").default(
        localeLanguage(),
        'from the locale',
      ),
    )
    .on('option:lang', setAuthorLanguage)
    .configureHelp({ showGlobalOptions: true })
    .hook('preAction', async () => {
      const { course = '.', lang } = program.opts<{ course?: string; lang: string }>();
      if (existsSync(`${course}/strings`) || !['es', 'en'].includes(lang))
        await (await import('./language.js')).useLanguage(course, lang);
    });
  const inCourse = <Options>(options: Options): Options & { course: string; lang: string } => ({
    course: '.',
    ...program.opts<{ lang: string }>(),
    ...options,
  });
  const seed = (): Option =>
    new Option('--seed <n>', 'the seed of the simulated world')
      .argParser(integer(0, Number.MAX_SAFE_INTEGER))
      .default(1);
  const runtime = (): Option =>
    new Option('--runtime <name>', 'where the code runs; vitest does not confine it')
      .choices(['embedded', 'vitest'])
      .default('embedded');
  const date = (): Option =>
    new Option('--date <date>', 'preview the site of a date, such as "2027-01-12 09:00 Europe/Madrid"');
  const port = integer(0, 65_535);

  program
    .command('grade')
    .description('grade one submission; exit 0 passed, 1 not passed, 2 wrong usage or a fault of ours')
    .argument('<exercise>', "the exercise's id")
    .argument(
      '<path>',
      "a folder of the exercise's editable files, its main code file under any name, exported work, or mistakes.yaml#NAME",
    )
    .option('--json', 'print the report as JSON, and nothing else')
    .option('--html <file>', 'also write the report and its timelines as one page')
    .addOption(seed())
    .option('--only <criteria>', 'criterion ids with commas between, or "code"')
    .option('--hidden', 'add the hidden tests')
    .option(
      '--variant <name>',
      'where the exercise varies by student (default: the one that the work records)',
    )
    .addOption(runtime())
    .action(async (id: string, path: string, _: unknown, command: Command) => {
      const flags = command.optsWithGlobals<GradeFlags>();
      const { withSandbox } = await import('./with-sandbox.js');
      finish(
        await withSandbox(flags, 1, async (embedded) =>
          (await import('./grade.js')).gradeCommand(id, path, flags, embedded),
        ),
      );
    });
  declareModelCommands(program, { integer, seed, finish });
  program
    .command('batch')
    .description('grade a class, with the hidden tests; exit 0 whatever the marks')
    .argument('<path>', "a folder, or the platform's zip")
    .requiredOption('--out <dir>', 'where to write the marks and the reports')
    .option('--exercise <ids>', 'the exercises that count, with commas between; may be repeated', addToList)
    .addOption(
      new Option('--assignment <id>', 'take the exercises, weights, column and dates from there').conflicts(
        'exercise',
      ),
    )
    .option('--seed-each', 'give each student a seed of their own, as an assignment does')
    .option('--return', 'write feedback.zip for Canvas or Moodle, as an assignment does')
    .option('--gradebook <file>', "the platform's sheet: the roster, and what to fill in as gradebook.csv")
    .option('--column <title>', "the assignment's title or id, in a sheet with several")
    .addOption(seed())
    .addOption(runtime())
    .action(async (path: string, _: unknown, command: Command) => {
      const flags = command.optsWithGlobals<BatchFlags>();
      const { withSandbox } = await import('./with-sandbox.js');
      finish(
        await withSandbox(flags, 2, async (embedded) =>
          (await import('./batch/batch.js')).batch(path, flags, embedded),
        ),
      );
    });

  const exporting = program.command('export').description('write an autograder or a package for a platform');
  exporting
    .command('scorm')
    .description('a zip to upload as a SCORM activity, which reports a practice score')
    .option('--assignment <id>', 'only this assignment, with its weights (default: the whole course)')
    .option('--date <date>', 'package what is open on this date, for a platform that hides it until then')
    .option('--out <file>', "default: <assignment or course's folder>-scorm.zip")
    .addOption(
      new Option('--scorm-version <version>', 'the standard').choices(['1.2', '2004']).default('1.2'),
    )
    .option('--suspend-limit <n>', 'the characters of work that the platform keeps', integer(1000, 1_000_000))
    .action(async (_: unknown, command: Command) => {
      finish(await (await import('./scorm/export.js')).exportScorm(command.optsWithGlobals()));
    });
  exporting
    .command('gradescope <exercise>')
    .description('a zip to upload as the autograder of an assignment')
    .option('--out <file>', 'default: <exercise>-gradescope.zip')
    .addOption(seed())
    .action(async (id: string, _: unknown, command: Command) => {
      finish(await (await import('./gradescope/export.js')).exportGradescope(id, command.optsWithGlobals()));
    });

  program
    .command('check')
    .description('validate a course and prove its graders; exit 0 sound, 1 problems found')
    .argument('[exercise]', 'only this exercise')
    .option('--seeds <n>', 'how many seeds to prove each answer on', integer(1, 1000), DEFAULT_SEEDS)
    .option('--quick', 'grade each known mistake only on the criteria that it must fail')
    .option('--mutate', 'also list small changes to each solution that its grader still passes')
    .action(async (id: string | undefined, options: { seeds: number }) => {
      finish(await (await import('./check.js')).check(id, inCourse(options)));
    });
  program
    .command('init')
    .description('start a course')
    .argument('<dir>', 'a new or empty folder')
    .addOption(new Option('--from <course>', 'copy a bundled course').choices(Object.keys(COURSES)))
    .option('--title <text>', "the course's name (default: the folder's)")
    .option('--languages <tags>', 'with commas between; the first is served at the root (default: --lang)')
    .action(async (dir: string, options: object) =>
      finish(await (await import('./init.js')).init(dir, inCourse(options))),
    );

  const add = program.command('new').description('add to a course; nothing is ever overwritten');
  add
    .command('lesson <id>')
    .description('a lesson, in each of the languages')
    .action(async (id: string) => finish(await (await import('./new.js')).newLesson(id, inCourse({}))));
  add
    .command('exercise <id>')
    .description('an exercise with its grader and known answers')
    .addOption(
      new Option('--kind <kind>', 'the sample to start from (default: code)').choices(Object.keys(KINDS)),
    )
    .option('--lesson <id>', 'also embed it at the end of this lesson')
    .action(async (id: string, options: object) =>
      finish(await (await import('./new.js')).newExercise(id, inCourse(options))),
    );
  add
    .command('assignment <id>')
    .description('an assignment, and the workflow that publishes it on time')
    .option('--exercise <ids>', 'its exercises, with commas between (default: a new one)', addToList)
    .action(async (id: string, options: object) =>
      finish(await (await import('./new-assignment.js')).newAssignment(id, inCourse(options))),
    );
  add
    .command('language <tag>')
    .description("the interface's strings, to translate")
    .action(async (tag: string) => finish(await (await import('./new.js')).newLanguage(tag, inCourse({}))));

  program
    .command('dev')
    .description('serve the course and follow changes to it')
    .addOption(date())
    .option('--port <n>', 'the port', port)
    .action(async (options: object) => finish(await (await import('./dev.js')).dev(inCourse(options))));
  program
    .command('build')
    .description('build the static site')
    .option('--base <path>', 'the sub-path that the site will be served under')
    .option('--out <dir>', 'where to put it (default: dist, or .ensayo/preview with --date)')
    .addOption(date())
    .action(async (options: object) => finish(await (await import('./build.js')).build(inCourse(options))));
  program
    .command('calendar')
    .description('list the dates to come on which assignments change the site')
    .option('--since <date>', 'list those between this date and now instead')
    .action(async (options: object) =>
      finish(await (await import('./calendar.js')).calendar(inCourse(options))),
    );
  program
    .command('serve')
    .description('serve the built site on loopback')
    .option('--port <n>', 'the port', port)
    .option('--out <dir>', 'where it was built (default: dist)')
    .action(async (options: object) => finish(await (await import('./serve.js')).serve(inCourse(options))));
  return program;
}

/** Runs the command, and gives its exit code. */
export async function main(argv: readonly string[]): Promise<number> {
  let exitCode = 0;
  try {
    await createProgram((code) => (exitCode = code)).parseAsync(argv);
    return exitCode;
  } catch (error) {
    // Commander has already printed its help or its complaint.
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_USE_OR_FAULT;
    console.error(
      [UsageError, CourseError, InputError].some((kind) => error instanceof kind)
        ? (error as Error).message
        : error,
    );
    return WRONG_USE_OR_FAULT;
  }
}
