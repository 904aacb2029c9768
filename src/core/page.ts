import type { FailedOutcome } from './failed-outcome.js';
import type { Finding } from './finding.js';

/** What a harness needs of an exercise's DOM. */
export interface Page {
  /** For `expect.extend`. */
  matchers: object;
  /** Unmounts what a test rendered. */
  cleanup(): Promise<void>;
  /** The document's body as text. */
  snapshot(): string | undefined;
  /** The finding for what Testing Library or jest-dom threw. */
  explain(thrown: unknown): Finding | undefined;
  /** An assertion's message, less what those add to it. */
  readable(message: string): string;
}

/** Holds the running job's page, in an exercise that has a DOM. */
export const shown: { page?: Page } = {};

/** The key under which a bundle of packages holds its `Page`. */
export const PAGE = 'ensayo:page';
export const DOM_LIBRARY = 'happy-dom';

/** Whether this is an entry of jest-dom that extends an `expect` of its own finding, which would not be the job's. */
export const isJestDom = (specifier: string): boolean =>
  /^@testing-library\/jest-dom(\/vitest)?$/.test(specifier);

/** The module that is loaded when a DOM's suite imports `specifier`. */
export const standsFor = (specifier: string): string =>
  isJestDom(specifier) ? '@testing-library/jest-dom/matchers' : specifier;

/** The page as it is now, as text. A finding's `dom` takes it, to show a moment before the test's end. */
export function pageSnapshot(): string | undefined {
  return shown.page?.snapshot();
}

/** Adds the page's text to a failure, unless the grader has already given its finding a `dom`. */
export function withPage(failure: FailedOutcome, dom: string | undefined): FailedOutcome {
  return dom === undefined ? failure : { ...failure, finding: { dom, ...failure.finding } };
}
