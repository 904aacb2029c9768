import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const own = (file: string): string => path.resolve(fileURLToPath(new URL(file, import.meta.url)));

const [NAME, SPECIFIER] = ['@langchain/langgraph', '@langchain/langgraph/web'];

/**
 * Only the bundled course uses LangGraph, which is too large to install with the package. Where that course is graded
 * from an installed package, this bundled copy of the one entry that it imports is used instead.
 */
export function shippedCopy(
  courseDir: string,
  specifier: string,
): { file: string; version: string } | undefined {
  const root = own('../../..');
  if (specifier !== SPECIFIER || path.resolve(courseDir) !== root) return undefined;
  if (existsSync(path.join(root, 'node_modules', NAME))) return undefined;
  return {
    file: own('../../vendor/langgraph.js'),
    version: readFileSync(own('../../vendor/langgraph-version.txt'), 'utf8'),
  };
}
