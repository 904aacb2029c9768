import type { Note } from '../../components/real-model/notes.js';
import { totalsOf } from '../../components/timeline/events.js';
import { textTimeline } from '../../components/timeline/text-timeline.js';
import { say as sayOfTimeline } from '../../components/timeline/strings.js';
import { Message } from '../../components/ui/Message.js';
import { shorten } from '../../core/inspect.js';
import type { ModelRun } from '../../real-model/replay.js';
import { indented, logLines } from '../print-report.js';
import { RunPicture } from '../report-page.js';
import { standalonePage } from '../standalone-page.js';

const TRANSCRIPT_LINES = 40;

/** A model chooses some of these words, so all of them go through `indented`. */
export function runText(heading: string, run: ModelRun | undefined, notes: Note[], lang: string): string {
  const told = notes.flatMap(({ text, quote }) => [
    indented(text).trimStart(),
    ...(quote ? [indented(quote)] : []),
  ]);
  if (!run || 'halted' in run) return [heading, ...logLines(run?.log ?? [], lang), ...told].join('\n');
  const { trace } = run.replay;
  const transcript = (trace.transcript ?? [])
    .slice(-TRANSCRIPT_LINES)
    .map(
      ({ kind, text }) =>
        `${sayOfTimeline(lang, `line-${kind}`)}: ${shorten(text.replace(/\s+/g, ' '), 200)}`,
    );
  if ((trace.transcript?.length ?? 0) > TRANSCRIPT_LINES) transcript.unshift('…');
  const blocks = [
    [heading],
    logLines(run.log, lang).slice(0, -1),
    transcript.map(indented),
    textTimeline(run.replay, lang).map(indented),
    [totalsOf(trace, lang), ...told],
  ];
  return blocks.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n');
}

export function runPage(
  title: string,
  heading: string,
  run: ModelRun | undefined,
  notes: Note[],
  lang: string,
): string {
  return standalonePage(
    title,
    lang,
    <main>
      <p class="ensayo-muted">{heading}</p>
      {notes.map(({ tone, text, quote }) => (
        <p class="ensayo-notice" data-tone={tone}>
          <Message text={text} /> {quote && <code>{quote}</code>}
        </p>
      ))}
      {run && 'replay' in run && (
        <div class="ensayo-timeline">
          <RunPicture replay={run.replay} lang={lang} />
        </div>
      )}
    </main>,
  );
}
