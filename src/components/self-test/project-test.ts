import type { Exercise } from '../../core/exercise.js';
import type { Files } from '../../core/json.js';
import { mountFiles } from '../../runtimes/webcontainer/file-tree.js';
import { readOutput } from '../../runtimes/webcontainer/runtime.js';
import { projectScaffold } from '../project/files.js';
import type { Assumption } from './assumptions.js';

const FOLDER = '.ensayo/self-test/project';
const OUTPUT_KEPT = 1000;

/** What the terminal invites a learner to type. */
export function projectTest(exercise: Exercise, solution: Files): Assumption {
  return {
    claim: `npm install && npm test passes on the solution of ${exercise.id}, in real Vitest`,
    seconds: 300,
    async test(container, finished) {
      await mountFiles(container, FOLDER, {
        ...(await projectScaffold(exercise, 'en', {})),
        ...exercise.readOnly,
        ...solution,
      });
      for (const command of ['install', 'test']) {
        const npm = await container.spawn('npm', [command], { cwd: FOLDER, env: { NO_COLOR: '1' } });
        finished.addEventListener('abort', () => npm.kill());
        let output = '';
        readOutput(npm, (chunk) => (output = (output + chunk).slice(-OUTPUT_KEPT))).catch(console.warn);
        if ((await npm.exit) !== 0) throw new Error(`npm ${command}: ${output.trim()}`);
      }
    },
  };
}
