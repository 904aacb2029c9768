// A suite's tests, found as Vitest finds those of a type test: by reading it, since it never runs.
import { ANY_TEXT } from '../core/types/job.js';
import ts from '../vendor/typescript.js';

const KINDS: Record<string, 'group' | 'test' | undefined> = {
  describe: 'group',
  suite: 'group',
  test: 'test',
  it: 'test',
};
const LEFT_OUT = ['skip', 'todo', 'skipIf', 'runIf'];

/** A test, a `describe`, or the whole file. */
export interface Block {
  node: ts.Node;
  /** Its callback. */
  body?: ts.ArrowFunction | ts.FunctionExpression;
  titles: string[];
  /** The same, with `ANY_TEXT` for what is known only when the suite runs. */
  patterns: string[];
  /** Its modifiers and those of the blocks around it, such as `skip`. */
  flags: string[];
  isTest: boolean;
}

/** The names in `a.b(…).c`, from the left. */
function chainOf(node: ts.Expression): string[] {
  if (ts.isIdentifier(node)) return [node.text];
  if (ts.isPropertyAccessExpression(node)) return [...chainOf(node.expression), node.name.text];
  if (ts.isTaggedTemplateExpression(node)) return chainOf(node.tag);
  return ts.isCallExpression(node) ? chainOf(node.expression) : [''];
}

function patternOf(title: ts.Expression, isTable: boolean): string {
  const text = ts.isStringLiteralLike(title)
    ? title.text
    : ts.isTemplateExpression(title)
      ? [title.head, ...title.templateSpans.map(({ literal }) => literal)]
          .map((part) => part.text)
          .join(ANY_TEXT)
      : ANY_TEXT;
  return isTable ? text.replace(/%[a-zA-Z#$%]|\$[\w.]+/g, ANY_TEXT) : text;
}

/** The options that are written as `true`, as in `{ skip: true }`. */
function optionsOf(options: ts.Expression | undefined): string[] {
  if (!options || !ts.isObjectLiteralExpression(options)) return [];
  return options.properties
    .filter((each) => ts.isPropertyAssignment(each) && each.initializer.kind === ts.SyntaxKind.TrueKeyword)
    .map(({ name }) => name!.getText());
}

/** What each name that is imported from Vitest is called there. */
function importedNames(file: ts.SourceFile): Map<string, string> {
  const names = new Map<string, string>();
  for (const { moduleSpecifier, importClause } of file.statements.filter(ts.isImportDeclaration)) {
    const bindings = importClause?.namedBindings;
    if ((moduleSpecifier as ts.StringLiteral).text !== 'vitest' || !bindings) continue;
    if (ts.isNamespaceImport(bindings)) names.set(bindings.name.text, '*');
    else
      for (const { name, propertyName = name } of bindings.elements) names.set(name.text, propertyName.text);
  }
  return names;
}

function blockOf(node: ts.Node, outer: Block, imported: Map<string, string>): Block | undefined {
  if (!ts.isCallExpression(node) || !node.arguments[0]) return undefined;
  const [first = '', ...rest] = chainOf(node.expression);
  const [name = '', ...modifiers] =
    imported.get(first) === '*' ? rest : [imported.get(first) ?? first, ...rest];
  const isModifierCall =
    ts.isPropertyAccessExpression(node.expression) &&
    ['each', 'for', 'skipIf', 'runIf', 'extend'].includes(node.expression.name.text);
  if (!Object.hasOwn(KINDS, name) || isModifierCall) return undefined;
  const [title, options] = node.arguments;
  const written = title.getText();
  const isQuoted = ts.isStringLiteralLike(title) || ts.isTemplateExpression(title);
  return {
    node,
    body: node.arguments.find((each) => ts.isArrowFunction(each) || ts.isFunctionExpression(each)),
    titles: [
      ...outer.titles,
      ts.isStringLiteralLike(title) ? title.text : isQuoted ? written.slice(1, -1) : written,
    ],
    patterns: [...outer.patterns, patternOf(title, modifiers.includes('each') || modifiers.includes('for'))],
    flags: [...outer.flags, ...modifiers, ...optionsOf(options)],
    isTest: KINDS[name] === 'test',
  };
}

/** Every block in the order written, the file first. */
export function outline(file: ts.SourceFile): Block[] {
  const imported = importedNames(file);
  const blocks: Block[] = [{ node: file, titles: [], patterns: [], flags: [], isTest: false }];
  const visit = (node: ts.Node, outer: Block): void => {
    const block = blockOf(node, outer, imported);
    if (block) blocks.push(block);
    if (!block?.isTest) node.forEachChild((child) => visit(child, block ?? outer));
  };
  visit(file, blocks[0]!);
  return blocks;
}

/** A `describe` with no block in it holds its assertions itself, and so stands for a test. */
export function testsOf(blocks: Block[]): Block[] {
  return blocks.filter(
    (block, index) =>
      block.isTest || (index > 0 && (blocks[index + 1]?.titles.length ?? 0) <= block.titles.length),
  );
}

/** A type suite may be a bare list of assertions, which is then one test. */
export function wholeFile(file: ts.SourceFile): Block[] {
  if (file.statements.every(ts.isImportDeclaration)) return [];
  return [{ node: file, titles: ['types'], patterns: ['types'], flags: [], isTest: true }];
}

export function isSkipped({ flags }: Block, tests: Block[]): boolean {
  const isFocused = tests.some((test) => test.flags.includes('only'));
  return flags.some((flag) => LEFT_OUT.includes(flag)) || (isFocused && !flags.includes('only'));
}
