import { inTime } from './real-time.js';
import { caseTitle, casesOf } from './each.js';
import {
  ancestors,
  type Body,
  createSuite,
  current,
  type HookName,
  type Suite,
  type TaskOptions,
  type Test,
} from './tasks.js';
import { refusingMissing, unsupported } from './unsupported.js';

type Add = (name: string, options: TaskOptions, body: Body | undefined) => void;
type Declare = (name: unknown, ...rest: unknown[]) => void;

const FLAGS = ['skip', 'only', 'todo', 'concurrent'];
const MODIFIERS = { test: [...FLAGS, 'fails'], describe: FLAGS };

function openSuite(): Suite {
  if (!current.suite) throw new Error('Tests and hooks cannot be declared inside a test.');
  return current.suite;
}

/** Vitest takes the options before the body, or a timeout after it. */
function readArguments([first, second]: unknown[]): { options: TaskOptions; body: Body | undefined } {
  if (typeof second === 'object' && second !== null) unsupported('test(name, fn, options)');
  const body = [first, second].find((argument) => typeof argument === 'function') as Body | undefined;
  const given = typeof second === 'number' ? { timeout: second } : typeof first === 'object' ? first : null;
  const options: TaskOptions = Object.fromEntries(
    Object.entries(given ?? {}).filter(([, value]) => value !== undefined),
  );
  // A verdict may not depend on chance, and tags need a configuration that no grader has.
  if (options.shuffle) unsupported('shuffle');
  if (options.tags?.length) unsupported('tags');
  // Vitest drops such a function before the run, although it documents it.
  if (typeof options.retry === 'object' && typeof options.retry.condition === 'function')
    unsupported('retry: { condition: function }');
  return { options, body };
}

function titleOf(name: unknown): string {
  return typeof name === 'function' ? name.name : String(name);
}

function chain(label: keyof typeof MODIFIERS, add: Add, flags: TaskOptions): Declare {
  const declare: Declare = (name, ...rest) => {
    const { options, body } = readArguments(rest);
    add(titleOf(name), { ...flags, ...options }, body);
  };
  const forCases =
    (spreads: boolean) =>
    (table: readonly unknown[], ...cells: unknown[]): Declare =>
    (name, ...rest) => {
      const { options, body } = readArguments(rest);
      const cases = casesOf(table, cells);
      const spread = spreads && cases.every(Array.isArray);
      cases.forEach((item, index) => {
        const items: unknown[] = Array.isArray(item) ? item : [item];
        const run: Body = (context) =>
          spread ? body?.(...items) : spreads ? body?.(item) : body?.(item, context);
        add(caseTitle(titleOf(name), items, index), { ...flags, ...options }, body && run);
      });
    };
  const withFlags = (more: TaskOptions): Declare => chain(label, add, { ...flags, ...more });

  Object.assign(declare, {
    each: forCases(true),
    for: forCases(false),
    skipIf: (condition: unknown) => withFlags(condition ? { skip: true } : {}),
    runIf: (condition: unknown) => withFlags(condition ? {} : { skip: true }),
  });
  for (const flag of MODIFIERS[label])
    Object.defineProperty(declare, flag, { get: () => withFlags({ [flag]: true }) });
  return refusingMissing(declare, `${label}.`);
}

export const describe = chain(
  'describe',
  (name, options, body) => {
    const suite = openSuite();
    suite.tasks.push(createSuite(name, options, suite, body));
  },
  {},
);

export const test = chain(
  'test',
  (name, options, body) => {
    const suite = openSuite();
    const fullTestName = [...ancestors(suite), suite, { name }]
      .slice(1)
      .map((each) => each.name)
      .join(' > ');
    suite.tasks.push({ type: 'test', name, fullTestName, options, suite, body, meta: {} });
  },
  {},
);

export function hook(name: HookName): (body: Body, timeout?: number) => void {
  return (body, timeout) => void openSuite().hooks[name].push({ body, timeout });
}

export function testHook(
  name: 'onFinished' | 'onFailed',
  own?: Test,
): (body: Body, timeout?: number) => void {
  return (body, timeout) => {
    const test = own ?? current.test;
    if (!test) throw new Error('This hook can be called only inside a test.');
    (test[name] ??= []).push((context) => inTime(timeout, () => body(context)));
  };
}

/** Runs `body`, then the bodies of the suites that it declared. */
export async function collect(suite: Suite): Promise<void> {
  current.suite = suite;
  await suite.body?.(test);
  for (const task of suite.tasks) if (task.type === 'suite') await collect(task);
  current.suite = undefined;
}
