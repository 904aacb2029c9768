import { render, type VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { SaveCourse } from '../offline/SaveCourse.js';
import type { CoursePlace } from '../platform/course-place.js';
import { openStorage } from '../storage/open-storage.js';
import { isPassing, standingOf } from '../storage/versions.js';
import { keepFocus } from '../platform/keep-focus.js';
import type { SavedWork } from '../../core/work-file.js';
import { readAllWork } from '../storage/all-work.js';
import { exportWork, type Work } from '../storage/export.js';
import { ExportForm } from '../work/ExportForm.js';
import { formatTime } from '../work/format-time.js';
import { ImportForm } from './ImportForm.js';
import { say } from './strings.js';

export interface WorkPageProps {
  lang: string;
  course: CoursePlace;
  /** In the course's order, each with its lesson's address. */
  exercises: { id: string; title: string; lesson: string }[];
}

function StandingCell({
  lang,
  work,
  versionsHref,
}: {
  lang: string;
  work: SavedWork;
  versionsHref: string;
}): VNode {
  const { files, versions = [], passed = false } = work;
  const standing = standingOf(files, versions, passed);
  if (standing !== 'passedBefore') return <td>{say(lang, standing === 'passed' ? 'passed' : 'begun')}</td>;
  return (
    <td>
      {versions.some(isPassing) ? <a href={versionsHref}>{say(lang, standing)}</a> : say(lang, 'passedOnce')}
    </td>
  );
}

function WorkTable({ lang, exercises, work }: WorkPageProps & { work: Work }): VNode {
  const begun = exercises.filter(({ id }) => Object.hasOwn(work.exercises, id));
  // There may be no lesson left that shows these, so their text is shown here.
  const loose = [
    ...Object.entries(work.examples).map(([id, files]) => ({ title: say(lang, 'example', { id }), files })),
    ...Object.entries(work.exercises)
      .filter(([id]) => !exercises.some((exercise) => exercise.id === id))
      .map(([id, { files }]) => ({ title: say(lang, 'gone', { id }), files })),
  ];
  return (
    <>
      {begun.length + loose.length === 0 && <p class="ensayo-muted">{say(lang, 'nothing')}</p>}
      {begun.length > 0 && (
        <table>
          <thead>
            <tr>
              {(['exercise', 'state', 'savedAt'] as const).map((column) => (
                <th scope="col">{say(lang, column)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {begun.map(({ id, title, lesson }) => {
              const saved = work.exercises[id] as SavedWork;
              return (
                <tr>
                  <td>
                    <a href={`${lesson}#exercise-${id}`}>{title}</a>
                  </td>
                  <StandingCell
                    lang={lang}
                    work={saved}
                    versionsHref={`${lesson}#workspace-${id}/versions`}
                  />
                  <td>{saved.savedAt && formatTime(lang, saved.savedAt)}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
      {loose.length > 0 && (
        <details>
          <summary>{say(lang, 'loose', { count: loose.length })}</summary>
          {loose.flatMap(({ title, files }) =>
            Object.entries(files).map(([name, text]) => (
              <label>
                {`${title} · ${name}`}
                <textarea readOnly rows={8} value={text} />
              </label>
            )),
          )}
        </details>
      )}
    </>
  );
}

function WorkPage(props: WorkPageProps): VNode {
  const { lang, course, exercises } = props;
  const [storage] = useState(() => openStorage(course));
  const [work, setWork] = useState<Work>();
  const [persisted, setPersisted] = useState(true);
  const read = (): Promise<Work> =>
    readAllWork(
      storage,
      exercises.map(({ id }) => id),
    );
  const refresh = (): void => void read().then(setWork);
  useEffect(() => {
    refresh();
    storage.watch(refresh);
    Promise.resolve(navigator.storage?.persisted?.()).then(
      (kept) => setPersisted(kept === true),
      () => setPersisted(false),
    );
  }, []);
  const [problem] = useState(() => storage.probe());
  const exportAll = async (name: string): Promise<void> =>
    exportWork(storage, course, '', await read(), name);

  return (
    <>
      {problem && (
        <p class="ensayo-notice" data-tone="warn" role="alert">
          {say(lang, problem)}
        </p>
      )}
      {work && <WorkTable {...props} work={work} />}
      <h2>{say(lang, 'export')}</h2>
      <ExportForm
        lang={lang}
        storage={storage}
        label={say(lang, 'exportAll')}
        onExport={(name) => void exportAll(name)}
      />
      {!persisted && !problem && <p>{say(lang, 'mayBeCleared')}</p>}
      <h2>{say(lang, 'import')}</h2>
      <ImportForm
        {...{ lang, course, storage }}
        titleOf={(id) => exercises.find((exercise) => exercise.id === id)?.title ?? id}
        onImported={refresh}
      />
      <SaveCourse lang={lang} base={course.base} />
    </>
  );
}

export function mount(container: HTMLElement): void {
  render(<WorkPage {...(JSON.parse(container.dataset.props ?? '') as WorkPageProps)} />, container);
  keepFocus(container);
}
