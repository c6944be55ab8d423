// Firefox asks its user before a page may read the clipboard, and nobody is there to answer. Chromium refuses.

const { Clipboard, DOMException, isSecureContext } = window;

function refuse(): Promise<never> {
  return Promise.reject(new DOMException("Reading the clipboard is not allowed.", "NotAllowedError"));
}

// Only a secure page has a clipboard.
if (isSecureContext) Object.assign(Clipboard.prototype, { read: refuse, readText: refuse });

export {};
