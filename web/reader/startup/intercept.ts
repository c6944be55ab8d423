// The only way in which we change a page's functions.

type Callable = (...values: never[]) => unknown;

/** Runs `around` in place of `owner[name]`. A proxy keeps the function's name, length and source text. */
export function intercept<Owner extends object, Name extends keyof Owner>(
  owner: Owner,
  name: Name,
  around: (original: (...values: unknown[]) => unknown, self: unknown, values: unknown[]) => unknown,
): void {
  owner[name] = new Proxy(owner[name] as Callable, { apply: around }) as Owner[Name];
}
