import { existsSync } from 'node:fs';
import { mkdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { say as sayOfModel } from '../../components/real-model/strings.js';
import { strictText } from '../../course/folder.js';
import { CRASHES, FAULTS, type InjectedFailure } from '../../real-model/protocol.js';
import { readRecording, type Recording, RECORDING_BYTES } from '../../real-model/recording.js';
import { UsageError } from '../usage-error.js';
import { say as sayOfCommand } from '../wording.js';
import { say } from './wording.js';

export function readInjectedFailures({
  fault = [],
  crash = [],
  lang,
}: {
  fault?: string[];
  crash?: string[];
  lang: string;
}): InjectedFailure[] {
  const read = (
    flag: string,
    texts: string[],
    kinds: readonly InjectedFailure['kind'][],
    usual: InjectedFailure['kind'],
  ): InjectedFailure[] =>
    texts.map((text) => {
      const [, name, nth = 1, word = usual] =
        /^([^#]+?)(?:#([1-9]\d{0,5}))?(?::([^:#]*))?$/.exec(text.trim()) ?? [];
      const kind = kinds.find((each) => each === word);
      if (!name || !kind) throw new UsageError(say(lang, 'badMishap', { flag, kinds: kinds.join(', ') }));
      return { name, nth: Number(nth), kind };
    });
  return [...read('--fault', fault, FAULTS, 'transient'), ...read('--crash', crash, CRASHES, 'after')];
}

export async function openRecording(
  file: string,
  exercise: string,
  criteria: string[],
  lang: string,
): Promise<Recording> {
  const refusal = (...words: [Parameters<typeof sayOfModel>[1], Parameters<typeof sayOfModel>[2]]): Error =>
    new UsageError(`${file}: ${sayOfModel(lang, ...words)}`);
  const found = await stat(file).catch(() => undefined);
  if (!found?.isFile()) throw new UsageError(sayOfCommand(lang, 'noSuchPath', { path: file }));
  if (found.size > RECORDING_BYTES) throw refusal('heavy', { megabytes: RECORDING_BYTES / 1e6 });
  const text = strictText(await readFile(file));
  if (text === undefined) throw new UsageError(sayOfCommand(lang, 'notText', { path: file }));
  const read = readRecording(text, exercise, criteria);
  if ('problem' in read) throw refusal(read.problem, read);
  return read.recording;
}

/** Refuses a file that cannot be written, or that must not be replaced, before any call is paid for. */
export async function requireWritable(
  flag: string,
  file: string,
  mayReplace: boolean,
  lang: string,
): Promise<void> {
  const exists = existsSync(file);
  if (exists && !mayReplace) throw new UsageError(say(lang, 'exists', { flag, path: file }));
  try {
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, '', { flag: 'a' });
    if (!exists) await rm(file);
  } catch (error) {
    const reason = (error as NodeJS.ErrnoException).code ?? '';
    throw new UsageError(say(lang, 'notWritten', { flag, path: file, reason }));
  }
}
