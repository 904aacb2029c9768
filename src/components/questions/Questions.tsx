import type { FunctionComponent, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { localize } from '../../core/text.js';
import {
  ANSWERS_FILE,
  answerFiles,
  questionsOf,
  readStored,
  writeStored,
} from '../../core/questions/files.js';
import type { Question } from '../../core/questions/schema.js';
import { Icon } from '../ui/Icon.js';
import { Message } from '../ui/Message.js';
import { TONES } from '../ui/tones.js';
import type { PaneProps } from '../state/pane.js';
import { hasCode } from '../state/view.js';
import type { FieldProps } from './field.js';
import { Choose, Classify, Place, Predict, Prose } from './fields.js';
import { FlowchartField } from './FlowchartField.js';
import { say } from './strings.js';

const FIELDS = {
  flowchart: FlowchartField,
  classify: Classify,
  choose: Choose,
  place: Place,
  predict: Predict,
  prose: Prose,
};

/** The last check's verdict on a criterion, under its last question, for as long as the answers are those judged. */
function Verdict({ store, state, lang, question }: PaneProps & { question: Question }): VNode | null {
  const { questions } = store.view;
  const { checked, files } = state;
  const result = checked?.report.criteria.find(({ id }) => questionsOf(questions, id).at(-1) === question);
  if (!result || answerFiles(store.view).some((name) => checked?.files[name] !== files[name])) return null;
  return (
    <p class="ensayo-notice ensayo-verdict" data-tone={TONES[result.status]}>
      <Icon name={result.status} />
      <span>
        <Message text={result.status === 'passed' ? say(lang, 'right') : result.message} />
      </span>
    </p>
  );
}

function QuestionList(panel: PaneProps): VNode {
  const { store, state, lang } = panel;
  const { id: exercise, questions } = store.view;
  const file = readStored(state.files);

  function update(id: string, change: (stored: unknown) => unknown): void {
    const now = readStored(store.state.files);
    if ('stored' in now)
      store.setFile(ANSWERS_FILE, writeStored({ ...now.stored, [id]: change(now.stored[id]) }));
  }

  return (
    <div class="ensayo-design">
      {hasCode(store.view) && <p class="ensayo-part">{say(lang, 'design')}</p>}
      {'problem' in file && (
        <p class="ensayo-notice" data-tone="warn" role="alert">
          {say(lang, 'unreadable')}
        </p>
      )}
      {questions.map((question) => {
        const Field = FIELDS[question.kind] as FunctionComponent<FieldProps<Question['kind']>>;
        return (
          <fieldset
            class="ensayo-question"
            data-question={question.id}
            data-subject={question.id}
            disabled={'problem' in file}
          >
            <legend>{localize(question.title, lang)}</legend>
            <p>
              <Message text={localize(question.prompt, lang)} />
            </p>
            <Field
              {...{ question, lang }}
              name={`${exercise}/${question.id}`}
              stored={'stored' in file ? file.stored[question.id] : undefined}
              update={(change) => update(question.id, change)}
              files={state.files}
              setFile={(name, text) => store.setFile(name, text)}
            />
            <Verdict {...panel} question={question} />
          </fieldset>
        );
      })}
      {hasCode(store.view) && (
        <button type="button" class="ensayo-button" onClick={() => void store.check()}>
          {say(lang, 'review')}
        </button>
      )}
    </div>
  );
}

export function Questions(pane: PaneProps): VNode {
  const { store, state } = pane;
  const answers = answerFiles(store.view).map((name) => state.files[name]);
  // This is slow to render, and Preact skips an element that is the same object as last time.
  return useMemo(() => <QuestionList {...pane} />, [state.checked, ...answers]);
}

/** With no code, the questions have the editor's place. */
export function Quiz(pane: PaneProps): VNode {
  return (
    <div class="ensayo-region-body" data-scrolls>
      <Questions {...pane} />
    </div>
  );
}

export function QuestionCount({ store }: PaneProps): VNode {
  return <span class="ensayo-count">{store.view.questions.length}</span>;
}
