import { EPOCH } from '../sim/timers.js';
import type { CodeContext } from './code-context.js';
import { patchMethod, patchValue, type Undo } from './patch.js';

type Moment = string | number | undefined;

function timeOf(moment: Moment, { entries }: CodeContext): Moment {
  if (typeof moment !== 'string') return moment;
  return (
    entries.findLast(({ name, entryType }) => name === moment && entryType === 'mark')?.startTime ?? moment
  );
}

function measureOptions(
  context: CodeContext,
  from?: Moment | PerformanceMeasureOptions,
  to?: string,
): object {
  const given = typeof from === 'object' ? { end: to, ...from } : { start: from, end: to };
  const [start, end] = [timeOf(given.start, context), timeOf(given.end, context)];
  const hasLength = start !== undefined && 'duration' in given;
  return { ...given, start, end: end ?? (hasLength ? undefined : context.clock.now) };
}

function kept(context: CodeContext, entry: unknown): unknown {
  context.entries.push(entry as PerformanceEntry);
  return entry;
}

function entriesOf({ entries }: CodeContext, name?: string, type?: string): PerformanceEntry[] {
  return entries
    .filter((entry) => (name ?? entry.name) === entry.name && (type ?? entry.entryType) === entry.entryType)
    .sort((a, b) => a.startTime - b.startTime);
}

/** `performance` on the virtual clock. Entries are Node's own, so observers see them, but each life lists only its own. */
export function patchPerformance(): Undo[] {
  const clear = (method: string, type: string): Undo =>
    patchMethod(performance, method, (context, real, args: [string?]) => {
      for (const entry of entriesOf(context, args[0], type))
        context.entries.splice(context.entries.indexOf(entry), 1);
      return real(...args);
    });
  return [
    patchValue(performance, 'timeOrigin', () => EPOCH),
    patchMethod(performance, 'now', ({ clock }) => clock.now),
    patchMethod(performance, 'mark', (context, real, [name, options]: [string, PerformanceMarkOptions?]) =>
      kept(context, real(name, { ...options, startTime: options?.startTime ?? context.clock.now })),
    ),
    patchMethod(performance, 'measure', (context, real, [name, from, to]: [string, Moment, string?]) =>
      kept(context, real(name, measureOptions(context, from, to))),
    ),
    patchMethod(performance, 'getEntries', (context) => entriesOf(context)),
    patchMethod(performance, 'getEntriesByName', (context, _, args: [string, string?]) =>
      entriesOf(context, ...args),
    ),
    patchMethod(performance, 'getEntriesByType', (context, _, [type]: [string]) =>
      entriesOf(context, undefined, type),
    ),
    clear('clearMarks', 'mark'),
    clear('clearMeasures', 'measure'),
  ];
}
