// For a run that console errors cannot fail. In any other, none may be dropped.

import { limitConsoleErrors } from "../reader/startup/console-limit";

limitConsoleErrors();
