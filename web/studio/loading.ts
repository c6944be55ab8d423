import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { messageOf, state } from "./server";

export interface Loaded<Value> {
  value: Value | undefined;
  trouble: string | null;
  reload: () => Promise<void>;
}

/** Asks again when `key` changes, when a run has been kept, and when the person comes back to this tab. */
export function useLoaded<Value>(load: () => Promise<Value>, key = ""): Loaded<Value> {
  const [answer, setAnswer] = useState<{ key: string; value?: Value; trouble?: string }>({ key });
  const newest = useRef(0);
  const reload = useCallback(async () => {
    const mine = ++newest.current;
    const got = await load().then(
      (value) => ({ key, value }),
      (error: unknown) => ({ key, trouble: messageOf(error) }),
    );
    if (mine === newest.current) setAnswer(got);
  }, [key]);
  useEffect(() => {
    const listener = () => void reload();
    listener();
    addEventListener("focus", listener);
    return () => removeEventListener("focus", listener);
  }, [reload, state.value.reports]);
  const isCurrent = answer.key === key;
  return { value: isCurrent ? answer.value : undefined, trouble: (isCurrent && answer.trouble) || null, reload };
}
