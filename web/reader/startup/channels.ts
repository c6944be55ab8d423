// Sockets, event streams and workers: where an answer can come from without a request of its own.

import { activity, isInTicker } from "./activity";
import { intercept } from "./intercept";
import { now } from "./time";

/** A development server's own line to the page, which never answers for the app. */
const RELOADER = /\bhmr\b|vite-|hot-?reload|live-?reload|__reload__|browser-?sync|ng-cli-ws/i;

export interface Channel {
  kind: "socket" | "stream" | "worker";
  createdAt: number;
  /** Infinity while it connects. */
  openedAt: number;
  /** When the page last sent something that may be answered, and when it last got a message. */
  askedAt: number;
  heardAt: number;
  /** How long that message came after the one before, or after the question. */
  pause: number;
}

/** Those that are open, or about to be. */
export const channels = new Map<unknown, Channel>();

function track(source: EventTarget, kind: Channel["kind"]): Channel {
  const openedAt = kind === "worker" ? -Infinity : Infinity;
  const channel = { kind, createdAt: now(), openedAt, askedAt: -Infinity, heardAt: -Infinity, pause: 0 };
  channels.set(source, channel);
  source.addEventListener("open", () => {
    channel.openedAt = now();
    channels.set(source, channel); // An event stream connects again after an error.
  });
  source.addEventListener("message", () => {
    channel.pause = now() - Math.max(channel.createdAt, channel.askedAt, channel.heardAt);
    channel.heardAt = now();
  });
  for (const type of ["close", "error"]) source.addEventListener(type, () => forget(source));
  return channel;
}

function forget(source: unknown): void {
  if (channels.delete(source)) activity.lastEnd = now();
}

function noteQuestion(channel: Channel | undefined): void {
  if (channel && !isInTicker()) channel.askedAt = now();
}

function trackEach(name: "WebSocket" | "EventSource", kind: Channel["kind"]): void {
  const Original = window[name] as unknown as new () => EventTarget;
  const Tracked = new Proxy(Original, {
    construct(_, values, newTarget) {
      const source = Reflect.construct(Original, values, newTarget) as EventTarget;
      if (!RELOADER.test(values.map(String).join(" "))) track(source, kind);
      return source;
    },
  });
  Object.assign(window, { [name]: Tracked });
  Object.assign(Original.prototype as object, { constructor: Tracked });
}

/** The scripts of the page's shared workers, as the page wrote their addresses. */
export const sharedWorkerScripts = new Set<string>();

function noteSharedWorkers(): void {
  if (!("SharedWorker" in window)) return;
  const Noted = new Proxy(window.SharedWorker, {
    construct(Original, values, newTarget) {
      const worker = Reflect.construct(Original, values, newTarget) as SharedWorker;
      sharedWorkerScripts.add(String(values[0]));
      return worker;
    },
  });
  Object.assign(window, { SharedWorker: Noted });
}

export function watchChannels(): void {
  noteSharedWorkers();
  const { WebSocket, EventSource, Worker } = window;
  trackEach("WebSocket", "socket");
  trackEach("EventSource", "stream");
  const before = <Owner extends object>(owner: Owner, name: keyof Owner, note: (self: EventTarget) => void) =>
    intercept(owner, name, (original, self, values) => {
      note(self as EventTarget);
      return Reflect.apply(original, self, values);
    });
  before(WebSocket.prototype, "send", (socket) => noteQuestion(channels.get(socket)));
  before(Worker.prototype, "postMessage", (worker) => noteQuestion(channels.get(worker) ?? track(worker, "worker")));
  before(EventSource.prototype, "close", forget);
  before(Worker.prototype, "terminate", forget);
}
