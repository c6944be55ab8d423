/* Built from web/checks/page-lines.ts by npm run build. Do not edit. */
"use strict";(()=>{var _=window["fast-browser-scenario"].module("startup/natives.ts");var Y=window["fast-browser-scenario"].module("dom/tree.ts");var K=Y.pageRoot;var G=window["fast-browser-scenario"].module("startup/registry.ts"),U=G.register;var Q=window["fast-browser-scenario"].module("text/reading.ts");var V=Q.quotableText;var Z={pageLines:({limit:X})=>document.fbs$firstElementChild?V(K(),X).fbs$split(`
`):[]};U("commands",Z);})();
