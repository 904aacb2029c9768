import { explain, type Explanation } from './explain.js';
import { type Finding, NO_SANDBOX } from './finding.js';
import type { Files } from './json.js';
import type { Job, LogLine, Program, Runtime } from './runtime.js';
import { watch } from './supervise.js';

/** What came of running a file by itself. It is filled as the code goes, so a run that is stopped has it too. */
export interface Printout {
  lines: LogLine[];
  /** What ended the code early, or went unhandled. */
  problems: Explanation[];
}

export interface ScriptRequest {
  program: Program;
  /** In the learner's folder. */
  file: string;
  readOnly: Files;
  lang: string;
  signal?: AbortSignal;
}

const LAUNCHER = 'launcher.js';
const MOST_TIMERS = 10_000;

/** The source of an empty world. As Node does, it loads the file and then waits until no timer is left. */
const launcher = (path: string): string => `
const { setImmediate: nextTurn } = globalThis;
const pending = new Set();
let [fired, wake] = [0, () => {}];
for (const kind of ['Timeout', 'Interval', 'Immediate']) {
  const [set, clear] = [globalThis['set' + kind], globalThis['clear' + kind]];
  globalThis['set' + kind] = (callback, ...rest) => {
    if (typeof callback !== 'function') return set(callback, ...rest);
    const timer = set((...args) => {
      if (kind !== 'Interval') pending.delete(timer);
      fired++;
      wake();
      callback(...args);
    }, ...rest);
    pending.add(timer);
    return timer;
  };
  globalThis['clear' + kind] = (timer) => {
    pending.delete(typeof timer === 'object' ? timer : [...pending].find((each) => +each === +timer));
    wake();
    clear(timer);
  };
}
export async function run() {
  await import(${JSON.stringify(`./${path}`)});
  await new Promise(nextTurn);
  while (pending.size > 0 && fired < ${MOST_TIMERS}) {
    await new Promise((resolve) => (wake = resolve));
    await new Promise(nextTurn);
  }
  return { scenario: { unfinished: pending.size > 0 } };
}`;

/** Runs a file with no world and no grader, into `printout`. False if the sandbox could not be loaded. */
export async function runScript(
  runtime: Runtime,
  { program, file, readOnly, lang, signal }: ScriptRequest,
  printout: Printout,
): Promise<boolean> {
  const { learnerFolder, budget } = program;
  const files = { ...program.files, [LAUNCHER]: launcher(`${learnerFolder}/${file}`) };
  const job: Job = { kind: 'run', program: { ...program, files }, world: LAUNCHER, scenario: {} };
  const note = (finding: Finding): unknown =>
    printout.problems.push(explain(finding, { lang, messages: {}, mistakes: {}, learnerFolder, readOnly }));
  for await (const event of watch(runtime, job, () => budget.seconds * 1000, signal)) {
    if (event.type === 'halted' && event.finding.key === NO_SANDBOX) return false;
    if (event.type === 'log') printout.lines.push(event.line);
    if (event.type === 'halted' || event.type === 'warning') note(event.finding);
    if (event.type === 'replay' && event.replay.scenario.unfinished)
      note({ key: 'ensayo.timers-left', values: { count: MOST_TIMERS } });
  }
  return true;
}
