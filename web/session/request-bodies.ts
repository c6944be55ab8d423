// Reports the bodies that a page sends, for a browser that does not show them to Playwright.

import { intercept } from "../reader/startup/intercept";

const { Request, Response, URL, URLSearchParams, XMLHttpRequest, navigator } = window;
const { fastBrowserSent } = window as unknown as {
  fastBrowserSent: (method: string, url: string, body: string) => Promise<void>;
};

/** Bodies are paired with requests by their order, and some take longer to read than others. */
let earlier: Promise<unknown> = Promise.resolve();

function report(method: string, address: string | URL, body: Promise<string>): void {
  const url = new URL(address, document.baseURI).href;
  earlier = Promise.all([body, earlier])
    .then(([text]) => fastBrowserSent(method.toUpperCase(), url, text))
    .catch(() => null);
}

intercept(window, "fetch", (original, _, values) => {
  let request: Request;
  try {
    request = new Request(...(values as [RequestInfo, RequestInit]));
  } catch {
    return Reflect.apply(original, window, values); // It fails again, in the way that the page expects.
  }
  if (request.method !== "GET") report(request.method, request.url, request.clone().text());
  return Reflect.apply(original, window, [request]);
});

const opened = new WeakMap<object, [string, string]>();

intercept(XMLHttpRequest.prototype, "open", (original, request, values) => {
  opened.set(request as object, [String(values[0]), String(values[1])]);
  return Reflect.apply(original, request, values);
});

intercept(XMLHttpRequest.prototype, "send", (original, request, values) => {
  const result: unknown = Reflect.apply(original, request, values);
  const address = opened.get(request as object);
  if (address) report(...address, new Response(values[0] as BodyInit).text());
  return result;
});

intercept(navigator, "sendBeacon", (original, _, values) => {
  const isQueued: unknown = Reflect.apply(original, navigator, values);
  if (isQueued) report("POST", String(values[0]), new Response(values[1] as BodyInit).text());
  return isQueued;
});

// A form is reported at once, since its page is about to go.
navigation?.addEventListener("navigate", ({ formData, destination }) => {
  if (!formData) return;
  const fields = new URLSearchParams(formData as unknown as string[][]);
  void fastBrowserSent("POST", destination.url, String(fields));
});
