// How a page's words are compared with what a scenario says. core/words.py does the same for text outside pages.

import type { Pattern, Wanted } from "../protocol";
import { search } from "./patterns";

/** Without invisible characters, and with single spaces. */
export function tidy(text: string): string {
  return text
    .replace(/[\u00ad\u200b-\u200f\u2060\u202a-\u202e\u2066-\u2069\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** Tidy, and with typographic signs as a keyboard types them. */
export function normal(text: string): string {
  return tidy(text)
    .normalize("NFC")
    .replace(/[‘’‚‛ʼ]/g, "'")
    .replace(/[“”„‟]/g, '"')
    .replace(/…/g, "...")
    .replace(/[‐‑]/g, "-");
}

/** Normal, and in one letter case. Through upper case first, so that ß is ss and every sigma is one. */
export function fold(text: string): string {
  return normal(text)
    .toUpperCase()
    .toLowerCase()
    .replace(/ς/g, "σ")
    .replace(/\u0307|\ufe0f/g, "");
}

export function hasLetter(text: string): boolean {
  return /\p{L}/u.test(text);
}

export function hasLetterOrDigit(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}

export function firstLine(text: string): string {
  return text.trim().split("\n")[0] ?? "";
}

/** Without a label's closing colon or star. */
export function withoutLabelMarks(text: string): string {
  return text.replace(/(?<=[^\s:*：＊])[\s:*：＊]+$/, "");
}

/** The same words, whatever their letter case and the symbols around them. "C++" is still not "C", nor "Qty +" "Qty -". */
export function sameWords(shown: string, wanted: string): boolean {
  const text = fold(shown);
  const words = withoutLabelMarks(fold(wanted)).replace(
    /^[^\p{L}\p{N}]+ (?=.)|(?<=.) [^\p{L}\p{N}]+$|(?<=\p{L})\.{3}$/gu,
    "",
  );
  const at = text.indexOf(words);
  if (at < 0 || !hasLetterOrDigit(words)) return withoutLabelMarks(text) === words;
  const [before, after] = [text.slice(0, at), text.slice(at + words.length)];
  const signsIn = (rest: string) =>
    rest
      .replace(/[−–]/g, "-")
      .match(/[-+%\p{Sc}]/gu)
      ?.join("");
  const [ours, theirs] = [signsIn(fold(wanted).replace(words, "")), signsIn(before + after)];
  const changesMeaning =
    (/^\p{N}/u.test(words) && /[-−.,]$/.test(before)) || /^[+#]/.test(after) || (ours && theirs && ours !== theirs);
  return !hasLetterOrDigit(before + after) && !changesMeaning;
}

/** Scripts that put no spaces between words. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}ー]/u;
/** Characters on each side of a spot that are enough to tell whether a word ends there. */
const BOUNDARY_CONTEXT = 24;

let segmenter: Intl.Segmenter | undefined;

function isWordBoundary(text: string, at: number): boolean {
  if (at === 0 || at === text.length || text[at - 1] === " " || text[at] === " ") return true;
  if (UNSPACED.test(text.slice(at - 1, at + 1))) return true;
  const from = Math.max(0, at - BOUNDARY_CONTEXT);
  segmenter ??= new Intl.Segmenter("en", { granularity: "word" });
  return segmenter.segment(text.slice(from, at + BOUNDARY_CONTEXT)).containing(at - from)?.index === at - from;
}

/** As `see` reads: ignoring case, at word boundaries. */
export function containsText(shown: string, wanted: Wanted): boolean {
  if (typeof wanted !== "string") return fitsPattern(shown, wanted);
  const [text, words] = [fold(shown), fold(wanted)];
  for (let at = text.indexOf(words); words && at >= 0; at = text.indexOf(words, at + 1)) {
    if (isWordBoundary(text, at) && isWordBoundary(text, at + words.length)) return true;
  }
  return false;
}

export function isWholeText(shown: string, wanted: Wanted): boolean {
  return typeof wanted === "string" ? fold(shown) === fold(wanted) : fitsPattern(shown, wanted);
}

export function fitsPattern(text: string, wanted: Pattern): boolean {
  return (search(wanted.matches, tidy(text)) ?? search(wanted.matches, normal(text))) !== null;
}
