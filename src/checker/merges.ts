import type { Files } from '../core/json.js';
import ts from '../vendor/typescript.js';
import { parse } from './syntax.js';

/** A declaration that reaches beyond its own file, and so could change what another file's types mean. */
export interface Merge {
  node: ts.Statement;
  /** The module that it declares or adds to. Absent for a global. */
  module?: string;
  names: string[];
}

export function namesDeclaredBy(node: ts.Statement): string[] {
  const named = ts.isVariableStatement(node)
    ? node.declarationList.declarations
    : [node as ts.DeclarationStatement];
  return named.flatMap(({ name }) => (name && ts.isIdentifier(name) ? [name.text] : []));
}

export function mergesOf(file: ts.SourceFile): Merge[] {
  const isScript = file.isDeclarationFile && !ts.isExternalModule(file);
  const global = (node: ts.Statement): Merge => ({ node, names: namesDeclaredBy(node) });
  const within = (node: ts.Statement, ambient: boolean): Merge[] => {
    if (ts.isModuleDeclaration(node) && ts.isStringLiteral(node.name))
      return [{ node, module: node.name.text, names: [] }];
    if (ts.isModuleDeclaration(node) && node.flags & ts.NodeFlags.GlobalAugmentation)
      return node.body && ts.isModuleBlock(node.body)
        ? node.body.statements.flatMap((each) => within(each, true))
        : [];
    return ambient ? [global(node)] : [];
  };
  return file.statements.flatMap((node) => within(node, isScript));
}

export function labelsOf({ module, names }: Merge): string[] {
  return module === undefined ? names : [`module '${module.replace(/\.[jt]s$/, '')}'`];
}

/** The globals and modules that these files augment. An answer may augment the same ones. */
export function mergeLabels(files: Files): string[] {
  return Object.entries(files).flatMap(([name, text]) => mergesOf(parse(name, text)).flatMap(labelsOf));
}
