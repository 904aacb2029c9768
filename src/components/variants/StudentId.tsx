import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { LONGEST_ID, plainId } from '../../core/variants.js';
import type { PaneProps } from '../state/pane.js';
import { say } from './strings.js';
import type { VariedStore } from './varied-store.js';

function IdForm({ store, lang, onDone }: { store: VariedStore; lang: string; onDone(): void }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const { problem } = store.seen;
  // The field is uncontrolled, since it may be typed into before this script arrives.
  useEffect(() => {
    if (field.current?.value === '') field.current.value = store.knownId;
    if (!problem) field.current?.select();
  }, [problem]);
  // Handles the button's click, which Enter also causes, since early clicks are replayed and submit events are not.
  const submit = (event: Event): void => {
    event.preventDefault();
    const input = field.current as HTMLInputElement;
    input.setCustomValidity(plainId(input.value) ? '' : say(lang, 'noId'));
    if (!input.reportValidity()) return;
    store.choose(input.value.trim());
    onDone();
  };
  const names = store.variants.map(({ name }) => name).join(', ');
  return (
    // The method keeps the page from being loaded again, with or without a script.
    <form class="ensayo-task" method="dialog" noValidate data-subject="student-id" data-pagefind-ignore>
      <p>{say(lang, problem === 'missing' ? 'ask' : problem ? 'changed' : 'changing')}</p>
      {store.view.forAuthor && <p class="ensayo-muted">{say(lang, 'forAuthor', { names })}</p>}
      <div class="ensayo-fields">
        <label>
          {say(lang, 'id')}
          <input
            ref={field}
            maxLength={LONGEST_ID}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
          />
        </label>
        <button class="ensayo-button" onClick={submit}>
          {say(lang, 'show')}
        </button>
        {!problem && (
          <button type="button" class="ensayo-button" onClick={onDone}>
            {say(lang, 'cancel')}
          </button>
        )}
      </div>
    </form>
  );
}

/** Asks for the student's id, which decides the variant, and then says whose task it is. */
export function StudentId(props: PaneProps): VNode {
  const [store, { lang }] = [props.store as VariedStore, props];
  const [form, setForm] = useState<'open' | 'closed'>();
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => void (form === 'closed' && button.current?.focus()), [form]);
  if (store.seen.problem || form === 'open')
    return <IdForm {...{ store, lang }} onDone={() => setForm('closed')} />;
  return (
    <div class="ensayo-task ensayo-fields" style="padding-bottom:0">
      <span class="ensayo-muted">{say(lang, 'whose', { student: store.seen.student })}</span>
      <button
        type="button"
        class="ensayo-button"
        style="margin:0"
        ref={button}
        onClick={() => setForm('open')}
      >
        {say(lang, 'change')}
      </button>
    </div>
  );
}

/** Says why Check leads back to the task. */
export function IdFirst({ lang }: PaneProps): VNode {
  return <p class="ensayo-notice">{say(lang, 'first')}</p>;
}
