import type { Exercise } from '../../core/exercise.js';
import { editedFiles } from '../storage/saved-files.js';
import type { Shelf, StoredCheck, WorkStorage } from '../storage/work-storage.js';
import type { Checked } from './exercise-state.js';
import type { ExerciseView } from './view.js';

/** Keeps an exercise's last check, so that its verdict is there after a reload and in other tabs. */
export class LastCheck {
  /** Holds the check's time. Its change tells other tabs, and its presence tells a page to load the exercise. */
  readonly shelf: Shelf;

  constructor(
    private readonly view: ExerciseView,
    private readonly storage: WorkStorage,
    private readonly loadExercise: () => Promise<Exercise>,
  ) {
    this.shelf = storage.shelf('checked', view.id);
  }

  /** Never rejects. If the storage refuses, the learner is told when this check's version is refused too. */
  async write({ report, answers, findings, tests, files }: Checked): Promise<void> {
    const check: StoredCheck = {
      formatVersion: 1,
      release: this.view.file,
      files: editedFiles(files, this.view.starter),
      findings: Object.fromEntries(findings),
      report,
      answers,
      tests,
    };
    await this.storage.writeCheck(this.view.id, check).catch(() => undefined);
    this.shelf.write('at', String(Date.now()));
  }

  /** The stored check, worded in the page's language. Undefined if another release's grader made it. */
  async read(): Promise<Checked | undefined> {
    const stored = await this.storage.readCheck(this.view.id);
    if (stored?.formatVersion !== 1 || stored.release !== this.view.file) return undefined;
    const { lang, starter } = this.view;
    const findings = new Map(Object.entries(stored.findings));
    const checked = { ...stored, findings, files: { ...starter, ...stored.files } };
    if (stored.report.lang === lang) return checked;

    const [exercise, { explainIn, reportTest }] = await Promise.all([
      this.loadExercise(),
      import('../../core/report.js'),
    ]);
    const criteria = stored.report.criteria.map((result) => ({
      ...result,
      ...explainIn(exercise, findings.get(result.id) ?? { key: 'ensayo.passed' }, lang),
      tests: stored.tests?.[result.id]?.map((test) => reportTest(exercise, test, lang)),
    }));
    // Warnings are stored only as sentences.
    return { ...checked, report: { ...stored.report, criteria, warnings: [], lang } };
  }
}
