import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Answer } from '../../course/answers.js';
import { DEFAULT_SEEDS } from '../../course/seeds.js';
import { Icon } from '../ui/Icon.js';
import { TONES } from '../ui/tones.js';
import type { PaneProps } from '../state/pane.js';
import { sayOfExercise } from '../ui/strings.js';
import { say as sayOfLabel } from './label.js';
import { type ProofRow, prove } from './proof.js';
import { say } from './strings.js';

const labelOf = ({ kind, name }: Pick<Answer, 'kind' | 'name'>): string =>
  kind === name ? name : `${kind}/${name}`;

function Row({ row, lang }: { row: ProofRow; lang: string }): VNode {
  return (
    <tr>
      <th scope="row">{labelOf(row)}</th>
      {row.cells.map(({ status, message, unexpected, hidden, seed }) => (
        <td data-tone={TONES[status]} title={message}>
          <Icon name={status} />
          <span class="sr-only">{sayOfExercise(lang, status)}</span>
          {unexpected && <b>{say(lang, 'unexpected')}</b>}
          {/* Why trying this answer in the page may give another verdict. */}
          {hidden && <small>{say(lang, 'hidden')}</small>}
          {seed !== 1 && <small>{say(lang, 'seed', { seed })}</small>}
        </td>
      ))}
    </tr>
  );
}

/** Runs any known answer in the workbench itself, and shows what `check` makes of them all. */
export function AuthorPanel({ store, state, lang }: PaneProps): VNode {
  const [answers, setAnswers] = useState<Answer[]>([]);
  const [proof, setProof] = useState<{ rows: ProofRow[]; problems?: string[] }>();
  const [failure, setFailure] = useState('');
  const fail = (error: unknown): void => setFailure(String(error));
  useEffect(() => void store.fetch<Answer[]>('answers').then(setAnswers, fail), [store]);

  function tryAnswer(folder: string): void {
    store.try(answers.find((answer) => answer.folder === folder));
    if (folder) void store.check();
  }
  async function gradeAll(): Promise<void> {
    const graded: ProofRow[] = [];
    setProof({ rows: [] });
    setFailure('');
    for await (const line of prove(store.view.course.base, store.view.id)) {
      if ('row' in line) graded.push(line.row);
      setProof({ rows: [...graded], ...line });
    }
  }
  const { rows, problems } = proof ?? {};
  const isBusy = rows !== undefined && problems === undefined && !failure;
  const surprises = (rows ?? []).flatMap(({ cells }) => cells.filter(({ unexpected }) => unexpected)).length;
  return (
    <div class="ensayo-stack">
      <div class="ensayo-row">
        <label>
          {say(lang, 'try')}{' '}
          <select value={state.trying ?? ''} onChange={({ currentTarget }) => tryAnswer(currentTarget.value)}>
            <option value="">{sayOfLabel(lang, 'own')}</option>
            {answers.map((answer) => (
              <option value={answer.folder}>{labelOf(answer)}</option>
            ))}
          </select>
        </label>
        {answers.length > 0 && (
          <button
            type="button"
            class="ensayo-button"
            aria-disabled={isBusy}
            onClick={() => void (isBusy || gradeAll().catch(fail))}
          >
            {say(lang, 'matrix')}
          </button>
        )}
        <p role="status">
          {failure || (rows && say(lang, 'summary', { done: rows.length, count: answers.length, surprises }))}
        </p>
      </div>
      <p>{say(lang, 'scope', { seeds: DEFAULT_SEEDS })}</p>
      {problems && (
        <div role="status" data-check={problems.length === 0 ? 'passed' : 'failed'}>
          <p>
            {problems.length === 0 ? say(lang, 'sound') : say(lang, 'problems', { count: problems.length })}
          </p>
          <ul>
            {problems.map((problem) => (
              <li>{problem}</li>
            ))}
          </ul>
        </div>
      )}
      {rows?.[0] && (
        <div class="ensayo-matrix" role="group" tabIndex={0} aria-label={say(lang, 'matrix')}>
          <table class="ensayo-events">
            <thead>
              <tr>
                {[say(lang, 'answer'), ...rows[0].cells.map(({ id }) => id)].map((name) => (
                  <th scope="col">{name}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((row) => (
                <Row row={row} lang={lang} />
              ))}
            </tbody>
          </table>
        </div>
      )}
    </div>
  );
}
