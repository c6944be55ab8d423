// What Python can ask of this page. The reader and each extension add their answers here.

/** The function that answers each declared call. A missing one, or a wrong request or reply, fails `tsc`. */
export type Handlers<
  Calls extends Record<keyof Calls, { request: unknown; reply: unknown }>,
  Context extends unknown[] = [],
> = {
  [Name in keyof Calls]: (
    request: Calls[Name]["request"],
    ...context: Context
  ) => Calls[Name]["reply"] | Promise<Calls[Name]["reply"]>;
};

type Handler = (request: never, ...context: never[]) => unknown;

/** A question is asked again until it holds. A command runs once. */
export const registry = { questions: new Map<string, Handler>(), commands: new Map<string, Handler>() };

export function register(kind: keyof typeof registry, handlers: Record<string, Handler>): void {
  for (const [name, handler] of Object.entries(handlers)) registry[kind].set(name, handler);
}
