// A visible browser's print dialog would hold the page until a person closes it.

import { intercept } from "./intercept";

/** Every browser then does what a headless one does: it tells the page that printing began and ended. */
export function skipPrintDialog(): void {
  const announce = () => {
    for (const type of ["beforeprint", "afterprint"]) window.dispatchEvent(new Event(type));
  };
  intercept(window, "print", announce);
  intercept(window.Document.prototype, "execCommand", (original, self, values) => {
    if (!/^print$/i.test(String(values[0]))) return Reflect.apply(original, self, values);
    announce();
    return true;
  });
}
