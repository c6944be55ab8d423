/* Built from web/session/limit-errors.ts by npm run build. Do not edit. */
"use strict";(()=>{var $=window["fast-browser-scenario"].module("startup/natives.ts");var Y=window["fast-browser-scenario"].module("startup/console-limit.ts");var t=Y.limitConsoleErrors;t();})();
