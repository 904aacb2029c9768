import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { callName } from '../components/timeline/events.js';
import { translate } from '../core/explain.js';
import { inspect, shorten } from '../core/inspect.js';
import type { Trace, TracedCall } from '../core/trace.js';
import { hashText } from '../core/hash-text.js';
import type { Run } from '../sim/record.js';
import type { Mishap } from './mishaps.js';
import type { SweptRun } from './swept-run.js';
import { say } from './strings.js';
import { endingOf, timelineHtml, timelineText } from './timeline.js';

interface SweepDetails {
  input: unknown;
  failed: number;
  tried: number;
  lang?: string;
  html?: string | false;
  onThrow?: string;
}

function describe(mishap: Mishap, earlier: readonly Mishap[], { calls }: Trace, lang: string): string {
  const traced = calls[mishap.call] as TracedCall | undefined;
  const call = traced ? callName(traced) : mishap.name;
  if (mishap.kind === 'fault') {
    const { outcome } = mishap.fault;
    return say(lang, outcome === 'unknown' || outcome === 'hang' ? outcome : 'fails', { call });
  }
  const key = earlier.some(({ kind }) => kind === 'crash') ? 'ensayo.crash.second' : 'ensayo.crash.first';
  const moment = { key: `ensayo.crash.${mishap.at}`, values: { call } };
  return translate({ key, values: { moment } }, { lang, messages: {} });
}

function sentencesOf(
  { run, mishaps, failure = {} }: SweptRun,
  details: SweepDetails,
  lang: string,
): string[] {
  const { input, failed, tried, onThrow = 'fail' } = details;
  const { error } = failure;
  const reason = stripVTControlCharacters(error instanceof Error ? error.message : inspect(error));
  const threwOnFault =
    run.ending.status === 'threw' && onThrow === 'fail' && mishaps.some(({ kind }) => kind === 'fault');
  return [
    mishaps.length === 0 ? say(lang, 'plain') : say(lang, 'count', { failed, tried }),
    input !== undefined && say(lang, 'input', { input: inspect(input) }),
    ...mishaps.map((mishap, index) => describe(mishap, mishaps.slice(0, index), run.trace as Trace, lang)),
    'error' in failure ? say(lang, 'check', { error: shorten(reason, 2000) }) : endingOf(run, lang),
    threwOnFault && say(lang, 'onThrow'),
  ].filter((sentence) => typeof sentence === 'string');
}

/** A sweep found a run that goes wrong. Its `cause` is what the check or the code threw. */
export class SweepFailure extends Error {
  override readonly name = 'SweepFailure';
  declare readonly run: Run;
  declare readonly mishaps: readonly Mishap[];
  declare readonly input: unknown;
  /** The path of the timeline, if one was written. */
  declare readonly html: string | undefined;

  /** Vitest prints all that this returns, which would otherwise be the whole run. */
  toJSON(): object {
    const { name, message, stack, cause } = this;
    return { name, message, stack, cause };
  }

  static async of(swept: SweptRun, details: SweepDetails): Promise<SweepFailure> {
    const { run, mishaps, failure } = swept;
    const { lang = 'en', input } = details;
    const notes = sentencesOf(swept, details, lang);
    const drawing = { lang, notes, call: mishaps.at(-1)?.call };
    const paragraphs = [notes.join('\n'), timelineText(run, drawing)];
    let html: string | undefined;
    if (details.html !== false) {
      const page = await timelineHtml(run, drawing);
      const file = path.resolve(details.html ?? `.ensayo/runs/${hashText(page).toString(36)}.html`);
      try {
        await mkdir(path.dirname(file), { recursive: true });
        await writeFile(file, page);
        paragraphs.push(`${say(lang, 'timeline')}: ${pathToFileURL((html = file))}`);
      } catch (error) {
        // The failure matters more than its picture.
        paragraphs.push(say(lang, 'unwritten', { error: (error as Error).message }));
      }
    }
    const cause = failure?.error ?? (run.ending.status === 'threw' ? run.ending.thrown : undefined);
    const error = new SweepFailure(
      paragraphs.filter(Boolean).join('\n\n'),
      cause === undefined ? {} : { cause },
    );
    // Not enumerable, so that Node does not print them.
    for (const [key, value] of Object.entries({ run, mishaps, input, html }))
      Object.defineProperty(error, key, { value });
    return error;
  }
}
