// The studio's server: calls, and the socket that brings the state and the live page.

import { signal } from "@preact/signals";
import type { Calls, Gesture, State } from "./protocol";

const RECONNECT_MS = 1500;

export const state = signal<State>({ live: null, batch: null, reports: 0 });
/** The address of the live page's newest picture. */
export const frame = signal<string | null>(null);
export const isConnected = signal(true);
/** Why the last thing that the person asked for was not done. */
export const refusal = signal<string | null>(null);

export async function call<Name extends keyof Calls>(
  name: Name,
  request: Calls[Name]["request"],
): Promise<Calls[Name]["reply"]> {
  const response = await fetch(`api/${name}`, { method: "POST", body: JSON.stringify(request) }).catch(() => null);
  if (!response?.headers.get("Content-Type")?.includes("json")) throw new Error("The studio has stopped.");
  const reply: unknown = await response.json();
  if (!response.ok) throw new Error((reply as { refusal: string }).refusal);
  return reply as Calls[Name]["reply"];
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** For what a button does: a refusal is shown to the person. */
export function attempt(work: () => Promise<unknown>): void {
  refusal.value = null;
  work().catch((error: unknown) => (refusal.value = messageOf(error)));
}

let socket: WebSocket | undefined;

export function connect(): void {
  const address = new URL("socket", location.href);
  address.protocol = "ws:";
  socket = new WebSocket(address);
  socket.onopen = () => (isConnected.value = true);
  socket.onmessage = ({ data }: MessageEvent<string | Blob>) => {
    if (typeof data !== "string") {
      showFrame(URL.createObjectURL(new Blob([data], { type: "image/jpeg" })));
      return;
    }
    state.value = JSON.parse(data) as State;
    if (state.value.live?.stage === "starting" && !state.value.live.page) showFrame(null);
  };
  socket.onclose = () => {
    isConnected.value = false;
    setTimeout(connect, RECONNECT_MS);
  };
}

const FRAME_KEPT_MS = 2000;

function showFrame(address: string | null): void {
  const before = frame.value;
  frame.value = address;
  // The old one may still be on its way to the screen.
  if (before) setTimeout(() => URL.revokeObjectURL(before), FRAME_KEPT_MS);
}

export function send(gesture: Pick<Gesture, "kind"> & Partial<Gesture>): void {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(gesture));
}
