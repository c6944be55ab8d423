// Walking through an element, and collecting the pieces of text that are visible in it.

import { is, isElement, isText } from "../dom/nodes";
import { isInline, styleOf } from "../dom/styles";
import { childrenOf } from "../dom/tree";
import { isRendered, isTransparent } from "../visibility/painting";
import { isTextVisible, isVisible, shownLinesOf } from "../visibility/visible";
import { markerOf, type Side } from "./counters";
import { drawnText, fieldOutput, generatedAt } from "./generated";

interface Visitor {
  /** Returns whether to go inside. `leave` is called only if so. */
  enter(element: Element): boolean;
  text(node: Text): void;
  leave(element: Element): void;
}

export function walk(element: Element, visitor: Visitor): void {
  if (!visitor.enter(element)) return;
  for (const child of childrenOf(element)) {
    if (isElement(child)) walk(child, visitor);
    else if (isText(child)) visitor.text(child);
  }
  visitor.leave(element);
}

export interface Piece {
  text: string;
  /** The text node, or the element that draws it. */
  node: Text | Element;
  /** A box for each line. Only text nodes have them. */
  lines: DOMRect[];
  /** A sign, a counter or a list's number is an "ornament", and what a locked field shows is "output". Neither is in a name. */
  kind: "words" | "ornament" | "output";
  /** The side on which generated text touches its element's own. */
  touches?: "next" | "previous";
  /** What began or ended since the piece before. Cells and buttons never run together, however close they are. */
  boundary: "cell" | "block" | "";
  /** The white space since the piece before. */
  spaces: Text[];
}

export interface CollectingOptions {
  skip?: (element: Element) => boolean;
  /** With the `alt` of each picture. */
  withImages?: boolean;
}

export class PieceCollector implements Visitor {
  readonly pieces: Piece[] = [];
  private boundary: Piece["boundary"] = "";
  private spaces: Text[] = [];

  constructor(private readonly options: CollectingOptions = {}) {}

  enter(element: Element): boolean {
    const { skip, withImages } = this.options;
    if (!isRendered(element) || isTransparent(element) || skip?.(element)) return false;
    const drawn = withImages && is(element, "img") ? element.alt : drawnText(element);
    if (drawn !== null) {
      const output = fieldOutput(element);
      if (drawn && isVisible(element)) this.add({ text: drawn, node: element, kind: "words" });
      if (output && isVisible(element)) this.add({ text: output, node: element, kind: "output" });
      return false;
    }
    this.crossEdgeOf(element);
    const marker = markerOf(element);
    if (marker && isVisible(element)) this.add({ text: marker, node: element, kind: "ornament" });
    this.addGenerated(element, "::before");
    return true;
  }

  text(node: Text): void {
    if (!node.data.trim()) this.spaces.push(node);
    else if (isTextVisible(node)) this.add({ text: node.data, node, kind: "words" }, shownLinesOf(node));
  }

  leave(element: Element): void {
    this.addGenerated(element, "::after");
    this.crossEdgeOf(element);
  }

  private crossEdgeOf(element: Element): void {
    if (styleOf(element).display === "table-cell" || element.localName === "button") this.boundary = "cell";
    else if (element.localName === "br" || !isInline(element)) this.boundary ||= "block";
  }

  private addGenerated(element: Element, side: Side): void {
    const generated = generatedAt(element, side);
    if (!generated) return;
    const touches = generated.touches ? (side === "::before" ? "next" : "previous") : undefined;
    this.add({ text: generated.text, node: element, kind: generated.isWords ? "words" : "ornament", touches });
  }

  private add(piece: Pick<Piece, "text" | "node" | "kind" | "touches">, lines: DOMRect[] = []): void {
    this.pieces.push({ ...piece, lines, boundary: this.boundary, spaces: this.spaces });
    [this.boundary, this.spaces] = ["", []];
  }
}

/** `skip` is not asked about the root. */
export function piecesIn(root: Element, { skip, withImages }: CollectingOptions = {}): Piece[] {
  const collector = new PieceCollector({ withImages, skip: skip && ((element) => element !== root && skip(element)) });
  walk(root, collector);
  return collector.pieces;
}
