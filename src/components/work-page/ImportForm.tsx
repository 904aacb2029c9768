import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { translate } from '../../core/explain.js';
import { readWorkFile, WORK_FILE_BYTES, type WorkFile } from '../../core/work-file.js';
import type { CoursePlace } from '../platform/course-place.js';
import { formatTime } from '../work/format-time.js';
import { type Clash, findClashes, importWork } from '../storage/import.js';
import { learnerShelf } from '../storage/shelves.js';
import type { WorkStorage } from '../storage/work-storage.js';
import { say } from './strings.js';

interface Props {
  lang: string;
  course: CoursePlace;
  storage: WorkStorage;
  titleOf(id: string): string;
  onImported(): void;
}

const fileIsNewer = ({ savedHere = Infinity, savedThere = 0 }: Clash): boolean => savedThere > savedHere;

async function read(file: File, course: string, lang: string): Promise<WorkFile | string> {
  if (file.size > WORK_FILE_BYTES) return say(lang, 'tooLarge', { megabytes: WORK_FILE_BYTES / 1e6 });
  const text = await file.text().catch(() => undefined);
  if (text === undefined) return say(lang, 'unreadable');
  const found = readWorkFile(text, course);
  return 'work' in found ? found.work : translate(found.problem, { lang, messages: {} });
}

/** Takes an exported file, and asks before it replaces any work. */
export function ImportForm({ lang, course, storage, titleOf, onImported }: Props): VNode {
  const [asking, setAsking] = useState<{ work: WorkFile; clashes: Clash[] }>();
  const [outcome, setOutcome] = useState<{ text: string; tone: 'good' | 'bad' }>();
  const refuse = (reason: string): void =>
    setOutcome({ text: `${reason} ${say(lang, 'unchanged')}`, tone: 'bad' });

  const finish = async (work: WorkFile, chosen: Clash[]): Promise<void> => {
    setAsking(undefined);
    const problem = await importWork(storage, work, chosen);
    if (problem) return refuse(say(lang, problem));
    const [there, here = ''] = [work.student.name.trim(), learnerShelf(storage).read().name?.trim()];
    const names = there && there !== here ? ` ${say(lang, 'otherName', { there, here })}` : '';
    setOutcome({
      text: say(lang, 'imported', { count: Object.keys(work.exercises).length }) + names,
      tone: 'good',
    });
    onImported();
  };
  const take = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    setAsking(undefined);
    setOutcome(undefined);
    const work = await read(file, course.id, lang);
    // Otherwise choosing the same file again would fire no change event.
    input.value = '';
    if (typeof work === 'string') return refuse(work);
    const clashes = findClashes(storage, work);
    if (clashes.length === 0) await finish(work, []);
    else setAsking({ work, clashes });
  };
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const ticked = new FormData(event.target as HTMLFormElement).getAll('clash');
    if (asking)
      void finish(
        asking.work,
        asking.clashes.filter((_, index) => ticked.includes(String(index))),
      );
  };

  return (
    <>
      <div class="ensayo-fields">
        <label>
          {say(lang, 'choose')}
          <input type="file" onChange={({ currentTarget }) => void take(currentTarget)} />
        </label>
      </div>
      <p role="status" data-tone={outcome?.tone} class={outcome && 'ensayo-notice'}>
        {asking ? say(lang, 'clashes') : outcome?.text}
      </p>
      {asking && (
        <form class="ensayo-clashes" onSubmit={submit}>
          {asking.clashes.map((clash, index) => (
            <label>
              <input type="checkbox" name="clash" value={index} defaultChecked={fileIsNewer(clash)} />
              <span>
                <strong>
                  {clash.shelf === 'work' ? titleOf(clash.id) : say(lang, 'example', { id: clash.id })}
                </strong>{' '}
                {clash.savedHere && clash.savedThere && (
                  <small>
                    {say(lang, 'times', {
                      here: formatTime(lang, clash.savedHere),
                      there: formatTime(lang, clash.savedThere),
                    })}{' '}
                    {!fileIsNewer(clash) && say(lang, 'newerHere')}
                  </small>
                )}
              </span>
            </label>
          ))}
          <div class="ensayo-fields">
            <button class="ensayo-button" data-primary>
              {say(lang, 'import')}
            </button>
            <button type="button" class="ensayo-button" onClick={() => setAsking(undefined)}>
              {say(lang, 'cancel')}
            </button>
          </div>
        </form>
      )}
    </>
  );
}
