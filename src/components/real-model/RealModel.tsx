import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Recording, writeRecording } from '../../real-model/recording.js';
import { DownloadError } from '../platform/download-error.js';
import { saveFile } from '../platform/save-file.js';
import { useStore } from '../platform/store.js';
import type { PaneProps } from '../state/pane.js';
import { Message } from '../ui/Message.js';
import { Broken, NotLoaded } from '../ui/Notice.js';
import { Fields } from './Fields.js';
import { ModelStore } from './model-store.js';
import css from './real-model.css?inline';
import { ShownRun } from './ShownRun.js';
import { say } from './strings.js';

function save(recording: Recording): void {
  saveFile(
    `${recording.exercise}-recording.json`,
    new Blob([writeRecording(recording)], { type: 'application/json' }),
  );
}

export function RealModel({ store, state, lang }: PaneProps): VNode {
  const models = useMemo(() => new ModelStore(store), [store]);
  useEffect(() => () => models.cancel(), [models]);
  const { settings, busy, shown, other, refusal, exception } = useStore(models);
  const recording = shown?.recording.exchanges.length ? shown.recording : undefined;
  const picker = useRef<HTMLInputElement>(null);
  const starter = useRef<HTMLButtonElement>(null);
  // The form makes room for a run, and comes back when something in it needs mending.
  const [isOpen, setOpen] = useState(true);
  const needsForm =
    !recording || refusal !== undefined || (shown?.stop !== undefined && shown.stop.why !== 'cancelled');
  useEffect(() => {
    if (!needsForm && document.activeElement?.closest('.ensayo-model-fields')) starter.current?.focus();
    setOpen(needsForm);
  }, [needsForm, refusal]);
  const button = (key: Parameters<typeof say>[1], onClick: () => unknown): VNode => (
    <button
      key={key}
      type="button"
      class="ensayo-button"
      aria-disabled={busy !== undefined}
      onClick={() => busy || onClick()}
    >
      {say(lang, key)}
    </button>
  );

  return (
    <div class="ensayo-run ensayo-model">
      <style>{css}</style>
      <form
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          if (!busy) void models.ask();
        }}
      >
        <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary>
            {say(lang, 'server')}
            {!isOpen && (
              <span class="ensayo-muted">{` ${[settings.model, settings.url].filter(Boolean).join(' · ')}`}</span>
            )}
          </summary>
          <p>{say(lang, 'intro')}</p>
          <Fields store={models} view={store.view} />
        </details>
        <div class="ensayo-row">
          <button
            type="submit"
            class="ensayo-button"
            data-primary
            ref={starter}
            aria-disabled={busy !== undefined}
          >
            {say(lang, 'run')}
          </button>
          {busy && (
            <button
              type="button"
              class="ensayo-button"
              onClick={() => {
                starter.current?.focus();
                models.cancel();
              }}
            >
              {say(lang, 'cancel')}
            </button>
          )}
          {recording && button('replay', () => models.replay(shown?.injectedFailures ?? []))}
          {recording && button('save', () => save(recording))}
          {button('open', () => picker.current?.click())}
          {other && button('earlier', () => models.replay([], other))}
          <span class="ensayo-muted" role="status">
            {busy ?? say(lang, 'spends', { calls: Number(settings.maxCalls) })}
          </span>
        </div>
      </form>
      <input
        type="file"
        hidden
        ref={picker}
        onChange={({ currentTarget }) => {
          const [file] = currentTarget.files ?? [];
          if (file) void models.open(file);
          currentTarget.value = '';
        }}
      />
      {refusal && (
        <p class="ensayo-notice" data-tone="warn" role="alert" key={refusal} ref={reveal}>
          <Message text={refusal} />
        </p>
      )}
      {exception &&
        (exception.error instanceof DownloadError ? (
          <NotLoaded lang={lang} onRetry={exception.retry} />
        ) : (
          <Broken lang={lang} error={exception.error} onRetry={exception.retry} />
        ))}
      {shown && <ShownRun {...{ store, state, lang, models, shown }} />}
    </div>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
