// How words are compared with what a scenario says.

function tidy(text) {
  return text.replace(/[\u00ad\u200b-\u200f\u2060\u202a-\u202e\u2066-\u2069\ufeff]/g, "").replace(/\s+/g, " ").trim();
}

function normal(text) {
  return tidy(text).normalize("NFC").replace(/[‘’‚‛ʼ]/g, "'").replace(/[“”„‟]/g, '"').replace(/…/g, "...").replace(/[‐‑]/g, "-");
}

// Through upper case first, so that ß is ss and every sigma is one.
function fold(text) {
  return normal(text).toUpperCase().toLowerCase().replace(/ς/g, "σ").replace(/\u0307|\ufe0f/g, "");
}

function withoutLabelMarks(text) {
  return text.replace(/(?<=[^\s:*：＊])[\s:*：＊]+$/, "");
}

// The same words, whatever their letter case and the symbols around them. "C++" is still not "C", nor "Qty +" "Qty -".
function sameWords(shown, wanted) {
  const text = fold(shown);
  const words = withoutLabelMarks(fold(wanted)).replace(/^[^\p{L}\p{N}]+ (?=.)|(?<=.) [^\p{L}\p{N}]+$|(?<=\p{L})\.{3}$/gu, "");
  const at = text.indexOf(words);
  if (at < 0 || !/[\p{L}\p{N}]/u.test(words)) return withoutLabelMarks(text) === words;
  const [before, after] = [text.slice(0, at), text.slice(at + words.length)];
  const [ours, theirs] = [fold(wanted).replace(words, ""), before + after].map((rest) => rest.replace(/[−–]/g, "-").match(/[-+%\p{Sc}]/gu)?.join(""));
  const changesMeaning = /^\p{N}/u.test(words) && /[-−.,]$/.test(before) || /^[+#]/.test(after) || (ours && theirs && ours !== theirs);
  return !/[\p{L}\p{N}]/u.test(before + after) && !changesMeaning;
}

const regexOf = remembered((source) => {
  const [, flags = "", rest] = /^(?:\(\?([ims]+)\))?([^]*)$/.exec(source);
  const translated = rest.replace(/\\.|\(\?P</g, (sign) => ({ "\\A": "^", "\\Z": "$", "(?P<": "(?<" })[sign] ?? sign);
  try {
    return new RegExp(translated, flags);
  } catch {
    throw new Miss("bad_pattern");
  }
});

function fitsPattern(text, wanted) {
  return regexOf(wanted.matches).test(tidy(text)) || regexOf(wanted.matches).test(normal(text));
}

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}ー]/u;
let segmenter;

function isWordBoundary(text, at) {
  if (at === 0 || at === text.length || text[at - 1] === " " || text[at] === " ") return true;
  if (UNSPACED.test(text.slice(at - 1, at + 1))) return true;
  const from = Math.max(0, at - 24);
  segmenter ??= new Intl.Segmenter("en", { granularity: "word" });
  return segmenter.segment(text.slice(from, at + 24)).containing(at - from).index === at - from;
}

// As `see` reads: ignoring case, at word boundaries.
function containsText(shown, wanted) {
  if (typeof wanted !== "string") return fitsPattern(shown, wanted);
  const [text, words] = [fold(shown), fold(wanted)];
  for (let at = text.indexOf(words); words && at >= 0; at = text.indexOf(words, at + 1)) {
    if (isWordBoundary(text, at) && isWordBoundary(text, at + words.length)) return true;
  }
  return false;
}

function isWholeText(shown, wanted) {
  return typeof wanted === "string" ? fold(shown) === fold(wanted) : fitsPattern(shown, wanted);
}
