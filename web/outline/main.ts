// An extension for `mcp`: the page's outline, with each control under the name that the recorder would give it.

import { triedWording } from "../reader/explaining/wordings";
import type { Named, OutliningCommands } from "../reader/protocol";
import { type Handlers, register } from "../reader/startup/registry";
import { frameTarget } from "../recorder/naming";
import { purposeOf } from "../recorder/purposes";
import { type Listed, listParts } from "./parts";

const NAMING_MS_EACH = 500;

let listed: Listed[] = [];

function targetOf({ element, part }: Listed): Named | null {
  if (!element.isConnected) return null;
  if (part.kind === "frame") return { target: frameTarget(element) };
  return triedWording(element, part.kind === "upload" ? "upload" : purposeOf(element), null, NAMING_MS_EACH) ?? null;
}

const commands: Handlers<OutliningCommands> = {
  outline({ limit }) {
    listed = listParts(limit);
    return { title: document.title, parts: listed.map(({ part }) => part), isCut: listed.length > limit };
  },
  outlineTargets: ({ indexes }) => indexes.map((index) => (listed[index] ? targetOf(listed[index]) : null)),
};

register("commands", commands);
