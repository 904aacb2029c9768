import type { Exercise } from '../../core/exercise.js';
import type { Files } from '../../core/json.js';
import { inFolder } from '../../core/program.js';
import { answerFiles } from '../../core/questions/files.js';
import { localize } from '../../core/text.js';
import kit from './kit.js';
import { say } from './strings.js';

const json = (value: unknown): string => `${JSON.stringify(value, undefined, 2)}\n`;

function readme(exercise: Exercise, lang: string): string {
  const list = (names: string[]): string => names.map((name) => `\`${name}\``).join(', ');
  const answers = answerFiles(exercise);
  const paragraphs = [
    `# ${localize(exercise.title, lang)}`,
    localize(exercise.task, lang).trim(),
    `## ${say(lang, 'howTo')}`,
    '```sh\nnpm install\nnpm test\n```',
    say(lang, 'edit', { files: list(Object.keys(exercise.starter)) }),
    exercise.addFiles && say(lang, 'addFiles', { endings: list(exercise.addFiles.endings) }),
    answers.length > 0 && say(lang, 'answers', { files: list(answers) }),
    say(lang, 'handIn'),
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}

/**
 * All that makes the learner's files a Node project, in a zip or in a WebContainer. The grader is in a
 * hidden folder, so that the project is also a submission. `declarations` are as in `node_modules`.
 */
export async function projectScaffold(exercise: Exercise, lang: string, declarations: Files): Promise<Files> {
  const { dependencies } = exercise;
  const typesKit = exercise.types && (await import('./types-files.js')).default;
  const ownTypes = Object.entries(declarations).filter(([name]) => name.startsWith('ensayo/lib/'));
  return {
    'README.md': readme(exercise, lang),
    '.gitignore': 'node_modules/\n',
    'package.json': json({
      private: true,
      type: 'module',
      engines: { node: '>=22.12' },
      scripts: { test: 'node .ensayo/project-test.js' },
      dependencies: dependencies.packages,
      devDependencies: { ...kit.devDependencies, ...typesKit?.devDependencies },
    }),
    'tsconfig.json': json({
      compilerOptions: {
        strict: true,
        target: 'ES2025',
        module: 'ESNext',
        moduleResolution: 'Bundler',
        allowImportingTsExtensions: true,
        skipLibCheck: true,
        noEmit: true,
        ...(dependencies.jsx && { jsx: 'react-jsx', jsxImportSource: dependencies.jsx }),
        ...(ownTypes.length > 0 && { paths: { 'ensayo/sim': ['./.ensayo/ensayo/lib/sim/index.d.ts'] } }),
      },
    }),
    ...inFolder('.ensayo', {
      ...kit.files,
      ...typesKit?.files,
      ...Object.fromEntries(ownTypes),
      'exercise.json': JSON.stringify({
        lang,
        exercise: { ...exercise, dependencies: { ...dependencies, bundle: undefined } },
      }),
    }),
  };
}
