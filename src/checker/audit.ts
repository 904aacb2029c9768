// For `check`: what in a suite looks like a type assertion and cannot fail.
import type { Finding } from '../core/finding.js';
import { ANY_TEXT, type AuditFault } from '../core/types/job.js';
import ts from '../vendor/typescript.js';
import {
  assertionOf,
  isAssertType,
  LENIENT_MATCHERS,
  parametersOf,
  sidesOf,
  subjectOf,
} from './assertions.js';
import { directivesOf, hasNoCheck } from './directives.js';
import { type Block, isSkipped } from './outline.js';
import type { Project } from './project.js';
import { isCastToAny, nodesIn, oneLine, stackAt } from './syntax.js';
import type { Uses } from './uses.js';

const TOP = ts.TypeFlags.Any | ts.TypeFlags.Unknown;

/** A type as it is written, with no spaces. A value stands for its own type. */
const bareText = (node: ts.Node): string =>
  `${ts.isTypeNode(node) ? '' : 'typeof'}${node.getText().replace(/\s/g, '')}`;

/** What `expectTypeOf` is given, if the matcher follows it at once. */
function subjectAt(node: ts.Node): ts.Node | undefined {
  return ts.isCallExpression(node) && /(^|\.)expectTypeOf$/.test(node.expression.getText())
    ? (node.typeArguments?.[0] ?? node.arguments[0])
    : undefined;
}

function statementFault(
  checker: ts.TypeChecker,
  uses: Uses,
  node: ts.Expression,
  alsoRuns: boolean,
): AuditFault | undefined {
  if (!alsoRuns && /^(await )?(expect|assert)[.(]/.test(node.getText())) return 'never-runs';
  if (ts.isPropertyAccessExpression(node) && subjectOf(checker, node.expression)) return 'not-called';
  if (subjectOf(checker, node) && !assertionOf(checker, node)) return 'no-matcher';
  if (isAssertType(node) && !node.typeArguments && node.arguments.every(ts.isIdentifier)) return 'no-type';
  const assertion = assertionOf(checker, node);
  if (!assertion) return undefined;
  const { matcher, negated, expected, actualAt, expectedAt } = assertion;
  const [target] = (node as ts.CallExpression).typeArguments ?? [];
  const isTop = expected && expected.flags & TOP && target && uses.learnerDeclarationsIn(target).length === 0;
  if (!negated && isTop && LENIENT_MATCHERS.includes(matcher)) return 'every-type';
  const subject = isAssertType(node) ? actualAt : subjectAt(actualAt);
  if (!subject || negated) return undefined;
  const isCast = ts.isAssertionExpression(subject) && !ts.isConstTypeReference(subject.type);
  const isFixed =
    isCast &&
    [subject.type, expectedAt].every((each) => !each || uses.learnerDeclarationsIn(each).length === 0);
  if (isFixed || isCastToAny(subject)) return 'cast';
  return expectedAt && bareText(subject) === bareText(expectedAt) ? 'itself' : undefined;
}

function comparesWithItself(node: ts.Node): boolean {
  const [one, other] = sidesOf(node) ?? [];
  return one !== undefined && other !== undefined && bareText(one) === bareText(other);
}

/** Whether `node` is like `type test = Equal<A, B>`, which compiles even when the comparison is false. */
function isBareComparison(checker: ts.TypeChecker, node: ts.Node, test: Block): boolean {
  if (!ts.isTypeAliasDeclaration(node)) return false;
  const isUsed = nodesIn(test.node).some(
    (each) => each !== node.name && ts.isIdentifier(each) && each.text === node.name.text,
  );
  return (ts.isTupleTypeNode(node.type) ? node.type.elements : [node.type]).some((type) => {
    if (isUsed || checker.getTypeAtLocation(type) !== checker.getTrueType()) return false;
    if (!ts.isTypeReferenceNode(type)) return ts.isConditionalTypeNode(type);
    return parametersOf(checker, type)?.every(({ constraint }) => !constraint);
  });
}

/** The suite's assertions that cannot fail. Each finding's key is an `AuditFault`, and its stack has the suite's line. */
export function audit(
  project: Project,
  uses: Uses,
  file: ts.SourceFile,
  tests: Block[],
  alsoRuns: boolean,
): Finding[] {
  const checker = project.program.getTypeChecker();
  const found: Finding[] = [];
  const report = (key: AuditFault, subject: string, position: number): void =>
    void found.push({ key, values: { subject: oneLine(subject, 80) }, stack: stackAt(file, position) });

  if (hasNoCheck(file)) report('silenced', '@ts-nocheck', 0);
  for (const { name, position } of alsoRuns ? [] : directivesOf(file)) {
    if (name === '@ts-ignore') report('silenced', name, position);
  }
  for (const test of tests.filter((each) => !isSkipped(each, tests))) {
    const [title, pattern] = [test.titles.at(-1)!, test.patterns.join()];
    const hasTwin = tests.some((other) => other !== test && other.patterns.join() === pattern);
    if (alsoRuns && pattern.includes(ANY_TEXT) && hasTwin) report('twin-titles', title, test.node.getStart());
    if (!alsoRuns && uses.learnerDeclarationsIn(test.node).length === 0)
      report('unrelated', title, test.node.getStart());
    for (const node of nodesIn(test.node).slice(1)) {
      const isStatement = ts.isExpressionStatement(node.parent) || node === test.body?.body;
      const fault = isStatement && ts.isExpression(node) && statementFault(checker, uses, node, alsoRuns);
      if (fault) report(fault, node.getText(), node.getStart());
      if (comparesWithItself(node)) report('itself', node.getText(), node.getStart());
      if (isBareComparison(checker, node, test)) report('bare-comparison', node.getText(), node.getStart());
    }
  }
  return found;
}
