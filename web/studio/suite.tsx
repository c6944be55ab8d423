// Every scenario with its last result.

import { useRef, useState } from "preact/hooks";
import { useLoaded } from "./loading";
import { Button, Dot, Empty, MARK_WORDS, Question, type Mark } from "./parts";
import type { BatchView, Suite, SuiteEntry } from "./protocol";
import { choice, choose, editorLink, linkTo } from "./route";
import { attempt, call, state } from "./server";
import { counted, sentence, when } from "./words";

const FAILED: Mark[] = ["failed", "error"];
const FILTERS: [id: string, label: string, marks: Mark[]][] = [
  ["failed", "Failed", FAILED],
  ["invalid", "With mistakes", ["invalid"]],
  ["review", "Needs a look", ["review"]],
  ["passed", "Passed", ["passed", "flaky"]],
  ["new", "Not run yet", ["new"]],
  ["aside", "Set aside", ["skipped", "known_failure"]],
];

function lastMark(entry: SuiteEntry): Mark {
  return entry.mistake ? "invalid" : (entry.last?.status ?? "new");
}

function markInBatch(file: string, batch: BatchView | null): Mark | undefined {
  if (!batch?.is_running) return undefined;
  if (batch.running.includes(file)) return "running";
  if (batch.waiting.includes(file)) return "waiting";
  const statuses = batch.finished.filter(([each]) => each === file).map(([, status]) => status);
  return (
    statuses.find((status) => FAILED.includes(status)) ?? statuses.find((status) => status !== "passed") ?? statuses[0]
  );
}

function run(entries: SuiteEntry[]) {
  return call("runFiles", { files: entries.map((entry) => entry.file) });
}

export function SuiteScreen() {
  const { value: suite, trouble, reload } = useLoaded(() => call("suite", {}));
  return (
    <main class="screen stack">
      {trouble && <p class="banner failed">{trouble}</p>}
      {suite && (suite.is_set_up ? <Scenarios suite={suite} /> : <Welcome detected={suite.detected} done={reload} />)}
    </main>
  );
}

function Scenarios({ suite }: { suite: Suite }) {
  const [isNaming, setNaming] = useState(false);
  const firstPage = useRef<HTMLInputElement>(null);
  const { batch } = state.value;
  const [search, filter, tag] = [choice("search"), choice("show"), choice("tag")];
  const words = search.toLowerCase().split(/\s+/);
  const fitting = suite.scenarios.filter((entry) => {
    const text = [entry.name, entry.file, ...entry.tags].join(" ").toLowerCase();
    return words.every((word) => text.includes(word)) && (!tag || entry.tags.includes(tag));
  });
  const marked = (marks?: Mark[]) => fitting.filter((entry) => marks?.includes(lastMark(entry)) ?? true);
  const shown = marked(FILTERS.find(([id]) => id === filter)?.[2]);
  const runnable = shown.filter((entry) => !entry.mistake);
  const tags = [...new Set(suite.scenarios.flatMap((entry) => entry.tags))].sort();
  const isBusy = Boolean(batch?.is_running);
  const create = async (name: string) => {
    const file = await call("create", { name, address: firstPage.current?.value ?? "/" });
    location.hash = linkTo("edit", { file: file.name, new: "yes" });
  };
  return (
    <>
      <div class="heading">
        <div>
          <h1>Scenarios</h1>
          <p class="soft">
            {counted(suite.scenarios.length, "scenario")} in {suite.project}
          </p>
        </div>
        <div class="row">
          <Button icon="plus" action={() => setNaming(true)}>
            New scenario
          </Button>
          {marked(FAILED).length > 0 && (
            <Button icon="again" disabled={isBusy} action={() => run(marked(FAILED))}>
              Run the failed ones
            </Button>
          )}
          <Button primary icon="play" disabled={isBusy || !runnable.length} action={() => run(runnable)}>
            {runnable.length === suite.scenarios.length
              ? "Run all"
              : `Run ${runnable.length} of ${suite.scenarios.length}`}
          </Button>
        </div>
      </div>
      {suite.problems.map((problem) => (
        <p class="banner failed">
          {problem.file && <a href={editorLink(problem.file, problem.line)}>{problem.file}</a>}: {problem.message}
        </p>
      ))}
      {batch && <Progress batch={batch} />}
      <div class="row filters">
        <input
          type="search"
          aria-label="Search"
          placeholder="Search"
          value={search}
          onInput={(event) => choose({ search: event.currentTarget.value })}
        />
        {tags.length > 0 && (
          <select aria-label="Tag" value={tag} onChange={(event) => choose({ tag: event.currentTarget.value })}>
            <option value="">Any tag</option>
            {tags.map((each) => (
              <option>{each}</option>
            ))}
          </select>
        )}
        <div class="row chips" role="group" aria-label="Show">
          <Button pressed={!filter} action={() => choose({ show: "" })}>
            All
          </Button>
          {FILTERS.filter(([id, , marks]) => id === filter || marked(marks).length).map(([id, label, marks]) => (
            <Button pressed={id === filter} action={() => choose({ show: id })}>
              {label} <span class="soft">{marked(marks).length}</span>
            </Button>
          ))}
        </div>
      </div>
      {shown.length ? (
        <ul class="card list" aria-label="Scenarios">
          {shown.map((entry) => (
            <Row key={entry.file} entry={entry} now={markInBatch(entry.file, batch)} isBusy={isBusy} />
          ))}
        </ul>
      ) : suite.scenarios.length ? (
        <Empty title="No scenario fits">
          <a href="#/">Show them all</a>
        </Empty>
      ) : (
        <Empty title="No scenarios yet">
          <p>A scenario is one thing that a visitor does on your site. Press New scenario to write the first.</p>
        </Empty>
      )}
      {suite.other_files.length > 0 && (
        <section class="row others" aria-label="Settings and shared steps">
          <span class="soft">Settings and shared steps:</span>
          {suite.other_files.map((file) => (
            <a href={editorLink(file)}>{file}</a>
          ))}
        </section>
      )}
      {isNaming && (
        <Question title="New scenario" yes="Create" onYes={create} onNo={() => setNaming(false)}>
          <label class="field">
            What should a visitor be able to do?
            <input required placeholder="A visitor can sign in" />
          </label>
          <label class="field">
            Which page does it start on?
            <input ref={firstPage} required defaultValue={suite.first_page} spellcheck={false} />
          </label>
          <p class="soft small">Write / for your site's home page, or the rest of an address, such as /contact.</p>
        </Question>
      )}
    </>
  );
}

function Row({ entry, now, isBusy }: { entry: SuiteEntry; now: Mark | undefined; isBusy: boolean }) {
  const { last } = entry;
  const mark = now ?? lastMark(entry);
  const reason = now ? null : (entry.mistake ?? last?.reason);
  return (
    <li class={mark}>
      <Dot mark={mark} />
      <div class="about">
        <a href={editorLink(entry.file)}>{entry.name}</a>
        <p class="soft small">
          {entry.file}
          {entry.runs > 1 && ` · ${counted(entry.runs, "run")}`}
          {entry.tags.map((tag) => (
            <span class="tag">{tag}</span>
          ))}
        </p>
        {reason && <p class="toned small">{sentence(reason)}</p>}
      </div>
      <div class="result small">
        <p class="toned">{MARK_WORDS[mark]}</p>
        {last && !now && !entry.mistake && (
          <p class="soft">{last.is_outdated ? "edited since" : when(last.started_at)}</p>
        )}
      </div>
      <Button icon="play" disabled={isBusy || Boolean(entry.mistake)} action={() => run([entry])}>
        Run
      </Button>
    </li>
  );
}

function Progress({ batch }: { batch: BatchView }) {
  const tally = new Map<Mark, number>();
  for (const [, status] of batch.finished) tally.set(status, (tally.get(status) ?? 0) + 1);
  const done = batch.finished.length;
  const title = batch.is_running
    ? `Running: ${done} of ${batch.total} done`
    : done < batch.total
      ? "Stopped"
      : "Finished";
  return (
    <div class="card padded progress">
      <p class="row" role="status">
        <b>{title}</b>
        {[...tally].map(([status, count]) => (
          <span class={`badge ${status}`}>
            {count} {MARK_WORDS[status].toLowerCase()}
          </span>
        ))}
        {batch.trouble && <span class="toned failed">{batch.trouble}</span>}
      </p>
      {batch.is_running && (
        <>
          <Button icon="stop" action={() => call("stop", {})}>
            Stop
          </Button>
          <progress aria-label="Runs done" max={batch.total} value={done} />
        </>
      )}
    </div>
  );
}

function Welcome({ detected, done }: { detected: string | null; done: () => Promise<void> }) {
  const [address, setAddress] = useState("");
  const setUp = (site: string) => call("setUp", { address: site }).then(done);
  const submit = (event: Event) => {
    event.preventDefault();
    attempt(() => setUp(address));
  };
  return (
    <form class="card padded stack welcome" onSubmit={submit}>
      <h1>Which site shall we test?</h1>
      {detected && (
        <>
          <p>This folder holds a site made with {detected}. The studio can start it for each run.</p>
          <Button primary action={() => setUp("")}>
            Test this project
          </Button>
        </>
      )}
      <label class="field">
        {detected ? "Or the address of a site that is running" : "The site's address"}
        <input
          required
          type="url"
          placeholder="https://example.com"
          onInput={(event) => setAddress(event.currentTarget.value)}
        />
      </label>
      <p class="soft small">
        A scenario really clicks and really sends forms, so use a test copy of the site if you can.
      </p>
      <button class={detected ? "button" : "button primary"}>Test this address</button>
    </form>
  );
}
