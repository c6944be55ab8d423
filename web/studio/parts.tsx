// The small pieces that all screens share.

import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { attempt } from "./server";
import { STATUS_WORDS, type Status } from "./words";

const ICONS = {
  play: "M7 4.500v15l12-7.500z",
  pause: "M8 5v14M16 5v14",
  stop: "M6 6h12v12H6z",
  next: "M6 5v14l10-7zM19 5v14",
  toLine: "M12 4v11m-5-5 5 5 5-5M5 20h14",
  again: "M19 12a7 7 0 1 1-2.200-5.100L19 9m0-5v5h-5",
  undo: "M9 5 4 10l5 5m-5-5h11a4.500 4.500 0 0 1 0 9h-3",
  plus: "M12 5v14M5 12h14",
  tick: "m5 12.500 4.500 4.500L19 7.500",
  cross: "M6 6l12 12M18 6 6 18",
  eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zm7 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  alert: "M12 6v8m0 4v.01",
  dash: "M7 12h10",
  pointer: "m5 3 14 8-6 2-2 6z",
  aim: "M5 12a7 7 0 1 0 14 0 7 7 0 1 0-14 0M12 2v6m0 8v6M2 12h6m8 0h6",
  record: "M6 12a6 6 0 1 0 12 0 6 6 0 1 0-12 0",
  theme: "M20 14.500A8.500 8.500 0 0 1 9.500 4 8.500 8.500 0 1 0 20 14.500z",
};

export function Icon({ name }: { name: keyof typeof ICONS }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface ButtonProps {
  action: () => unknown;
  children: ComponentChildren;
  icon?: keyof typeof ICONS;
  primary?: boolean;
  disabled?: boolean;
  pressed?: boolean;
  title?: string;
  label?: string;
}

export function Button({ action, children, icon, primary, disabled, pressed, title, label }: ButtonProps) {
  return (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      disabled={disabled}
      aria-pressed={pressed}
      aria-label={label}
      title={title}
      onClick={() => attempt(async () => await action())}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export type Mark = Status | "running" | "paused" | "waiting" | "new" | "invalid";

const MARK_ICONS: Partial<Record<Mark, keyof typeof ICONS>> = {
  passed: "tick",
  flaky: "tick",
  failed: "cross",
  known_failure: "cross",
  paused: "pause",
  error: "alert",
  invalid: "alert",
  review: "eye",
  skipped: "dash",
  interrupted: "dash",
};

export const MARK_WORDS: Record<Mark, string> = {
  ...STATUS_WORDS,
  running: "Running",
  paused: "Paused",
  waiting: "Waiting",
  new: "Not run yet",
  invalid: "Has a mistake",
};

export function Dot({ mark }: { mark: Mark }) {
  const icon = MARK_ICONS[mark];
  return <span class={`dot ${mark}`}>{icon && <Icon name={icon} />}</span>;
}

export function Empty({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="empty">
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Lost({ title, why }: { title: string; why: string }) {
  return (
    <main class="screen">
      <Empty title={title}>
        <p>{why}</p>
        <p>
          <a href="#/">Back to the scenarios</a> · <a href="#/review">Review the newest captures</a>
        </p>
      </Empty>
    </main>
  );
}

interface QuestionProps {
  title: string;
  children: ComponentChildren;
  yes: string;
  no?: string;
  onYes: (text: string) => unknown;
  onNo: () => unknown;
}

/** A modal question. `onYes` gets the text of its field, if it has one. */
export function Question({ title, children, yes, no = "Cancel", onYes, onNo }: QuestionProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  const submit = (event: Event) => {
    event.preventDefault();
    attempt(async () => await onYes(dialog.current?.querySelector("input")?.value ?? ""));
  };
  return (
    <dialog ref={dialog} aria-labelledby={heading} onCancel={() => attempt(async () => await onNo())}>
      <form class="stack" onSubmit={submit}>
        <h2 id={heading}>{title}</h2>
        {children}
        <div class="row end">
          {no && <Button action={onNo}>{no}</Button>}
          <button class="button primary">{yes}</button>
        </div>
      </form>
    </dialog>
  );
}
