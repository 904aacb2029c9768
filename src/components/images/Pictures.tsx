import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { isCodeFile } from '../../core/specifiers.js';
import { downloadZip } from '../platform/download-zip.js';
import { Message } from '../ui/Message.js';
import { useStore } from '../platform/store.js';
import type { PaneProps } from '../state/pane.js';
import { zipPaths } from './names.js';
import { createSamples } from './samples.js';
import { say } from './strings.js';
import { type OutputPicture, PicturesStore } from './pictures-store.js';

async function download(name: string, outputs: readonly OutputPicture[]): Promise<void> {
  const paths = zipPaths(outputs.map(({ path }) => path));
  const entries = outputs.map(async ({ blob }, index) => {
    // Pictures are compressed already.
    return [paths[index], [new Uint8Array(await blob.arrayBuffer()), { level: 0 }]];
  });
  downloadZip(name, Object.fromEntries(await Promise.all(entries)));
}

function Gallery({ outputs, lang }: { outputs: readonly OutputPicture[]; lang: string }): VNode {
  return (
    <ul class="ensayo-gallery">
      {outputs.map(({ url, path, width, height, format }) => (
        <li key={url}>
          <img src={url} alt="" width={width} height={height} loading="lazy" />
          <span>{path}</span>
          <span class="ensayo-muted">{`${width}×${height} · ${format ?? say(lang, 'unencoded')}`}</span>
        </li>
      ))}
    </ul>
  );
}

export function Pictures({ store, state, lang }: PaneProps): VNode {
  const pictures = useMemo(() => new PicturesStore(store), [store]);
  useEffect(() => () => pictures.clear(), [pictures]);
  const { phase, done, total, photos, files, outputs, problems } = useStore(pictures);
  const stale =
    outputs.length > 0 &&
    Object.keys({ ...files, ...state.files }).some(
      (name) => isCodeFile(name) && files?.[name] !== state.files[name],
    );
  const picker = useRef<HTMLInputElement>(null);
  const busy = phase === 'reading' || phase === 'running' || phase === 'drawing';
  const status =
    phase === 'idle'
      ? ''
      : say(lang, stale && !busy ? 'stale' : phase, {
          done,
          total,
          count: outputs.length,
          sources: photos.length,
        });
  const button = (key: Parameters<typeof say>[1], onClick: () => unknown): VNode => (
    <button
      key={key}
      type="button"
      class="ensayo-button"
      data-primary={key === 'download' || undefined}
      onClick={onClick}
    >
      {say(lang, key)}
    </button>
  );

  return (
    <div
      class="ensayo-pictures"
      data-stale={stale ? '' : undefined}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        void pictures.process([...(event.dataTransfer?.files ?? [])]);
      }}
    >
      <p class="ensayo-muted">{say(lang, 'intro')}</p>
      <div class="ensayo-pictures-actions">
        {button('samples', async () => pictures.process(await createSamples()))}
        {button('choose', () => picker.current?.click())}
        {busy && button('stop', () => pictures.stop())}
        {!busy && photos.length > 0 && button('again', () => pictures.process(photos))}
        {!busy &&
          !stale &&
          outputs.length > 0 &&
          button('download', () => download(`${store.view.id}.zip`, outputs))}
      </div>
      <input
        ref={picker}
        type="file"
        accept="image/*"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          void pictures.process([...(currentTarget.files ?? [])]);
          currentTarget.value = '';
        }}
      />
      {phase !== 'idle' && <progress value={done} max={total || 1} aria-label={status} />}
      <p role="status" aria-busy={busy}>
        {status}
      </p>
      {problems.map((problem) => (
        <p class="ensayo-notice" data-tone="warn" role="alert">
          <Message text={problem} />
        </p>
      ))}
      <Gallery outputs={outputs} lang={lang} />
    </div>
  );
}
