// Answers are kept for one look at the page, during which it cannot change.

let look = 0;

/** Call this after anything that lets the page change, such as an `await` or scrolling. */
export function clearCache(): void {
  look++;
}

export function cached<Value>(compute: () => Value): () => Value;
export function cached<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value;
export function cached(compute: (key: unknown) => unknown): (key: unknown) => unknown {
  let kept: Map<unknown, unknown> | undefined;
  let keptFor = look;
  return (key) => {
    const answers = (kept = keptFor === look && kept ? kept : new Map<unknown, unknown>());
    keptFor = look;
    let answer = answers.get(key);
    if (answer === undefined && !answers.has(key)) answers.set(key, (answer = compute(key)));
    return answer;
  };
}
