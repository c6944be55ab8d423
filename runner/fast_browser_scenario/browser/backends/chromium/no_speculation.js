// What speculation rules fetch in advance passes no interception, so a guarded page has none.
new MutationObserver(() => {
  for (const script of document.querySelectorAll('script[type="speculationrules" i]')) script.remove();
}).observe(document, { childList: true, subtree: true });
