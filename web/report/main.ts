// The HTML report's script.

import { enableCaptureSwitches } from "./captures";
import { Filters } from "./filters";
import { showPicturesFullSize } from "./full-size";

// A report of a suite that never started has no runs, and nothing to filter.
if (document.querySelector("#search")) new Filters().start();
showPicturesFullSize();
enableCaptureSwitches();
