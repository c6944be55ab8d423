/* Built from web/checks/page-lines.ts by npm run build. Do not edit. */
"use strict";(()=>{var ot=window["fast-browser-scenario"].module("startup/natives.ts");var Z=window["fast-browser-scenario"].module("dom/tree.ts");var X=Z.pageRoot;var _=window["fast-browser-scenario"].module("startup/registry.ts"),Y=_.register;var tt=window["fast-browser-scenario"].module("text/reading.ts");var G=tt.quotableText;var et={pageLines:({limit:Q})=>document.fbs$firstElementChild?G(X(),Q).fbs$split(`
`):[]};Y("commands",et);})();
