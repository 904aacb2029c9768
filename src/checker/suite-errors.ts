import type { Finding, Message } from '../core/finding.js';
import ts from '../vendor/typescript.js';
import { assertionOf, explainAssertion, mismatch, sidesOf } from './assertions.js';
import { directivesOf } from './directives.js';
import { errorsOf, type Located, textOf, withIgnoredMerge } from './learner-errors.js';
import { looseFinding } from './loose-types.js';
import type { Block } from './outline.js';
import { isPackageFile, type Project } from './project.js';
import { containsPosition, lineOf, nodeAt, oneLine, stackAt } from './syntax.js';
import type { Uses } from './uses.js';

const UNUSED_DIRECTIVE = 2578;
const UNKNOWN_NAME = [2304, 2552];

/** A type error in the suite, or in a file of the grader's that it imports. */
interface SuiteError {
  error: Located;
  node: ts.Node;
}

const contains = (outer: ts.Node, { error }: SuiteError): boolean =>
  outer.getSourceFile() === error.file && containsPosition(outer, error.start);

/** Whether an error lies in `used`, or in the path of the import that declares it. */
function affects(suiteError: SuiteError, used: ts.Node): boolean {
  const statement = ts.findAncestor(used, ts.isImportDeclaration);
  return (
    contains(used, suiteError) || (statement !== undefined && contains(statement.moduleSpecifier, suiteError))
  );
}

/** An error's line, without the `test(…)` that may share it. */
function codeAround(node: ts.Node, { file, start }: Located): string {
  const isWhole = (each: ts.Node): boolean =>
    ts.isSourceFile(each) ||
    ts.isStatement(each) ||
    (ts.isArrowFunction(each.parent) && each.parent.body === each);
  const whole = ts.findAncestor(node, isWhole)!;
  const from = Math.max(whole.getStart(), file.getLineStarts()[lineOf(file, start)]!);
  return oneLine(file.text.slice(from, Math.min(whole.end, file.getLineEndOfPosition(start))));
}

/**
 * Assigns each error to the tests that it affects. Vitest passes a test whose import is missing, and fails only the
 * file; here the tests that use that import fail, and the others keep their outcome.
 */
export class SuiteErrors {
  private readonly checker: ts.TypeChecker;
  private readonly errors: SuiteError[];
  /** The errors that affect no test directly, each with the innermost block around it. They fail every test in that block. */
  private readonly outsideTests = new Map<SuiteError, Block>();

  constructor(
    private readonly project: Project,
    private readonly uses: Uses,
    private readonly blocks: Block[],
    tests: Block[],
    private readonly alsoRuns: boolean,
  ) {
    const { program } = project;
    this.checker = program.getTypeChecker();
    const files = program
      .getSourceFiles()
      .filter((file) => !isPackageFile(file) && !project.isLearners(file));
    this.errors = files
      .flatMap((file) => [...program.getSyntacticDiagnostics(file), ...errorsOf(project, file)])
      .map((error) => ({ error, node: nodeAt(error.file, error.start) }));
    for (const suiteError of this.errors) {
      if (tests.some((test) => this.affectsTest(suiteError, test))) continue;
      // A test that was stopped is left out, and so no longer uses what it imports.
      if (ts.findAncestor(suiteError.node, ts.isImportSpecifier)) continue;
      this.outsideTests.set(
        suiteError,
        blocks.findLast((block) => contains(block.node, suiteError)) ?? blocks[0]!,
      );
    }
  }

  /** Why a test fails, if it does. */
  ofTest(test: Block): Finding | undefined {
    const affecting = this.errors.filter((suiteError) => this.affectsTest(suiteError, test));
    // An import or a name that is missing explains the errors that follow from it.
    const isMissing = ({ node, error }: SuiteError): boolean =>
      UNKNOWN_NAME.includes(error.code) || ts.findAncestor(node, ts.isImportDeclaration) !== undefined;
    const suiteError = affecting.find(isMissing) ?? affecting[0];
    if (suiteError) return this.explain(suiteError);
    const groupError = this.ofGroup(test);
    if (groupError) return groupError;
    const { node, ...loose } = looseFinding(this.checker, this.uses, test.node, this.alsoRuns) ?? {};
    return node && this.located(loose as Finding, node);
  }

  /** Why everything in a block fails, if it does. */
  ofGroup({ node }: Block): Finding | undefined {
    const [suiteError] =
      [...this.outsideTests].find(
        ([, block]) => block === this.blocks[0] || containsPosition(block.node, node.getStart()),
      ) ?? [];
    return suiteError && this.explain(suiteError);
  }

  private affectsTest(suiteError: SuiteError, test: Block): boolean {
    return this.uses.reach(test.node).some((used) => affects(suiteError, used));
  }

  private explain(suiteError: SuiteError): Finding {
    const { node } = suiteError;
    const around = ts.findAncestor(
      node,
      (each) => ts.isStatement(each) || ts.isTupleTypeNode(each.parent ?? each),
    );
    return withIgnoredMerge(this.project, this.located(this.describe(suiteError), around ?? node));
  }

  /** Points at the learner's declaration, if only one is in question. */
  private located(message: Message, node: ts.Node): Finding {
    const own = this.uses
      .learnerDeclarationsIn(node)
      .filter((each) => ts.isSourceFile(each.parent ?? each) || ts.isVariableDeclaration(each));
    const [only] = own;
    return only && own.length === 1
      ? { ...message, stack: stackAt(only.getSourceFile(), only.getStart()) }
      : message;
  }

  private describe({ error, node }: SuiteError): Message {
    const { checker, project } = this;
    const { file, start, code } = error;
    if (code === UNUSED_DIRECTIVE) {
      const directive = directivesOf(file).find(({ line }) => line > lineOf(file, start));
      return { key: 'ensayo.types.no-error', values: { code: directive?.code ?? '' } };
    }
    const name = this.missingExport(node);
    if (name !== undefined) return { key: 'ensayo.missing-export', values: { name } };
    const general = {
      key: 'ensayo.types.error',
      values: { code: codeAround(node, error), text: textOf(error, project) },
    };
    const equality = ts.findAncestor(node, (each) =>
      each.getStart() !== start ? 'quit' : ts.isTypeReferenceNode(each),
    );
    if (equality) {
      const compared = this.comparedBy(equality);
      if (compared) return compared;
    }
    const call = ts.findAncestor(node, (each) => (ts.isStatement(each) ? 'quit' : ts.isCallExpression(each)));
    const isMatcher = call && ts.isPropertyAccessExpression((call as ts.CallExpression).expression);
    const assertion = isMatcher ? assertionOf(checker, call) : undefined;
    // An error within the subject, as in `expectTypeOf(user.nmae)`, is not the matcher's.
    const inSubject =
      assertion &&
      containsPosition(
        ((call as ts.CallExpression).expression as ts.PropertyAccessExpression).expression,
        start,
      );
    return (assertion && !inSubject && explainAssertion(checker, assertion)) || general;
  }

  private missingExport(node: ts.Node): string | undefined {
    const specifier = ts.findAncestor(node, ts.isImportSpecifier);
    return (
      specifier &&
      this.uses.learnerDeclaration(specifier.name) &&
      (specifier.propertyName ?? specifier.name).text
    );
  }

  /** For `Expect<Equal<A, B>>`, in which the learner's type may stand on either side. */
  private comparedBy(node: ts.Node): Message | undefined {
    const written = sidesOf(node);
    if (!written) return undefined;
    const sides = this.uses.learnerDeclarationsIn(written[0]!).length > 0 ? written : written.toReversed();
    const [actual, expected] = sides.map((side) => this.checker.getTypeAtLocation(side));
    return mismatch(this.checker, actual!, expected!);
  }
}
