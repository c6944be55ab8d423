// From pieces to text. Words break where the eye sees a gap, whatever the tags between the pieces.

import { contentsOf, sharesLine, textBoxesOf } from "../dom/boxes";
import { unique } from "../dom/collections";
import { isElement, isText } from "../dom/nodes";
import { hasIconFont, styleOf } from "../dom/styles";
import { closestOf, contains, pageRoot, parentOf } from "../dom/tree";
import { cutTexts, partsOfCut } from "../visibility/visible";
import { NARROWEST_SPACE } from "./generated";
import type { Piece } from "./pieces";
import { hasLetter } from "./words";

/** Two pieces on a line that overlap by more, in pixels, are drawn on top of each other and are two words. */
const DEEPEST_KERNING = -4;
/** A highlight's padding, as a share of the font's size, is no gap up to this. A badge has more. */
const WIDEST_HIGHLIGHT_PADDING = 0.3;

export interface JoiningOptions {
  /** With ornaments, and in the letter case that `text-transform` draws. */
  asDrawn?: boolean;
  withOutput?: boolean;
  withoutCutLines?: boolean;
  /** Padding and white space in the markup always break a word. Stored baselines name their elements this way. */
  breakAtMarkup?: boolean;
}

function inDrawnCase(text: string, element: Element): string {
  const { textTransform } = styleOf(element);
  if (textTransform === "capitalize") return text.replace(/(?<![\p{L}'’])\p{L}/gu, (letter) => letter.toUpperCase());
  if (textTransform !== "uppercase" && textTransform !== "lowercase") return text;
  // The browser follows the language: Greek capitals have no accents, and Turkish has two kinds of i.
  const language =
    /^(el|tr|az|lt)\b/i.exec(
      closestOf(element, (each) => each.hasAttribute("lang"))?.getAttribute("lang") ?? "",
    )?.[0] ?? "en";
  if (textTransform === "lowercase") return text.toLocaleLowerCase(language);
  const capitals = text.toLocaleUpperCase(language);
  // Firefox drops the Greek accents when it draws, but not here.
  const keptAccents = language.toLowerCase() === "el" && capitals === text.toUpperCase();
  return keptAccents ? capitals.replace(/[ΆΈΉΊΌΎΏ]/g, (letter) => letter.normalize("NFD").charAt(0)) : capitals;
}

export function elementOfPiece({ node }: Piece): Element {
  return isElement(node) ? node : (parentOf(node) ?? pageRoot());
}

/** The padding of a highlight around this piece that the other one is outside of. */
function highlightPadding(piece: Piece, other: Piece): number {
  const element = elementOfPiece(piece);
  const { display, backgroundColor, fontSize, paddingLeft, paddingRight } = styleOf(element);
  const isColoured =
    display === "inline" &&
    backgroundColor !== "rgba(0, 0, 0, 0)" &&
    fontSize === styleOf(elementOfPiece(other)).fontSize;
  const padding = Math.max(parseFloat(paddingLeft), parseFloat(paddingRight));
  const isCount = !hasLetter(piece.text) && hasLetter(other.text) && element.localName !== "mark";
  return isColoured &&
    !isCount &&
    !contains(element, other.node) &&
    padding <= parseFloat(fontSize) * WIDEST_HIGHLIGHT_PADDING
    ? padding
    : 0;
}

/** "" when the pieces are one word, and null when nothing on the screen says so either way, as where a line wraps. */
function separatorBetween(
  previous: Piece,
  next: Piece,
  boundary: Piece["boundary"],
  options: JoiningOptions,
): string | null {
  const [last, first] = [previous.lines.at(-1), next.lines[0]];
  if (options.asDrawn && !boundary && (previous.touches === "next" || next.touches === "previous")) return null;
  if (!last || !first) return "\n";
  if (!sharesLine(last, first)) return boundary ? "\n" : null;
  const gap = Math.max(first.left - last.right, last.left - first.right);
  if (gap <= DEEPEST_KERNING || boundary === "cell") return " ";
  // An icon font draws its word as a picture, which is no part of the word that it touches.
  const isPicture = (piece: Piece) => !options.breakAtMarkup && hasIconFont(styleOf(elementOfPiece(piece)));
  if (gap < NARROWEST_SPACE) return isPicture(previous) === isPicture(next) ? "" : " ";
  // Two highlights side by side are two tags, so only one's padding is taken off.
  const isPadding =
    !options.breakAtMarkup &&
    !boundary &&
    gap - Math.max(highlightPadding(previous, next), highlightPadding(next, previous)) < NARROWEST_SPACE;
  return isPadding ? "" : " ";
}

function takesRoom(space: Text): boolean {
  return textBoxesOf(space).some((box) => box.width > 0);
}

/** The space beside an inline block is drawn, and is inside the box of the text that has it. */
function drawsSpaceAt({ node }: Piece, edge: RegExp): boolean {
  const space = isText(node) && edge.exec(node.data);
  if (!space || !space[0]) return false;
  const range = contentsOf(node);
  range.setStart(node, space.index);
  range.setEnd(node, space.index + space[0].length);
  return [...range.getClientRects()].some((box) => box.width > 0);
}

function textOfPiece(piece: Piece, { asDrawn, withoutCutLines }: JoiningOptions): string {
  const { node } = piece;
  const text = withoutCutLines && isText(node) && cutTexts().has(node) ? partsOfCut(node)[1] : piece.text;
  return asDrawn && piece.kind !== "output" ? inDrawnCase(text, elementOfPiece(piece)) : text;
}

/** A line for each block. */
export function joined(pieces: Piece[], options: JoiningOptions = {}): string {
  const parts: string[] = [];
  let previous: Piece | undefined;
  let boundary: Piece["boundary"] = "";
  let spaces: Text[] = [];
  for (const piece of pieces) {
    boundary = boundary === "cell" ? boundary : piece.boundary || boundary;
    spaces = spaces.length ? [...spaces, ...piece.spaces] : piece.spaces;
    if ((piece.kind === "ornament" && !options.asDrawn) || (piece.kind === "output" && !options.withOutput)) continue;
    const separator = previous ? separatorBetween(previous, piece, boundary, options) : "\n";
    const text = textOfPiece(piece, options);
    const touches = separator === "" && !options.breakAtMarkup && !spaces.some(takesRoom);
    // White space at the edge of a block is not drawn.
    const keepsSpaces = (each: Piece) => styleOf(elementOfPiece(each)).whiteSpace.startsWith("pre");
    const isAtEdge = touches && boundary && previous && !keepsSpaces(previous) && !keepsSpaces(piece);
    if (isAtEdge && previous && !drawsSpaceAt(previous, /(?<!\s)\s*$/) && !drawsSpaceAt(piece, /^\s*/))
      parts.push(`${parts.pop() ?? ""}`.replace(/[ \t\n]+$/, ""), text.replace(/^[ \t\n]+/, ""));
    else parts.push((spaces.length && !touches ? " " : "") + (separator ?? "") + text);
    [previous, boundary, spaces] = [piece, "", []];
  }
  return parts.join("");
}

/** Each way in which a person may copy the pieces down: the words alone, and all as it is drawn. */
export function readings(pieces: Piece[], options: JoiningOptions = {}): string[] {
  const plain = joined(pieces, { ...options, withOutput: false });
  const isSpecial = (piece: Piece) =>
    piece.kind !== "words" || piece.touches || styleOf(elementOfPiece(piece)).textTransform !== "none";
  if (!pieces.some(isSpecial)) return [plain];
  return unique([plain, joined(pieces, options), joined(pieces, { ...options, asDrawn: true })]);
}
