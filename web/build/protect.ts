// Rewrites each use of a built-in's member, such as `element.matches` or `list.map`, to a private name.
// reader/startup/natives.ts defines those names before a page's scripts run, so the source can stay ordinary.

import ts from "typescript";

export const PRIVATE_PREFIX = "fbs$";

/** Types that need no private names, or cannot have them. */
const LEFT_ALONE = new RegExp(
  [
    "Window", // natives.ts takes its members, and the linter refuses others.
    "(Readonly|Weak)?(Map|Set)", // natives.ts has its own.
    "RegExp", // A new property on its prototype would slow every pattern of the page.
    "DOMRect(ReadOnly)?|CSSStyle(Declaration|Properties)", // Plain values that no page redefines, and read very often.
    "Path2D|DOMPoint|SVGGeometryElement|FontFaceSet", // Seldom used, and each would slow the start of every page.
    "Object|Function|Error|.*Iterator",
  ]
    .map((name) => `^(${name})$`)
    .join("|"),
);
/** TypeScript's names for types that have another at run time. */
const RUNTIME_NAMES: Record<string, string[]> = {
  ReadonlyArray: ["Array"],
  RegExpExecArray: ["Array"],
  RegExpMatchArray: ["Array"],
  NodeListOf: ["NodeList"],
  HTMLCollectionOf: ["HTMLCollection"],
  ParentNode: ["Element", "Document", "DocumentFragment"],
  ChildNode: ["Element", "CharacterData", "DocumentType"],
};
/** Each instance has its own. */
const OWN_DATA = /^(length|prototype|index|input|groups)$/;

export class Protector {
  /** The members that the rewritten code uses, by the path of their owner from `window`. */
  readonly usedMembers = new Map<string, Set<string>>();
  private readonly checker: ts.TypeChecker;

  constructor(private readonly program: ts.Program) {
    this.checker = program.getTypeChecker();
  }

  rewrite(file: ts.SourceFile): string {
    let [text, done] = ["", 0];
    const replace = (name: ts.Node, written: string) => {
      text += file.text.slice(done, name.getStart()) + written;
      done = name.getEnd();
    };
    const visit = (node: ts.Node): void => {
      const { parent } = node;
      if (!ts.isIdentifier(node)) return ts.forEachChild(node, visit);
      if (ts.isPropertyAccessExpression(parent) && parent.name === node) {
        if (this.note(parent.expression, node.text)) replace(node, PRIVATE_PREFIX + node.text);
      } else if (ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent) && !parent.dotDotDotToken) {
        const isKey = (parent.propertyName ?? parent.name) === node;
        if (isKey && this.note(parent.parent, node.text))
          replace(node, PRIVATE_PREFIX + node.text + (parent.propertyName ? "" : `: ${node.text}`));
      }
    };
    ts.forEachChild(file, visit);
    return text + file.text.slice(done);
  }

  /** Notes the member if it is a built-in's, whichever type the receiver has, and says whether it is. */
  private note(receiver: ts.Node, member: string): boolean {
    if (OWN_DATA.test(member)) return false;
    const type = this.checker.getApparentType(this.checker.getTypeAtLocation(receiver).getNonNullableType());
    const owners = (type.isUnion() ? type.types : [type]).map((each) => this.ownersOf(each, member));
    if (owners.some((paths) => !paths.length)) return false;
    for (const path of owners.flat()) this.usedMembers.set(path, (this.usedMembers.get(path) ?? new Set()).add(member));
    return true;
  }

  private ownersOf(written: ts.Type, member: string): string[] {
    const type = this.checker.getApparentType(written);
    if (
      !type
        .getProperty(member)
        ?.declarations?.some((each) => this.program.isSourceFileDefaultLibrary(each.getSourceFile()))
    )
      return [];
    if (type.isIntersection()) return type.types.flatMap((each) => this.ownersOf(each, member));
    const name = this.checker.isTupleType(type) ? "Array" : (type.getSymbol()?.name ?? "");
    if (LEFT_ALONE.test(name)) return [];
    if (/^(Math|JSON)$|Constructor$/.test(name)) return [name.replace(/Constructor$/, "")];
    const isClass = (each: string) => this.checker.resolveName(each, undefined, ts.SymbolFlags.Variable, false);
    return (RUNTIME_NAMES[name] ?? [name]).filter(isClass).map((each) => `${each}.prototype`);
  }
}
