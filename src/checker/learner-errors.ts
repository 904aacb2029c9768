import type { Finding, Message } from '../core/finding.js';
import ts from '../vendor/typescript.js';
import type { Project } from './project.js';
import { lineOf, oneLine, stackAt } from './syntax.js';

const ERRORS_LISTED = 5;

export type Located = ts.Diagnostic & { file: ts.SourceFile; start: number };

export function textOf({ messageText }: ts.Diagnostic, project: Project): string {
  return oneLine(project.withoutFolder(ts.flattenDiagnosticMessageText(messageText, ' ')), 500);
}

export function errorsOf({ program }: Project, file: ts.SourceFile): Located[] {
  return program
    .getSemanticDiagnostics(file)
    .filter((each) => each.category === ts.DiagnosticCategory.Error) as Located[];
}

/** The first syntax error in the learner's files. It fails every test, since what such a file declares is unknown. */
export function syntaxFinding(project: Project): Finding | undefined {
  const [first] = project.learnerFiles().flatMap((file) => project.program.getSyntacticDiagnostics(file));
  if (!first) return undefined;
  const error = textOf(first, project).replace(/\.$/, '');
  return { key: 'ensayo.syntax', values: { error }, stack: stackAt(first.file, first.start) };
}

/** Adds to a finding that a declaration of the learner's was ignored, since the editor then shows no error. */
export function withIgnoredMerge(project: Project, finding: Finding): Finding {
  const merges = [...project.ignored.values()].flatMap((each) => each.merges);
  if (merges.length === 0) return finding;
  const { stack, ...cause } = finding;
  return { key: 'ensayo.types.merge', values: { cause, name: merges[0]! }, stack };
}

/** The type errors in the learner's own files. */
export function compileFinding(project: Project): Finding | undefined {
  const errors = project.learnerFiles().flatMap((file) => {
    const { noCheck = false, directives = [] } = project.ignored.get(file.fileName) ?? {};
    const found = errorsOf(project, file).map((error) => {
      const line = lineOf(file, error.start);
      const name = noCheck ? '@ts-nocheck' : directives.find((each) => each.line === line)?.name;
      const text = textOf(error, project);
      const cause: Message = {
        key: name ? 'ensayo.types.silenced' : 'ensayo.types.said',
        values: { text, name: name ?? '' },
      };
      return { file, line, position: error.start, cause };
    });
    const unused = directives
      .filter(({ name, line }) => name === '@ts-expect-error' && !found.some((error) => error.line === line))
      .map(({ position, code }) => ({
        file,
        line: lineOf(file, position),
        position,
        cause: { key: 'ensayo.types.no-error', values: { code } },
      }));
    return [...found, ...unused];
  });
  const [first] = errors;
  if (!first) return undefined;
  const list = errors
    .slice(0, ERRORS_LISTED)
    .map(({ file, line, cause }): Message => ({
      key: 'ensayo.types.at',
      values: { file: project.nameOf(file.fileName), line: line + 1, cause },
    }))
    .reduce((before, next) => ({ key: 'ensayo.types.list', values: { before, next } }));
  const stack = stackAt(first.file, first.position);
  return withIgnoredMerge(project, {
    key: 'ensayo.types.errors',
    values: { count: errors.length, list },
    stack,
  });
}
