/* Built from web/session/limit-errors.ts by npm run build. Do not edit. */
"use strict";(()=>{var X=window["fast-browser-scenario"].module("startup/natives.ts");var V=window["fast-browser-scenario"].module("startup/console-limit.ts");var t=V.limitConsoleErrors;t();})();
