import type { WebContainer } from '@webcontainer/api';
import { additionProblem } from '../../core/file-names.js';
import { answerFiles } from '../../core/questions/files.js';
import type { Runtime } from '../../core/runtime.js';
import { bootContainer } from '../../runtimes/webcontainer/boot.js';
import { FileSync } from '../../runtimes/webcontainer/file-sync.js';
import { mountFiles } from '../../runtimes/webcontainer/file-tree.js';
import { Unavailable } from '../../runtimes/webcontainer/obstacles.js';
import { containerRuntime } from '../../runtimes/webcontainer/runtime.js';
import { type Server, serversOf } from '../../runtimes/webcontainer/servers.js';
import { typeChecker } from '../platform/runtime.js';
import type { ExerciseStore } from './exercise-store.js';
import type { Phase } from './runtime-choice.js';

/** An exercise as a Node project in the page's container. */
export interface Project {
  container: WebContainer;
  folder: string;
  runtime: Runtime;
  /** Servers that start from now on are this exercise's. */
  claimServers(): void;
}

export async function openProject(
  store: ExerciseStore,
  onPhase: (phase: Phase) => void,
  onServers: (servers: readonly Server[]) => void,
): Promise<Project> {
  const { id: folder, lang, webcontainer, starter, readOnly } = store.view;
  const [container, exercise, declarations, { projectScaffold }] = await Promise.all([
    bootContainer(webcontainer),
    store.loadExercise(),
    store.loadDeclarations(),
    import('../project/files.js'),
  ]);
  onPhase('mounting');
  await mountFiles(container, folder, await projectScaffold(exercise, lang, declarations));

  const runtime = containerRuntime(container, typeChecker);
  if (Object.keys(exercise.dependencies.packages).length > 0) onPhase('installing');
  await runtime.prepare(exercise.dependencies).catch((error: unknown) => {
    throw new Unavailable('install', error);
  });

  const sync = new FileSync(container.fs, folder, {
    files: () => store.state.files,
    permanent: [...Object.keys(starter), ...answerFiles(exercise)],
    readOnly,
    setFile: (name, text) => (text === undefined ? store.deleteFile(name) : store.setFile(name, text)),
    accepts:
      exercise.addFiles && ((name, text) => !additionProblem(name, text, store.state.files, store.view)),
  });
  await sync.start();
  let { files } = store.state;
  store.subscribe(() => {
    if (store.state.files !== files) sync.request();
    files = store.state.files;
  });
  // Sends what was typed while the sync was starting.
  sync.request();
  const servers = serversOf(container);
  return { container, folder, runtime, claimServers: () => servers.claim(onServers) };
}
