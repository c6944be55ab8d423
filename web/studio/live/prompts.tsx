// What a browser draws outside the page, and so is not in the live picture: dialogs, lists and the file chooser.

import { Question } from "../parts";
import type { PageView } from "../protocol";
import { attempt, call } from "../server";
import { Menu } from "./menu";
import type { Size } from "./picture";

function asSent(file: File): Promise<[string, string, string]> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () =>
      resolve([file.name, file.type || "application/octet-stream", (reader.result as string).replace(/^.*,/, "")]);
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });
}

export function Prompts({ page, size }: { page: PageView; size: Size }) {
  const { dialog, open_list: list } = page;
  if (dialog) {
    return (
      <Question
        title="The page asks"
        yes="OK"
        no={dialog.kind === "alert" ? "" : "Cancel"}
        onYes={(answer) => call("answerDialog", { accept: true, answer })}
        onNo={() => call("answerDialog", { accept: false, answer: "" })}
      >
        <p>{dialog.message || (dialog.kind === "beforeunload" && "Leave this page?")}</p>
        {dialog.kind === "prompt" && <input aria-label="Your answer" defaultValue={dialog.answer} />}
      </Question>
    );
  }
  if (list) {
    const choose = (index: number | null) => attempt(() => call("chooseOption", { index }));
    return (
      <Menu label="The page's list" box={list.box} size={size} onClose={() => choose(null)}>
        {list.options.map((option, index) => (
          <button type="button" class="choice" onClick={() => choose(index)}>
            {option || "(nothing)"}
          </button>
        ))}
      </Menu>
    );
  }
  if (!page.wants_file) return null;
  let chosen: File[] = [];
  return (
    <Question
      title="The page asks for a file"
      yes="Give it to the page"
      onYes={async () => call("chooseFiles", { files: await Promise.all(chosen.map(asSent)) })}
      onNo={() => call("chooseFiles", { files: [] })}
    >
      <input
        type="file"
        multiple
        required
        aria-label="File"
        onChange={(event) => (chosen = [...(event.currentTarget.files ?? [])])}
      />
    </Question>
  );
}
