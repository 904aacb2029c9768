import { styleText } from 'node:util';
import { textTimeline } from '../components/timeline/text-timeline.js';
import { pointsByHand } from '../core/exercise.js';
import type { CriterionReport, Report } from '../core/report-schema.js';
import type { LogLine } from '../core/runtime.js';
import { testLines, testsExplain } from '../core/test-lines.js';
import type { ShownRun } from './runs.js';
import { say } from './wording.js';

export const EXIT_CODES = { passed: 0, failed: 1, error: 2 };

const LOG_LINES_SHOWN = 20;
const MARKS = {
  passed: ['✓', 'green'],
  failed: ['✗', 'red'],
  unanswered: ['–', 'yellow'],
  self: ['○', 'cyan'],
  error: ['!', 'yellow'],
} as const;

export function mark(status: CriterionReport['status']): string {
  const [symbol, colour] = MARKS[status];
  return process.stdout.isTTY ? styleText(colour, symbol) : symbol;
}

/** Indents text and replaces its control characters, so that a learner's output cannot steer the terminal or pass for the report's. */
export function indented(text: string): string {
  return text.replace(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '�').replace(/^/gm, '    ');
}

/** A criterion's status and its points, in a few words. */
export function standingOf(
  { status, points, maxPoints, stretch, byHand }: CriterionReport,
  lang: string,
): string {
  if (byHand && status === 'self') return say(lang, 'byHand');
  return `${say(lang, status)}, ${stretch ? say(lang, 'stretch') : `${points}/${byHand ?? maxPoints}`}`;
}

export function headlineOf({ lang, status, score, maxScore, hidden, criteria }: Report): string {
  const count = pointsByHand(criteria);
  return [
    (maxScore > 0 || count === 0 || status === 'error') && say(lang, `report.${status}`, { score, maxScore }),
    count > 0 && say(lang, 'pointsByHand', { count }),
    hidden && say(lang, 'hiddenAdded'),
  ]
    .filter(Boolean)
    .join(' ');
}

function criterionLines(criterion: CriterionReport, { criteria, lang }: Report): string[] {
  const { id, title, status, message } = criterion;
  const heading = `${mark(status)} ${id} (${standingOf(criterion, lang)})${title === id ? '' : `: ${title}`}`;
  const first = criteria.find((other) => other.status === 'failed' && other.message === message) ?? criterion;
  const own = first === criterion ? message : say(lang, 'sameCause', { id: first.id });
  const explained = status === 'passed' || testsExplain(criterion);
  return [heading, ...(explained ? [] : [indented(own)]), ...testLines(criterion).map(indented)];
}

/** The page's HTML from the first test that has it, since the others are mostly alike. `--json` has them all. */
function pageLines({ tests = [] }: CriterionReport, lang: string): string[] {
  const { title = '', dom } = tests.find((test) => test.dom !== undefined) ?? {};
  return dom === undefined ? [] : [`${say(lang, 'pageThen', { title })}:`, indented(dom)].map(indented);
}

function runLines(run: ShownRun | undefined, { status, message }: CriterionReport, lang: string): string[] {
  if (!run || status === 'passed') return [];
  const own = run.message && run.message !== message ? [run.message] : [];
  const story = [...own, ...textTimeline(run.replay, lang)].map(indented);
  return [`${say(lang, run.message ? 'smallestCase' : 'run')}:`, ...story].map(indented);
}

export function logLines(log: readonly LogLine[], lang: string): string[] {
  if (log.length === 0) return [];
  const lines = log.slice(0, LOG_LINES_SHOWN).map(({ text }) => text);
  if (log.length > lines.length) lines.push(say(lang, 'moreLines', { count: log.length - lines.length }));
  return [`${say(lang, 'console')}:`, ...lines.map(indented), ''];
}

export function formatReport(
  report: Report,
  log: readonly LogLine[],
  runs: ReadonlyMap<string, ShownRun>,
): string {
  const { lang, criteria, warnings } = report;
  return [
    ...logLines(log, lang),
    ...criteria.flatMap((criterion) => [
      ...criterionLines(criterion, report),
      ...pageLines(criterion, lang),
      ...runLines(runs.get(criterion.id), criterion, lang),
    ]),
    ...warnings.map((warning) => indented(say(lang, 'warning', { warning })).trimStart()),
    '',
    headlineOf(report),
  ].join('\n');
}
