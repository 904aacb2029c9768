// `any` is assignable to and from everything, so an assertion that it passes is no evidence of anything.
import type { Finding } from '../core/finding.js';
import ts from '../vendor/typescript.js';
import { type Assertion, assertionOf, EXACT_MATCHERS, LENIENT_MATCHERS, sidesOf } from './assertions.js';
import { directivesOf } from './directives.js';
import { isPackageFile } from './project.js';
import { isCastToAny, lineOf, nodesIn, oneLine } from './syntax.js';
import type { Uses } from './uses.js';

const DEPTH = 4;
const INDEFINITE = ts.TypeFlags.Any | ts.TypeFlags.Unknown | ts.TypeFlags.Void;

const is = (type: ts.Type, flags: ts.TypeFlags): boolean => (type.flags & flags) !== 0;
const isAny = (type: ts.Type): boolean => is(type, ts.TypeFlags.Any);

/** The parts of two types that are compared with each other when one is assigned to the other. */
function counterparts(checker: ts.TypeChecker, one: ts.Type, other: ts.Type): (ts.Type | undefined)[][] {
  const [first, second] = [one, other] as [ts.TypeReference, ts.TypeReference];
  if (first.target && first.target === second.target) {
    const others = checker.getTypeArguments(second);
    return checker.getTypeArguments(first).map((each, index) => [each, others[index]]);
  }
  const typeOf = (symbol?: ts.Symbol): ts.Type | undefined => symbol && checker.getTypeOfSymbol(symbol);
  const isOwn = ({ declarations = [] }: ts.Symbol): boolean =>
    !declarations.some((each) => isPackageFile(each.getSourceFile()));
  const [call, otherCall] = [one.getCallSignatures()[0], other.getCallSignatures()[0]];
  return [
    ...one
      .getProperties()
      .filter(isOwn)
      .map((member) => [
        typeOf(member),
        typeOf(other.getProperty(member.name)) ?? other.getStringIndexType(),
      ]),
    [one.getNumberIndexType(), other.getNumberIndexType()],
    [one.getStringIndexType(), other.getStringIndexType()],
    [call?.getReturnType(), otherCall?.getReturnType()],
    ...(call?.parameters ?? []).map((each, index) => [typeOf(each), typeOf(otherCall?.parameters[index])]),
  ];
}

/** For each of two types, whether an `any` in it comes from the learner's code. */
type IsLearnersAny = readonly [boolean, boolean];

/** Whether an `any` of the learner's, in either type, is compared with a definite type in the other. */
function reliesOnAny(
  checker: ts.TypeChecker,
  isLearnersAny: IsLearnersAny,
  one?: ts.Type,
  other?: ts.Type,
  depth = DEPTH,
): boolean {
  if (!one || !other || one === other || depth < 0) return false;
  const within = (a?: ts.Type, b?: ts.Type): boolean => reliesOnAny(checker, isLearnersAny, a, b, depth - 1);
  if (isAny(one) || isAny(other))
    return isLearnersAny[isAny(one) ? 0 : 1] && ![one, other].every((type) => is(type, INDEFINITE));
  const [first, second] = [checker.getNonNullableType(one), checker.getNonNullableType(other)];
  if (first.isUnion()) return first.types.some((each) => within(each, second));
  if (second.isUnion()) {
    const fitting = second.types.filter((each) => checker.isTypeAssignableTo(first, each));
    return fitting.length > 0 && fitting.every((each) => within(first, each));
  }
  if (![first, second].every((type) => is(type, ts.TypeFlags.Object | ts.TypeFlags.Intersection)))
    return false;
  return counterparts(checker, first, second).some(([a, b]) => within(a, b));
}

/** Whether the suite itself writes `any` in a part, or in what that part uses. */
function writesAny(uses: Uses, node: ts.Node): boolean {
  return uses
    .reach(node)
    .filter((part) => part.getSourceFile() === node.getSourceFile())
    .some((part) => nodesIn(part).some(({ kind }) => kind === ts.SyntaxKind.AnyKeyword));
}

/** Whether `node` asserts that a type has `any`. Such a test wants it, and its exact comparison is not fooled by one. */
function demandsAny(checker: ts.TypeChecker, uses: Uses, node: ts.Node): boolean {
  if (ts.isIdentifier(node)) return /^[iI]sAny$/.test(node.text) && !uses.learnerDeclaration(node);
  const { matcher = '', negated, expectedAt } = assertionOf(checker, node) ?? {};
  if (negated) return false;
  const compared = EXACT_MATCHERS.includes(matcher) && expectedAt ? [expectedAt] : (sidesOf(node) ?? []);
  return matcher === 'toBeAny' || compared.some((side) => writesAny(uses, side));
}

/** The type that makes an assertion hold for no good reason, if there is one. */
function looseTypeIn(
  checker: ts.TypeChecker,
  uses: Uses,
  assertion: Assertion,
  alsoRuns: boolean,
): string | undefined {
  const { node, matcher, negated, actual, expected, actualAt, expectedAt } = assertion;
  const isLearners = (side?: ts.Node): side is ts.Node =>
    side !== undefined && !isCastToAny(side) && uses.learnerDeclarationsIn(side).length > 0;
  // A test that runs may annotate a variable just to use it, so that says nothing of the value's own type.
  const ofActual = isLearners(actualAt) && !(alsoRuns && ts.isVariableDeclaration(node));
  if (ofActual && isAny(actual)) return 'any';
  if (negated || !expected || !LENIENT_MATCHERS.includes(matcher)) return undefined;
  if (ofActual && is(actual, ts.TypeFlags.Never) && !is(expected, ts.TypeFlags.Never)) return 'never';
  const isLearnersAny = [
    ofActual && !writesAny(uses, actualAt),
    isLearners(expectedAt) && (isAny(expected) || !writesAny(uses, expectedAt)),
  ] as const;
  return reliesOnAny(checker, isLearnersAny, actual, expected) ? 'any' : undefined;
}

/** The name that a type or an expression starts from, or ends in, as `f` does in `f(1)` and `T` in `T<string>['a']`. */
function namesBehind(node: ts.Node): ts.Node[] {
  if (ts.isIdentifier(node)) return [node];
  if (ts.isQualifiedName(node)) return [node.right];
  if (ts.isTypeReferenceNode(node)) return namesBehind(node.typeName);
  if (ts.isTypeQueryNode(node)) return namesBehind(node.exprName);
  if (ts.isIndexedAccessTypeNode(node)) return namesBehind(node.objectType);
  if (ts.isPropertyAccessExpression(node)) return [node.name, ...namesBehind(node.expression)];
  const wraps =
    ts.isCallExpression(node) ||
    ts.isNewExpression(node) ||
    ts.isAwaitExpression(node) ||
    ts.isElementAccessExpression(node);
  return wraps ? namesBehind(node.expression) : [];
}

/** Whether a node's own type matters. A bare name is judged by what is around it, and a discarded result proves nothing. */
function isTypeRelevant({ parent, kind }: ts.Node): boolean {
  if (
    ts.isExpressionStatement(parent) ||
    (ts.isAwaitExpression(parent) && ts.isExpressionStatement(parent.parent))
  )
    return false;
  const isName = kind === ts.SyntaxKind.Identifier || kind === ts.SyntaxKind.QualifiedName;
  return !isName || ts.isExpression(parent);
}

/** `f` in `f(1)` and `a.f` in `a.f(1)`, but not a method of what a call gave. */
const isCalled = (node: ts.Node): boolean =>
  ts.isCallOrNewExpression(node.parent) &&
  node.parent.expression === node &&
  !nodesIn(node).some(ts.isCallExpression);

const isReadFrom = (node: ts.Node): boolean =>
  ts.isPropertyAccessExpression(node.parent) && node.parent.expression === node;

/**
 * Why a test that has no type error does not count.
 * Where the test also runs, a value may be `any`, but not a type, a function that is called, or an assertion's subject.
 */
export function looseFinding(
  checker: ts.TypeChecker,
  uses: Uses,
  test: ts.Node,
  alsoRuns: boolean,
): (Finding & { node: ts.Node }) | undefined {
  const file = test.getSourceFile();
  const parts = uses
    .reach(test)
    .filter((part) => part.getSourceFile() === file && !ts.isImportSpecifier(part));
  const nodes = [...new Set(parts.flatMap(nodesIn))].filter((node) => node !== file);
  if (nodes.some((node) => demandsAny(checker, uses, node))) return undefined;
  // Where an error is expected, the compiler makes up an `any` of its own.
  const excused = directivesOf(file).map(({ line }) => line);
  const isExcused = (node: ts.Node): boolean =>
    excused.some((line) => lineOf(file, node.getStart()) <= line && line <= lineOf(file, node.end));
  // What the learner's code gives may reach the test through a variable, or as a callback's parameter.
  const allAreLearners = !alsoRuns && !writesAny(uses, test);
  const mustBeDefinite = (node: ts.Node): boolean =>
    (allAreLearners && isReadFrom(node)) ||
    ((!alsoRuns || ts.isTypeNode(node) || isCalled(node)) &&
      isTypeRelevant(node) &&
      namesBehind(node).some((name) => uses.learnerDeclaration(name)) &&
      !writesAny(uses, node));

  for (const node of nodes.filter((each) => !isExcused(each))) {
    const assertion = assertionOf(checker, node);
    const type =
      mustBeDefinite(node) && isAny(checker.getTypeAtLocation(node))
        ? 'any'
        : assertion && looseTypeIn(checker, uses, assertion, alsoRuns);
    if (type) return { key: 'ensayo.types.loose', values: { code: oneLine(node.getText()), type }, node };
  }
  return undefined;
}
