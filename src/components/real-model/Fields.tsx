import type { InputHTMLAttributes, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { REASONING_EFFORTS } from '../../real-model/endpoint.js';
import type { ExerciseView } from '../state/view.js';
import { Message } from '../ui/Message.js';
import type { ModelStore } from './model-store.js';
import type { Settings } from './settings.js';
import { say } from './strings.js';

type StringKey = Parameters<typeof say>[1];

/** Where the model is, and the limits of a run. */
export function Fields({ store, view }: { store: ModelStore; view: ExerciseView }): VNode {
  const { lang, criteria, modelCriteria = [] } = view;
  const { settings } = store.state;
  const prefix = useId();
  const bound = (name: keyof Settings): { id: string; value: string; onInput(event: Event): void } => ({
    id: `${prefix}-model-${name}`,
    value: settings[name],
    onInput: ({ currentTarget }) => store.set(name, (currentTarget as HTMLInputElement).value),
  });
  const field = (name: keyof Settings, label: StringKey, control: VNode, hint?: StringKey): VNode => (
    <div data-field={name}>
      <label for={bound(name).id}>{say(lang, label)}</label>
      {control}
      {hint && (
        <p class="ensayo-muted" id={`${bound(name).id}-hint`}>
          <Message text={say(lang, hint)} />
        </p>
      )}
    </div>
  );
  const input = (
    name: keyof Settings,
    label: StringKey,
    type: 'url' | 'text' | 'password' | 'number',
    hint?: StringKey,
  ): VNode => {
    const own = {
      type,
      'aria-describedby': hint && `${bound(name).id}-hint`,
    } as InputHTMLAttributes<HTMLInputElement>;
    return field(
      name,
      label,
      <input {...own} {...bound(name)} autocomplete="off" autocapitalize="off" spellcheck={false} />,
      hint,
    );
  };
  const select = (
    name: keyof Settings,
    label: StringKey,
    options: (readonly [value: string, text: string])[],
  ): VNode =>
    field(
      name,
      label,
      <select {...bound(name)}>
        {options.map(([value, text]) => (
          <option value={value}>{text}</option>
        ))}
      </select>,
    );
  const scenarios = criteria.filter(({ id }) => modelCriteria.includes(id));
  return (
    <>
      <div class="ensayo-model-fields">
        {input('url', 'url', 'url', 'urlHint')}
        {input('model', 'name', 'text')}
        {input('key', 'key', 'password', 'keyHint')}
      </div>
      <details>
        <summary>{say(lang, 'options')}</summary>
        <div class="ensayo-model-fields">
          {select(
            'criterion',
            'scenario',
            scenarios.map(({ id, title }) => [id, title.replaceAll('`', '')]),
          )}
          {input('maxCalls', 'maxCalls', 'number')}
          {input('maxTokens', 'maxTokensField', 'number')}
          {input('seconds', 'seconds', 'number')}
          {select('effort', 'effortField', [
            ['', say(lang, 'unset')],
            ...REASONING_EFFORTS.map((each) => [each, each] as const),
          ])}
        </div>
      </details>
    </>
  );
}
