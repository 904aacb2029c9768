import type { Program } from '../../core/runtime.js';
import { hasJsx, isCodeFile } from '../../core/specifiers.js';
import { tokensOf } from '../syntax/sucrase.js';
import { usesToken } from '../syntax/uses.js';

function hasDecorators([path, source]: [string, string]): boolean {
  return (
    isCodeFile(path) &&
    /@[\p{ID_Start}_$(]|\baccessor\s/u.test(source) &&
    usesToken(
      path,
      source,
      ({ text, kind }, next) =>
        (text === '@' && kind === 'syntax') ||
        (text === 'accessor' && /^[#['"\p{ID_Start}_$]/u.test(next?.text ?? '') && kind !== 'use'),
    )
  );
}

const NAMESPACE = /(?<!declare )\b(namespace|module)[ \t]+[\p{ID_Continue}$.]+\s*\{/gu;
const VALUE = /^(?:const|let|var|function|class|enum)$/;

/** Sucrase erases every namespace, which is right only for one that holds nothing but types. */
function mayHaveNamespace([path, source]: [string, string]): boolean {
  if (!/\.tsx?$/.test(path) || path.endsWith('.d.ts')) return false;
  const keywords = new Map([...source.matchAll(NAMESPACE)].map((match) => [match.index, match[1]]));
  if (keywords.size === 0) return false;
  try {
    // The same words in a text or a comment must not cost a learner the compiler's download.
    const tokens = tokensOf(source, { typescript: true, jsx: hasJsx(path) });
    const first = tokens.findIndex(({ start, text }) => keywords.get(start) === text);
    return first >= 0 && tokens.slice(first).some(({ text }) => VALUE.test(text));
  } catch {
    // Sucrase reads a namespace's body as types, and may fail on code that the compiler accepts.
    return true;
  }
}

/**
 * No engine runs decorators or namespaces, so TypeScript's compiler rewrites them.
 * It is loaded only for a program that has one.
 */
export async function withoutDecorators(program: Program): Promise<Program> {
  const decorated = Object.entries(program.files).filter(
    (file) => hasDecorators(file) || mayHaveNamespace(file),
  );
  if (decorated.length === 0) return program;
  const { lowerDecorators } = await import('./lower.js');
  const lowered = decorated.map(([path, source]) => [path, lowerDecorators(path, source)] as const);
  return { ...program, files: { ...program.files, ...Object.fromEntries(lowered) } };
}
