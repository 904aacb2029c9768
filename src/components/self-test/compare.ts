import type { WebContainer } from '@webcontainer/api';
import type { Exercise } from '../../core/exercise.js';
import { grade } from '../../core/grade.js';
import type { Files } from '../../core/json.js';
import type { Report } from '../../core/report-schema.js';
import type { Runtime } from '../../core/runtime.js';
import { bootContainer } from '../../runtimes/webcontainer/boot.js';
import { containerRuntime } from '../../runtimes/webcontainer/runtime.js';
import { fetchData } from '../platform/fetch-data.js';
import { runtime as embedded, typeChecker } from '../platform/runtime.js';
import { type Assumption, ASSUMPTIONS, nodeVersion, within } from './assumptions.js';
import { projectTest } from './project-test.js';
import type { SelfTestProps } from './SelfTest.js';

const TIMEOUT_SECONDS = 30;

async function timed<Value>(work: Promise<Value>): Promise<[Value, string]> {
  const start = performance.now();
  return [await work, `${Math.round(performance.now() - start)} ms`];
}

/** Tests an assumption and prints the result. Returns false only if a required one fails. */
async function tryOut(
  container: WebContainer,
  assumption: Assumption,
  print: (line: string) => void,
): Promise<boolean> {
  const { claim, optional = false, seconds = TIMEOUT_SECONDS } = assumption;
  try {
    const [, time] = await timed(within(seconds, (finished) => assumption.test(container, finished)));
    print(`ok  ${claim} (${time})`);
    return true;
  } catch (error) {
    print(`${optional ? 'no, and not needed' : 'FAULT'}  ${claim}: ${(error as Error).message}`);
    return optional;
  }
}

function shortfalls({ runtime, criteria }: Report): string[] {
  return criteria
    .filter(({ status }) => status !== 'passed' && status !== 'self')
    .map(({ id, status, message }) => `    ${id}, ${runtime}: ${status}. ${message}`);
}

/** Prints the comparison, in English since it is for a bug report. True if every assumption holds and every solution passes. */
export async function compareRuntimes(
  { base, files, settings }: SelfTestProps,
  withNpm: boolean,
  print: (line: string) => void,
): Promise<boolean> {
  print(navigator.userAgent);
  const [container, bootTime] = await timed(bootContainer(settings));
  const version = await within(TIMEOUT_SECONDS, (finished) => nodeVersion(container, finished)).catch(
    () => '?',
  );
  print(`WebContainer: booted in ${bootTime}, Node ${version}, COEP ${settings.coep}`);
  print(
    `ok  the boot page is served to ${location.origin}, ${settings.apiKey ? 'with' : 'without'} an API key`,
  );
  let sound = true;
  for (const assumption of ASSUMPTIONS) sound = (await tryOut(container, assumption, print)) && sound;
  if (files.length === 0) print('FAULT  this site publishes no solution to grade');
  sound &&= files.length > 0;
  for (const file of files) {
    const load = <Value>(kind: string): Promise<Value> => fetchData(base, kind, file);
    const [exercise, solution] = await Promise.all([load<Exercise>('exercises'), load<Files>('solutions')]);
    const runtimes: Runtime[] = [
      ...(exercise.dependencies.node ? [] : [embedded]),
      containerRuntime(container, typeChecker),
    ];
    const results: string[] = [];
    const faults: string[] = [];
    for (const runtime of runtimes) {
      const [{ report }, time] = await timed(grade(runtime, exercise, solution, { lang: 'en' }));
      results.push(`${runtime.name} ${report.status} ${report.score}/${report.maxScore} in ${time}`);
      faults.push(...shortfalls(report));
    }
    print(
      [`${faults.length > 0 ? 'FAULT' : 'ok'}  ${exercise.id}: ${results.join('; ')}`, ...faults].join('\n'),
    );
    sound &&= faults.length === 0;
    if (withNpm && file === files[0])
      sound = (await tryOut(container, projectTest(exercise, solution), print)) && sound;
  }
  return sound;
}
