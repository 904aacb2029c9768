import ts from '../vendor/typescript.js';
import { isPackageFile, type Project } from './project.js';
import { nodesIn } from './syntax.js';

/** Which declarations a part of a suite rests on, and which of them are the learner's. */
export class Uses {
  private readonly checker: ts.TypeChecker;
  private readonly direct = new Map<ts.Node, ts.Node[]>();

  constructor(private readonly project: Project) {
    this.checker = project.program.getTypeChecker();
  }

  /** `node`, and the grader's own declarations that it leads to, in any of its files. */
  reach(node: ts.Node): ts.Node[] {
    const found = new Set([node]);
    for (const each of found) for (const next of this.usedBy(each)) found.add(next);
    return [...found];
  }

  /** The learner's declaration that a name refers to, or the name's import if the learner's file does not export it. */
  learnerDeclaration(name: ts.Node): ts.Node | undefined {
    const declarations = this.declarationsOf(name);
    const own = declarations.find((each) => this.project.isEditable(each.getSourceFile()));
    return own ?? declarations.find((each) => this.importsLearners(each));
  }

  /** The learner's declarations that `node` leads to. */
  learnerDeclarationsIn(node: ts.Node): ts.Node[] {
    const names = this.reach(node).flatMap(nodesIn).filter(ts.isIdentifier);
    return [...new Set(names.flatMap((name) => this.learnerDeclaration(name) ?? []))];
  }

  private importsLearners(declaration: ts.Node): boolean {
    const statement = ts.findAncestor(declaration, ts.isImportDeclaration);
    const file = statement && this.checker.getSymbolAtLocation(statement.moduleSpecifier)?.valueDeclaration;
    return file !== undefined && this.project.isEditable(file.getSourceFile());
  }

  private declarationsOf(name: ts.Node): ts.Node[] {
    const { checker } = this;
    const symbol = ts.isShorthandPropertyAssignment(name.parent)
      ? checker.getShorthandAssignmentValueSymbol(name.parent)
      : checker.getSymbolAtLocation(name);
    const target =
      symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : undefined;
    return [...(symbol?.declarations ?? []), ...(target?.declarations ?? [])];
  }

  private usedBy(node: ts.Node): ts.Node[] {
    const isGraders = (file: ts.SourceFile): boolean =>
      !isPackageFile(file) && !this.project.isLearners(file);
    const used =
      this.direct.get(node) ??
      nodesIn(node)
        .filter(ts.isIdentifier)
        .flatMap((name) => this.declarationsOf(name))
        .filter((each) => isGraders(each.getSourceFile()) && !ts.isSourceFile(each))
        .map((each) => (ts.isBindingElement(each) ? ts.walkUpBindingElementsAndPatterns(each) : each));
    this.direct.set(node, used);
    return used;
  }
}
