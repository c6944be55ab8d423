// A scenario's regular expressions are written as Python reads them.

import { cached } from "../dom/cache";
import { Miss } from "../dom/miss";
import type { Pattern } from "../protocol";

const PYTHON_SPELLINGS: Record<string, string> = { "\\A": "^", "\\Z": "$", "(?P<": "(?<" };

export const regexOf = cached((source: string): RegExp => {
  const [, flags = "", rest = ""] = /^(?:\(\?([ims]+)\))?([^]*)$/.exec(source) ?? [];
  try {
    return new RegExp(
      rest.replace(/\\.|\(\?P</g, (sign) => PYTHON_SPELLINGS[sign] ?? sign),
      flags,
    );
  } catch {
    throw new Miss("bad_pattern");
  }
});

/** The pattern, made to fit only a whole text. */
export function anchored({ matches }: Pattern): Pattern {
  return { matches: matches.replace(/^(\(\?[ims]+\))?([^]*)$/, "$1^(?:$2)$") };
}
