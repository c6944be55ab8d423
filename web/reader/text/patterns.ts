// A scenario's regular expressions are written as Python reads them, and mean the same here.

import { cached } from "../dom/cache";
import { Miss } from "../dom/miss";
import type { Pattern } from "../protocol";

/** In Python these cover every script. In JavaScript they are ASCII alone. */
const WORD_SIGNS = "\\p{Alphabetic}\\p{M}\\p{Nd}\\p{Pc}\\p{Join_Control}";
const WORD = `[${WORD_SIGNS}]`;
const UNICODE_SIGNS: Record<string, string> = {
  "\\w": WORD,
  "\\W": `[^${WORD_SIGNS}]`,
  "\\d": "\\p{Nd}",
  "\\D": "\\P{Nd}",
  "\\b": `(?:(?<=${WORD})(?!${WORD})|(?<!${WORD})(?=${WORD}))`,
  "\\B": `(?:(?<=${WORD})(?=${WORD})|(?<!${WORD})(?!${WORD}))`,
};
const OTHER_SPELLINGS: Record<string, string> = { "\\A": "^", "\\Z": "$", "(?P<": "(?<", "\\a": "\\x07" };

/** A set in brackets, an escape, a named group or its repeat, a count in braces, or any one character. */
const PATTERN_PARTS =
  /\[\^?\]?(?:\\.|[^\]\\])*\]|\\N\{[^}]*\}|\\U[\da-fA-F]{8}|\\.|\(\?P<|\(\?P=\w+\)|\{(?:\d+|\d*,\d*)\}|./gsu;
const SET_PARTS = /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|.)|./gsu;

/** Unicode mode refuses many signs that Python takes as themselves, with or without a backslash. It takes any by number. */
function literal(sign: string): string {
  return `\\u{${(sign.codePointAt(0) ?? 0).toString(16)}}`;
}

function translatedEscape(escape: string, signs: Record<string, string>): string {
  if (escape.startsWith("\\U")) return `\\u{${escape.slice(2)}}`;
  return signs[escape] ?? OTHER_SPELLINGS[escape] ?? (/^\\[a-z\d]/i.test(escape) ? escape : literal(escape.slice(1)));
}

function translatedSet(set: string, signs: Record<string, string>): string {
  const start = set.startsWith("[^") ? "[^" : "[";
  const parts: string[] = set.slice(start.length, -1).match(SET_PARTS) ?? [];
  let rangeEnd = -1;
  const translated = parts.map((part, index) => {
    // A dash makes a range only between two characters, of which the first does not end another range.
    if (part === "-" && index > rangeEnd + 1 && index < parts.length - 1) return ((rangeEnd = index + 1), part);
    return part === "\\b" || !part.startsWith("\\")
      ? literal(part === "\\b" ? "\b" : part)
      : translatedEscape(part, signs);
  });
  return `${start}${translated.join("")}]`;
}

function translatedPart(part: string, signs: Record<string, string>): string {
  if (part.startsWith("[")) return translatedSet(part, signs);
  if (part.startsWith("\\")) return translatedEscape(part, signs);
  if (part.startsWith("(?P=")) return `\\k<${part.slice(4, -1)}>`;
  if (part.startsWith("{,")) return `{0${part.slice(1)}`;
  return OTHER_SPELLINGS[part] ?? (/^[\]{}]$/.test(part) ? literal(part) : part);
}

const regexOf = cached((source: string): RegExp => {
  const [, flags = "", rest = ""] = /^(?:\(\?([aimsu]+)\))?([^]*)$/.exec(source) ?? [];
  const signs = flags.includes("a") ? {} : UNICODE_SIGNS;
  try {
    return new RegExp(
      rest.replace(PATTERN_PARTS, (part) => translatedPart(part, signs)),
      `${flags.replace(/[au]/g, "")}v`,
    );
  } catch {
    throw new Miss("bad_pattern");
  }
});

let running: string | null = null;

/** Stopping a script skips what follows, so a pattern that never ends stays noted. */
export function search(source: string, text: string): RegExpExecArray | null {
  const regex = regexOf(source);
  running = source;
  const match = regex.exec(text);
  running = null;
  return match;
}

export function unfinishedPattern(): string | null {
  const source = running;
  running = null;
  return source;
}

/** The pattern, made to fit only a whole text. */
export function anchored({ matches }: Pattern): Pattern {
  return { matches: matches.replace(/^(\(\?[aimsu]+\))?([^]*)$/, "$1^(?:$2)$") };
}
