import type { Message } from '../core/finding.js';
import ts from '../vendor/typescript.js';
import { isPackageFile } from './project.js';
import { oneLine } from './syntax.js';

/** A use of one of `expectTypeOf`'s matchers, or anything else that compares two types. */
export interface Assertion {
  node: ts.Node;
  /** A matcher's name. `assertType`, an annotation, `satisfies` and `Expect<T>` are all `toExtend`. */
  matcher: string;
  negated: boolean;
  actual: ts.Type;
  expected?: ts.Type;
  /** Where `actual` and `expected` are written. */
  actualAt: ts.Node;
  expectedAt?: ts.Node;
}

export const LENIENT_MATCHERS = ['toExtend', 'toMatchTypeOf'];
export const EXACT_MATCHERS = ['toEqualTypeOf', 'toMatchObjectType'];
const EXPECT_TYPES = ['PositiveExpectTypeOf', 'NegativeExpectTypeOf', 'Branded'];

/** The type under test, if `node` is an `expectTypeOf(…)` or a step of its chain. */
export function subjectOf(
  checker: ts.TypeChecker,
  node: ts.Node,
): { actual: ts.Type; negated: boolean } | undefined {
  const whole = checker.getTypeAtLocation(node);
  // A step such as `.returns` may give a union, with one `ExpectTypeOf` for each member.
  const type = whole.isUnion() ? whole.types[0]! : whole;
  const name = type.getSymbol()?.name ?? '';
  const [actual] = EXPECT_TYPES.includes(name) ? checker.getTypeArguments(type as ts.TypeReference) : [];
  return actual && { actual, negated: name.startsWith('Negative') };
}

export function isAssertType(node: ts.Node): node is ts.CallExpression {
  return ts.isCallExpression(node) && /(^|\.)assertType$/.test(node.expression.getText());
}

/** The parameters of the type alias that a reference names. */
export function parametersOf(
  checker: ts.TypeChecker,
  { typeName }: ts.TypeReferenceNode,
): readonly ts.TypeParameterDeclaration[] | undefined {
  const symbol = checker.getSymbolAtLocation(typeName);
  const target = symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  return target?.declarations?.find(ts.isTypeAliasDeclaration)?.typeParameters;
}

/** The two sides of a helper such as `Equal<A, B>`. */
export function sidesOf(node: ts.Node): readonly ts.TypeNode[] | undefined {
  const isHelper =
    ts.isTypeReferenceNode(node) && /(^|\.)(Is)?(Eq|Equals?|Alike|Same|Exact)$/.test(node.typeName.getText());
  return isHelper && node.typeArguments?.length === 2 ? node.typeArguments : undefined;
}

export function assertionOf(checker: ts.TypeChecker, node: ts.Node): Assertion | undefined {
  const typeOf = (each: ts.Node): ts.Type => checker.getTypeAtLocation(each);
  const extension = (actual?: ts.Node, expected?: ts.Node): Assertion | undefined =>
    actual &&
    expected && {
      node,
      matcher: 'toExtend',
      negated: false,
      actual: typeOf(actual),
      expected: typeOf(expected),
      actualAt: actual,
      expectedAt: expected,
    };
  if (ts.isVariableDeclaration(node)) return extension(node.initializer, node.type);
  if (ts.isSatisfiesExpression(node)) return extension(node.expression, node.type);
  if (ts.isTypeReferenceNode(node) && node.typeArguments?.length === 1) {
    const constraint = parametersOf(checker, node)?.[0]?.constraint;
    const needsBooleanLiteral = constraint && typeOf(constraint).flags & ts.TypeFlags.BooleanLiteral;
    return needsBooleanLiteral ? extension(node.typeArguments[0], constraint) : undefined;
  }
  if (!ts.isCallExpression(node)) return undefined;
  const { expression: callee, typeArguments, arguments: values } = node;
  if (isAssertType(node)) return extension(values[0], typeArguments?.[0]);
  if (!ts.isPropertyAccessExpression(callee) || !/^to[A-Z]/.test(callee.name.text)) return undefined;
  const subject = subjectOf(checker, callee.expression);
  const expected = typeArguments?.[0]
    ? typeOf(typeArguments[0])
    : values[0] && checker.getWidenedType(checker.getBaseTypeOfLiteralType(typeOf(values[0])));
  const written = { actualAt: callee.expression, expectedAt: typeArguments?.[0] ?? values[0] };
  return subject && { node, matcher: callee.name.text, ...subject, expected, ...written };
}

/** A type as text. An interface's members are listed, since its name does not show what is wrong with it. */
function printType(checker: ts.TypeChecker, type: ts.Type): string {
  const flags = ts.TypeFormatFlags.InTypeAlias | ts.TypeFormatFlags.NoTruncation;
  const declaration = type.getSymbol()?.declarations?.[0];
  if (!declaration || !ts.isInterfaceDeclaration(declaration) || isPackageFile(declaration.getSourceFile()))
    return oneLine(checker.typeToString(type, undefined, flags), 600);
  const members = type.getProperties().map((member) => {
    const isReadonly =
      member.valueDeclaration &&
      ts.getCombinedModifierFlags(member.valueDeclaration) & ts.ModifierFlags.Readonly;
    const name = `${isReadonly ? 'readonly ' : ''}${member.name}${member.flags & ts.SymbolFlags.Optional ? '?' : ''}`;
    return `${name}: ${checker.typeToString(checker.getTypeOfSymbol(member))}; `;
  });
  return members.length > 0 ? oneLine(`{ ${members.join('')}}`, 600) : checker.typeToString(type);
}

export function mismatch(checker: ts.TypeChecker, actual: ts.Type, expected: ts.Type): Message | undefined {
  const values = { expected: printType(checker, expected), actual: printType(checker, actual) };
  return values.expected === values.actual ? undefined : { key: 'ensayo.types.mismatch', values };
}

/** What a failed assertion expected and got. The compiler's own words for a matcher are hard to read. */
export function explainAssertion(checker: ts.TypeChecker, assertion: Assertion): Message | undefined {
  const { matcher, negated, expected } = assertion;
  const actual = printType(checker, assertion.actual);
  if (!negated && expected && EXACT_MATCHERS.includes(matcher))
    return mismatch(checker, assertion.actual, expected);
  if (!negated && expected && LENIENT_MATCHERS.includes(matcher))
    return { key: 'ensayo.types.unassignable', values: { expected: printType(checker, expected), actual } };
  const [, kind] = /^toBe(?!Callable|Constructible)(\w+)$/.exec(matcher) ?? [];
  if (!negated && kind)
    return { key: 'ensayo.types.mismatch', values: { expected: kind.toLowerCase(), actual } };
  return { key: 'ensayo.types.unmet', values: { code: oneLine(assertion.node.getText()), actual } };
}
