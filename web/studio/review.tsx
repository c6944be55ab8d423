// The captures that wait for a person.

import { useState } from "preact/hooks";
import { useLoaded, type Loaded } from "./loading";
import { Button, Dot, Empty, Lost, Question } from "./parts";
import type { Approvable, Review, ReviewItem } from "./protocol";
import { choice, choose, editorLink } from "./route";
import { call } from "./server";
import { counted, when } from "./words";

interface Approval {
  item: ReviewItem;
  subject: Approvable["subject"];
  /** The newer baseline that the person has been warned of. */
  replacing: string | null;
}

export function isWaiting(item: ReviewItem): boolean {
  return item.needs_person && !(item.approvables.length && item.approvables.every((each) => each.is_approved));
}

function approvalsOf(item: ReviewItem): Approval[] {
  return item.approvables
    .filter((each) => !each.is_approved)
    .map(({ subject }) => ({ item, subject, replacing: null }));
}

export function ReviewScreen({ newest }: { newest: Loaded<Review> }) {
  const run = choice("run");
  const { value: review, trouble, reload } = useLoaded(() => call("review", { run: run || null }), run);
  const [outdated, setOutdated] = useState<Approval[]>([]);
  if (trouble) return <Lost title="These captures cannot be shown" why={trouble} />;
  if (!review) return <main class="screen" />;

  const showsAll = choice("show") === "all";
  // What has been approved stays, with its Undo, until the scenario has run again.
  const shown = review.items.filter((item) => showsAll || item.needs_person);
  const open = shown.flatMap(approvalsOf);
  const waiting = review.items.filter(isWaiting).length;
  const refresh = () => Promise.all([reload(), newest.reload()]);
  const approve = async (approvals: Approval[]) => {
    const refused: Approval[] = [];
    try {
      for (const { item, subject, replacing } of approvals) {
        const reply = await call("approve", { run: item.run, index: item.index, subject, replacing });
        if (reply.newer_baseline) refused.push({ item, subject, replacing: reply.newer_baseline });
      }
    } finally {
      setOutdated(refused);
      await refresh();
    }
  };
  const undo = (item: ReviewItem, { subject }: Approvable) =>
    call("undo", { run: item.run, index: item.index, subject }).finally(() => void refresh());

  return (
    <main class="screen wide stack">
      <div class="heading">
        <div>
          <h1>Review</h1>
          <p class="soft" role="status">
            {waiting
              ? `${counted(waiting, "capture")} to look at. Approve what looks right.`
              : "Nothing waits for you."}
          </p>
        </div>
        {open.length > 1 && (
          <Button primary icon="tick" action={() => approve(open)}>
            Approve all {open.length} shown
          </Button>
        )}
      </div>
      <div class="row filters">
        <div class="row chips" role="group" aria-label="Show">
          <Button pressed={!showsAll} action={() => choose({ show: "" })}>
            New and changed
          </Button>
          <Button pressed={showsAll} action={() => choose({ show: "all" })}>
            All captures <span class="soft">{review.items.length}</span>
          </Button>
        </div>
        <select aria-label="Run" value={run} onChange={(event) => choose({ run: event.currentTarget.value })}>
          <option value="">The newest of each</option>
          {review.runs.map((each) => (
            <option value={each.name}>
              Run of {when(each.started_at)}: {each.summary}
            </option>
          ))}
        </select>
      </div>
      {review.troubles.map((line) => (
        <p class="banner failed">{line}</p>
      ))}
      {shown.map((item) => (
        <section key={`${item.run} ${item.index}`} class="card padded stack" aria-label={`${item.title}: ${item.name}`}>
          <div class="heading">
            <div>
              <h2>{item.title}</h2>
              <p class="soft small">
                <a href={editorLink(item.file, item.line)}>
                  {item.file}, line {item.line}
                </a>{" "}
                · taken {when(item.started_at)}
              </p>
            </div>
            <div class="row">
              {approvalsOf(item).map((approval) => (
                <Button primary icon="tick" action={() => approve([approval])}>
                  {approval.subject === "design" ? "Approve the design" : "Approve"}
                </Button>
              ))}
            </div>
          </div>
          {item.approvables
            .filter((each) => each.is_approved)
            .map((each) => (
              <div class="banner passed row" role="status">
                <Dot mark="passed" />
                <p class="grow">
                  <b>{each.subject === "design" ? "The design is approved." : "Approved."}</b> {each.note}
                </p>
                {each.can_undo && <Button action={() => undo(item, each)}>Undo</Button>}
              </div>
            ))}
          {/* The server fills the report's own template, which escapes every text. */}
          <div
            class={isWaiting(item) || !item.needs_person ? "" : "settled"}
            dangerouslySetInnerHTML={{ __html: item.html }}
          />
        </section>
      ))}
      {!shown.length && (
        <Empty title={review.items.length ? "Nothing is new or changed" : "No captures yet"}>
          <p>
            A capture is a picture of the page that later runs are compared with. To take one, point at the page and
            choose “Check how the whole page looks”, or add this step. Then press Run.
          </p>
          <pre>{"- capture: home\n  compare: layout"}</pre>
        </Empty>
      )}
      {outdated.length > 0 && (
        <Question
          title="Replace a newer baseline?"
          yes="Replace it"
          no="Keep the newer one"
          onYes={() => approve(outdated)}
          onNo={() => setOutdated([])}
        >
          <p>
            Another picture of {outdated.map(({ item }) => `“${item.name}”`).join(", ")} was approved after this one was
            taken. To see how the page looks today, keep the newer one and run the scenario again.
          </p>
        </Question>
      )}
    </main>
  );
}
