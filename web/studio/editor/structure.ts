// Where the steps stand in a YAML text. It goes by lines, so that it also works while the text is half typed.

export interface StepPlace {
  /** Its first and last line, from 1. */
  first: number;
  last: number;
  verb: string;
}

export interface StepList {
  key: string;
  /** The line of its key, and the last line before the next setting. */
  first: number;
  last: number;
  indent: string;
  steps: StepPlace[];
}

const STEP_LIST = /^(steps|setup|cleanup|reset):\s*(#.*)?$/i;
const SETTING = /^[^\s#-]/;
const ITEM = /^( *)-(?: +\{?\s*(\w*)|$)/;

export function stepLists(lines: string[]): StepList[] {
  const lists: StepList[] = [];
  let list: StepList | undefined;
  lines.forEach((text, index) => {
    const line = index + 1;
    if (SETTING.test(text)) {
      const key = STEP_LIST.exec(text)?.[1]?.toLowerCase();
      list = key ? { key, first: line, last: line, indent: "  ", steps: [] } : undefined;
      if (list) lists.push(list);
    } else if (list) {
      list.last = line;
      const [, indent, verb = ""] = ITEM.exec(text) ?? [];
      const current = list.steps.at(-1);
      if (indent !== undefined && (!current || indent === list.indent)) {
        list.indent = indent;
        list.steps.push({ first: line, last: line, verb });
      } else if (current && text.search(/\S/) > list.indent.length) {
        current.last = line;
      }
    }
  });
  return lists;
}

export function listAt(lines: string[], line: number): StepList | undefined {
  return stepLists(lines).find((list) => list.first <= line && line <= list.last);
}

/** The step that this line belongs to, or else the one above it. */
export function stepAt(lines: string[], line: number): StepPlace | undefined {
  return listAt(lines, line)?.steps.findLast((step) => step.first <= line);
}

/** The setting that an indented line belongs to. */
export function settingAbove(lines: string[], line: number): string | undefined {
  return lines
    .slice(0, line)
    .findLast((text) => SETTING.test(text))
    ?.split(":")[0];
}
