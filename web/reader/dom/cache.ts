// Answers are kept for one look at the page, during which it cannot change.

let caches = new Map<unknown, Map<unknown, unknown>>();

/** Call this after anything that lets the page change, such as an `await` or scrolling. */
export function clearCache(): void {
  caches = new Map();
}

export function cached<Value>(compute: () => Value): () => Value;
export function cached<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value;
export function cached(compute: (key: unknown) => unknown): (key: unknown) => unknown {
  return (key) => {
    let answers = caches.get(compute);
    if (!answers) caches.set(compute, (answers = new Map()));
    if (!answers.has(key)) answers.set(key, compute(key));
    return answers.get(key);
  };
}
