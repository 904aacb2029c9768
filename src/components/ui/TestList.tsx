import type { VNode } from 'preact';
import type { CriterionReport, TestReport } from '../../core/report-schema.js';
import { TEST_MARKS, testsToList } from '../../core/test-lines.js';
import { Message } from './Message.js';
import { say } from './strings.js';

const TONES = { passed: 'good', failed: 'bad', error: 'warn', skipped: 'plain', 'not-run': 'plain' };

/** The page as a failed test left it. It is shown as text, so nothing in it runs or loads. */
function DomSnapshot({ dom, lang }: { dom?: string; lang: string }): VNode | null {
  if (dom === undefined) return null;
  return (
    <details class="ensayo-dom-snapshot" data-dom="">
      <summary>{say(lang, 'pageThen')}</summary>
      <pre>{dom}</pre>
    </details>
  );
}

function TestLine({
  test: { title, status, message, dom },
  lang,
}: {
  test: TestReport;
  lang: string;
}): VNode {
  const passed = status === 'passed';
  return (
    <li data-test={status} data-tone={TONES[status]}>
      <span aria-hidden={!passed} role={passed ? 'img' : undefined} aria-label={passed ? message : undefined}>
        {TEST_MARKS[status]}
      </span>
      <span>
        <Message text={title} />
      </span>
      {!passed && (
        <p>
          <Message text={message} />
        </p>
      )}
      <DomSnapshot dom={dom} lang={lang} />
    </li>
  );
}

/** A line for each visible test of a criterion. */
export function TestList({ result, lang }: { result: CriterionReport; lang: string }): VNode | null {
  const tests = testsToList(result);
  if (tests.length === 0) return <DomSnapshot dom={result.tests?.[0]?.dom} lang={lang} />;
  return (
    <ul class="ensayo-tests">
      {tests.map((test) => (
        <TestLine test={test} lang={lang} />
      ))}
    </ul>
  );
}
