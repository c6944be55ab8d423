import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PlainBox } from "../protocol";
import type { Size } from "./picture";

const GAP = 6;

interface Props {
  label: string;
  /** What it belongs to, in the page's pixels. */
  box: PlainBox;
  size: Size;
  onClose: () => void;
  children: ComponentChildren;
}

/** Choices beside a spot on the live picture. The arrow keys move through them, and Escape or a click outside closes it. */
export function Menu({ label, box, size, onClose, children }: Props) {
  const self = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const menu = self.current;
    const picture = menu?.parentElement?.getBoundingClientRect();
    if (!menu || !picture) return;
    menu.showModal();
    menu.querySelector<HTMLElement>(".choice")?.focus();
    const scale = picture.width / size.width;
    const within = (wanted: number, length: number, room: number) =>
      `${Math.max(GAP, Math.min(wanted, room - length - GAP))}px`;
    menu.style.left = within(picture.left + box.x * scale, menu.offsetWidth, innerWidth);
    menu.style.top = within(picture.top + (box.y + box.height) * scale + GAP, menu.offsetHeight, innerHeight);
    return () => menu.close();
  }, []);
  const move = (event: KeyboardEvent) => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const choices = [...(self.current?.querySelectorAll<HTMLElement>(".choice") ?? [])];
    const index = choices.indexOf(event.target as HTMLElement);
    if (!by || index < 0) return;
    event.preventDefault();
    choices.at((index + by) % choices.length)?.focus();
  };
  return (
    <dialog
      ref={self}
      class="menu"
      aria-label={label}
      onCancel={onClose}
      onKeyDown={move}
      onClick={(event) => event.target === self.current && onClose()}
    >
      <div>{children}</div>
    </dialog>
  );
}
