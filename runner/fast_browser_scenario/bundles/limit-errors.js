/* Built from web/session/limit-errors.ts by npm run build. Do not edit. */
"use strict";(()=>{var L=window["fast-browser-scenario"].module("startup/natives.ts");var G=window["fast-browser-scenario"].module("startup/console-limit.ts");var t=G.limitConsoleErrors;t();})();
