// The page's visible text, for `prove` to compare between two runs.

import { pageRoot } from "../reader/dom/tree";
import type { PageLinesCommands } from "../reader/protocol";
import { type Handlers, register } from "../reader/startup/registry";
import { quotableText } from "../reader/text/reading";

const commands: Handlers<PageLinesCommands> = {
  pageLines: ({ limit }) => (document.firstElementChild ? quotableText(pageRoot(), limit).split("\n") : []),
};

register("commands", commands);
