import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'es-module-lexer/js';
import { tell } from '../core/author-language.js';
import type { Files } from '../core/json.js';
import { solutionFolder } from '../core/program.js';
import { hasJsx, isCodeFile, isRelative, resolveRelative } from '../core/specifiers.js';
import { transform } from '../vendor/sucrase.js';
import { readText } from './folder.js';
import { withImpliedImports } from './implied-imports.js';
import { CourseError } from './problems.js';
import { syntaxProblem } from './syntax-problem.js';

function lex(file: string, source: string): ReturnType<typeof parse> {
  try {
    const { code } = transform(source, {
      transforms: hasJsx(file) ? ['typescript', 'jsx'] : ['typescript'],
      disableESTransforms: true,
    });
    return parse(code);
  } catch (error) {
    throw new CourseError([syntaxProblem(file, source, error as Error)]);
  }
}

function importsOf(file: string, source: string): string[] {
  return isCodeFile(file) ? lex(file, source)[0].flatMap(({ specifier }) => specifier ?? []) : [];
}

/** A file's imports, including those of types alone, which are erased from the code that runs. */
export function allImportsOf(file: string, source: string): string[] {
  const running = importsOf(file, source);
  // The lexer reads past types, but not past JSX, so it gets the import statements alone.
  const typed = hasJsx(file) ? (source.match(/^import\s[^'"]*(['"]).*?\1/gm) ?? []).join(';') : source;
  const written = /\.(m?ts|tsx)$/.test(file)
    ? parse(typed)[0].flatMap(({ specifier }) => specifier ?? [])
    : [];
  return [...new Set([...running, ...written])];
}

/** What these files import by name, in order. */
export function packagesImportedBy(files: Files): string[] {
  const specifiers = Object.entries(files).flatMap(([file, source]) => importsOf(file, source));
  return [...new Set(specifiers.filter((specifier) => !isRelative(specifier)))].sort();
}

export const DEFAULT_WORLD = `import { trials } from './trials';\nexport const run = trials.replay;\n`;

/** Adds a `world.ts` to a grader that has none, and whose `trials.ts` exports `trials`. */
export function withDefaultWorld(files: Files, folder: string): Files {
  const file = `${folder}/trials.${Object.hasOwn(files, `${folder}/trials.tsx`) ? 'tsx' : 'ts'}`;
  const hasTrials = lex(file, files[file] ?? '')[1].some((each) => 'name' in each && each.name === 'trials');
  return hasTrials ? { [`${folder}/world.ts`]: DEFAULT_WORLD, ...files } : files;
}

/**
 * The entry files and all that they import, less the learner's folder. Following imports,
 * rather than taking a whole folder, keeps hidden tests and answers out of what a browser gets.
 */
export async function readWithImports(
  courseDir: string,
  entries: string[],
  learnerFolder: string,
  withTypes = false,
): Promise<Files> {
  const isFile = (file: string): boolean => {
    const absolute = path.join(courseDir, file);
    return existsSync(absolute) && statSync(absolute).isFile();
  };
  const files: Files = {};
  const queue = [...entries];
  for (const file of queue) {
    if (Object.hasOwn(files, file)) continue;
    const source = await readText(path.join(courseDir, file));
    files[file] = source;
    for (const specifier of (withTypes ? allImportsOf : importsOf)(file, source).filter(isRelative)) {
      const declaration = (): string | undefined =>
        resolveRelative(specifier.replace(/(\.js)?$/, '.d.ts'), file, isFile).found;
      const { target, found = withTypes ? declaration() : undefined } = resolveRelative(
        specifier,
        file,
        isFile,
      );
      if (`${target}/`.startsWith(`${learnerFolder}/`)) continue;
      if (!found)
        throw new CourseError([
          {
            file,
            near: specifier,
            message: tell({
              es: `importa "${specifier}", que no existe.`,
              en: `imports "${specifier}", which does not exist.`,
            }),
          },
        ]);
      queue.push(found);
    }
  }
  return files;
}

/** The packages that an exercise's suites and its world import. */
export async function packagesOfSuites(courseDir: string, id: string, hidden = false): Promise<string[]> {
  const entries = ['grader.test', 'world', ...(hidden ? ['hidden.test'] : [])]
    .flatMap((name) => [`graders/${id}/${name}.ts`, `graders/${id}/${name}.tsx`])
    .filter((file) => existsSync(path.join(courseDir, file)));
  const files = await readWithImports(courseDir, entries, solutionFolder(id));
  return packagesImportedBy(await withImpliedImports(files));
}
