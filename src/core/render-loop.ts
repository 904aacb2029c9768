import type { RuntimeEvent } from './runtime.js';

/** React says this once for every fifty renders that an effect sets off in a row, and goes on. */
const WARNING = 'Maximum update depth exceeded.';
const MOST_WARNINGS = 4;

/** Returns a function that takes a job's events, and is true once a test's component has been rendering without end. */
export function renderLoopWatch(): (event: RuntimeEvent) => boolean {
  let warnings = 0;
  return (event) => {
    if (event.type === 'testing') warnings = 0;
    return event.type === 'log' && event.line.text.startsWith(WARNING) && ++warnings > MOST_WARNINGS;
  };
}
