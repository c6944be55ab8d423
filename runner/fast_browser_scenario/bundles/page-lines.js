/* Built from web/checks/page-lines.ts by npm run build. Do not edit. */
"use strict";(()=>{var tt=window["fast-browser-scenario"].module("startup/natives.ts");var G=window["fast-browser-scenario"].module("dom/tree.ts");var U=G.pageRoot;var Q=window["fast-browser-scenario"].module("startup/registry.ts"),V=Q.register;var Z=window["fast-browser-scenario"].module("text/reading.ts");var X=Z.quotableText;var _={pageLines:({limit:Y})=>document.fbs$firstElementChild?X(U(),Y).fbs$split(`
`):[]};V("commands",_);})();
