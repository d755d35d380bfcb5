import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  iterationsWithin,
  openRoot
} from "./chunk-OVANX3TW.js";
import {
  UNREAD,
  ancestryOf,
  evaluateAttribute,
  realPathOf,
  summaryOf
} from "./chunk-6NVEHCNO.js";
import "./chunk-SQLCHIXZ.js";
import "./chunk-B6RNSHZK.js";
import "./chunk-HJSDUYPW.js";
import "./chunk-XHC6IVAC.js";
import "./chunk-YYGBBJDH.js";
import {
  attributeNamed
} from "./chunk-J33LFU6L.js";
import "./chunk-6E2BP5AP.js";
import "./chunk-JN7G5CIZ.js";
import "./chunk-EKYY5NRH.js";
import "./chunk-BSWFWZMI.js";
import "./chunk-A2IEEWA6.js";
import "./chunk-PIO7KQIA.js";
import "./chunk-KPOE4I3O.js";

// src/source/sensitive-origin.ts
async function sensitivityAt(request, file, line) {
  const root = await openRoot(request);
  const real = realPathOf(file);
  const collections = root.instance.descendants().flatMap((instance) => {
    const source = instance.node.module.files.find((each) => each.path === real);
    const block = source?.syntax().blocks.find((each) => holdsLine(each, line));
    return block ? collectionsAt(instance, block, line) : [];
  });
  const waits = collections.flatMap((collection) => summaryOf(collection).waits);
  return {
    origin: ancestryOf(collections).find(({ sensitive }) => sensitive !== void 0)?.sensitive,
    suspects: [...new Set(waits)].filter((wait) => wait !== UNREAD && !wait.startsWith("var."))
  };
}
function collectionsAt(instance, block, line) {
  const own = attributeNamed(block.body(), "for_each");
  if (own && holdsLine(own, line)) return [evaluateAttribute(own, instance.scope)];
  return instance.keysOf(block).flatMap((key) => iterationsWithin(block, instance.repetition(block).scopeFor(key))).filter(({ forEach }) => holdsLine(forEach, line)).map(({ collection }) => collection);
}
function holdsLine(span, line) {
  return span.line <= line && line <= span.endLine;
}
export {
  sensitivityAt
};
