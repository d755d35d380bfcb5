import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  clipped
} from "./chunk-KIFB546A.js";
import {
  printable
} from "./chunk-KWDJNMNX.js";

// src/report/fences.ts
var fencedBlock = /^```(?:hcl|terraform|rego|yaml|json|sh)?\n(.*?)\n```$/ms;
function splitAtFences(text) {
  return text.split(fencedBlock).map((part, index) => ({ lines: part.split("\n"), isCode: index % 2 === 1 }));
}
function withoutFences(text) {
  return splitAtFences(text).flatMap(({ lines, isCode }) => isCode ? lines.map((line) => `  ${line}`) : lines.filter(Boolean)).join("\n");
}

// src/report/web-address.ts
function webAddress(link2) {
  if (link2 === void 0 || !/^https?:\/\//i.test(link2) || !URL.canParse(link2)) return void 0;
  const { origin, pathname, search, hash } = new URL(link2);
  const encode = (part) => part.replace(
    /[^\w\-.~:/?@!$&+,;=%]|%(?![\da-f]{2})/gi,
    (character) => `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`
  );
  if (/[^\w\-.:/[\]]/.test(origin)) return void 0;
  return origin + encode(pathname + search) + (hash && `#${encode(hash.slice(1))}`);
}

// src/report/markdown/inert.ts
var MAX_PROSE_LENGTH = 2e3;
var MAX_CODE_LENGTH = 400;
var ACTIVE = [
  /[\\`~@]|\]\(/,
  // Escapes, code, strike-through, mentions and e-mail, links and images.
  /\*/,
  // Emphasis.
  /(?<![A-Za-z\d_])_|_(?![A-Za-z\d_])/,
  // Emphasis, which an underscore within a word is not.
  /\/\/|www\./i,
  // Bare links.
  /#\d|\bGH-\d/i,
  // References to issues.
  /:[\w+-]+:/,
  // Emoji.
  /\$(?!\d)/
  // Mathematics.
];
function prose(text) {
  const parts = splitAtFences(clipped(printable(text), MAX_PROSE_LENGTH));
  return parts.flatMap(
    ({ lines, isCode }) => lines.filter((line) => line.trim()).map((line) => isCode ? codeSpan(line) : joinPieces(piecesOf(line.trim())))
  ).join("<br>");
}
function code(text, maxLength = MAX_CODE_LENGTH) {
  return codeSpan(clipped(printable(text), maxLength).replaceAll("\n", " "));
}
function name(text) {
  const isPlain = text.length <= MAX_CODE_LENGTH && /^[\p{L}\p{N}][\p{L}\p{N}_./:-]*$/u.test(text) && !isActive(text);
  return isPlain ? text : code(text);
}
function link(markdown, target) {
  const address = webAddress(target);
  return address ? `[${markdown}](${address})` : markdown;
}
function fencedText(text) {
  return withoutMarker(clipped(printable(text), MAX_CODE_LENGTH).replaceAll("\n", "\\n"));
}
function tableRow(cells) {
  return `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
}
function piecesOf(line) {
  return line.split(/`([^`]+)`/).flatMap((part, index) => index % 2 === 1 ? [{ text: part, isCode: true }] : wordsOf(part));
}
function wordsOf(text) {
  return text.split(/( +)/).flatMap((word) => {
    if (!isActive(word)) return [{ text: word, isCode: false }];
    const end = /[.,;]$/.test(word) ? -1 : word.length;
    return [
      { text: word.slice(0, end), isCode: true },
      { text: word.slice(end), isCode: false }
    ];
  });
}
function isActive(word) {
  return ACTIVE.some((pattern) => pattern.test(word));
}
function joinPieces(pieces) {
  const runs = [];
  for (const piece of pieces.filter(({ text }) => text !== "")) {
    const last = runs.at(-1);
    if (last?.isCode === piece.isCode) last.text += piece.text;
    else runs.push({ ...piece });
  }
  return runs.map(({ text, isCode }) => isCode ? codeSpan(text) : withoutHtml(text)).join("");
}
function withoutHtml(text) {
  return text.replace(/&(?=#?\w+;)/g, "&amp;").replace(/<(?!=? )/g, "&lt;");
}
function codeSpan(text) {
  const content = withoutMarker(text).replace(/`{8}(?=`)/g, "$& ") || " ";
  const longestRun = Math.max(0, ...(content.match(/`+/g) ?? []).map((run) => run.length));
  const fence = "`".repeat(longestRun + 1);
  const padding = /^[` ]|[` ]$/.test(content) && content.trim() !== "" ? " " : "";
  return fence + padding + content + padding + fence;
}
function withoutMarker(text) {
  return text.replaceAll("<!--", "<\\!--");
}

export {
  withoutFences,
  webAddress,
  prose,
  code,
  name,
  link,
  fencedText,
  tableRow
};
