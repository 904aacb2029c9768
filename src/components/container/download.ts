import { strToU8 } from '../../vendor/fflate.js';
import { downloadZip } from '../platform/download-zip.js';
import type { ExerciseStore } from '../state/exercise-store.js';
import { projectScaffold } from '../project/files.js';
import { editedFiles } from '../storage/saved-files.js';

/** The exercise, with the learner's work in it, as a zip of one folder. */
export async function downloadProject(store: ExerciseStore): Promise<void> {
  const { id, lang, starter, readOnly } = store.view;
  const [exercise, declarations] = await Promise.all([store.loadExercise(), store.loadDeclarations()]);
  // An untouched file goes untranslated, so that `batch` knows it for the starter if it is handed in.
  const work = { ...exercise.starter, ...editedFiles(store.state.files, starter) };
  const files = { ...(await projectScaffold(exercise, lang, declarations)), ...work, ...readOnly };
  const entries = Object.entries(files).map(([name, text]) => [`${id}/${name}`, strToU8(text)] as const);
  downloadZip(`${id}.zip`, Object.fromEntries(entries));
}
