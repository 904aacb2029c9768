import type ts from 'typescript';
import type { WithDirectives } from './internals.js';
import { lineOf, oneLine } from './syntax.js';

export interface Directive {
  name: '@ts-expect-error' | '@ts-ignore';
  position: number;
  /** The line that it covers, from 0, and that line's code. */
  line: number;
  code: string;
}

export function directivesOf(file: WithDirectives): Directive[] {
  const lines = file.getLineStarts().map((start, index, all) => file.text.slice(start, all[index + 1]));
  return (file.commentDirectives ?? []).map(({ range, type }) => {
    let line = lineOf(file, range.end) + 1;
    while (line < lines.length && /^\s*(\/\/.*\s*)?$/.test(lines[line]!)) line++;
    const name = type === 0 ? '@ts-expect-error' : '@ts-ignore';
    return { name, position: range.pos, line, code: oneLine(lines[line] ?? '') };
  });
}

export function hasNoCheck(file: WithDirectives): boolean {
  return file.checkJsDirective?.enabled === false;
}

/** Identifies a directive by the code that it covers, ignoring what a formatter may change. */
const keyOf = ({ name, code }: Directive): string => name + code.replace(/[\s;]/g, '').replaceAll('"', "'");

/** Makes the compiler ignore the directives that a learner added to the starter's, and returns them. */
export function ignoreAddedDirectives(file: WithDirectives, starter: ts.SourceFile): Directive[] {
  const given = directivesOf(starter).map(keyOf);
  const all = directivesOf(file);
  const added = all.filter((directive) => {
    const index = given.indexOf(keyOf(directive));
    return index < 0 || !given.splice(index, 1);
  });
  file.commentDirectives = file.commentDirectives?.filter((_, index) => !added.includes(all[index]!));
  file.checkJsDirective = undefined;
  file.referencedFiles = file.typeReferenceDirectives = file.libReferenceDirectives = [];
  return added;
}
