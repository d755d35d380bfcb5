import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  plainText,
  printable
} from "./chunk-KWDJNMNX.js";
import {
  __commonJS
} from "./chunk-KPOE4I3O.js";

// node_modules/picocolors/picocolors.js
var require_picocolors = __commonJS({
  "node_modules/picocolors/picocolors.js"(exports, module) {
    var p = process || {};
    var argv = p.argv || [];
    var env = p.env || {};
    var isColorSupported = !(!!env.NO_COLOR || argv.includes("--no-color")) && (!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || (p.stdout || {}).isTTY && env.TERM !== "dumb" || !!env.CI);
    var formatter = (open, close, replace = open) => (input) => {
      let string = "" + input, index = string.indexOf(close, open.length);
      return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close;
    };
    var replaceClose = (string, close, replace, index) => {
      let result = "", cursor = 0;
      do {
        result += string.substring(cursor, index) + replace;
        cursor = index + close.length;
        index = string.indexOf(close, cursor);
      } while (~index);
      return result + string.substring(cursor);
    };
    var createColors = (enabled = isColorSupported) => {
      let f = enabled ? formatter : () => String;
      return {
        isColorSupported: enabled,
        reset: f("\x1B[0m", "\x1B[0m"),
        bold: f("\x1B[1m", "\x1B[22m", "\x1B[22m\x1B[1m"),
        dim: f("\x1B[2m", "\x1B[22m", "\x1B[22m\x1B[2m"),
        italic: f("\x1B[3m", "\x1B[23m"),
        underline: f("\x1B[4m", "\x1B[24m"),
        inverse: f("\x1B[7m", "\x1B[27m"),
        hidden: f("\x1B[8m", "\x1B[28m"),
        strikethrough: f("\x1B[9m", "\x1B[29m"),
        black: f("\x1B[30m", "\x1B[39m"),
        red: f("\x1B[31m", "\x1B[39m"),
        green: f("\x1B[32m", "\x1B[39m"),
        yellow: f("\x1B[33m", "\x1B[39m"),
        blue: f("\x1B[34m", "\x1B[39m"),
        magenta: f("\x1B[35m", "\x1B[39m"),
        cyan: f("\x1B[36m", "\x1B[39m"),
        white: f("\x1B[37m", "\x1B[39m"),
        gray: f("\x1B[90m", "\x1B[39m"),
        bgBlack: f("\x1B[40m", "\x1B[49m"),
        bgRed: f("\x1B[41m", "\x1B[49m"),
        bgGreen: f("\x1B[42m", "\x1B[49m"),
        bgYellow: f("\x1B[43m", "\x1B[49m"),
        bgBlue: f("\x1B[44m", "\x1B[49m"),
        bgMagenta: f("\x1B[45m", "\x1B[49m"),
        bgCyan: f("\x1B[46m", "\x1B[49m"),
        bgWhite: f("\x1B[47m", "\x1B[49m"),
        blackBright: f("\x1B[90m", "\x1B[39m"),
        redBright: f("\x1B[91m", "\x1B[39m"),
        greenBright: f("\x1B[92m", "\x1B[39m"),
        yellowBright: f("\x1B[93m", "\x1B[39m"),
        blueBright: f("\x1B[94m", "\x1B[39m"),
        magentaBright: f("\x1B[95m", "\x1B[39m"),
        cyanBright: f("\x1B[96m", "\x1B[39m"),
        whiteBright: f("\x1B[97m", "\x1B[39m"),
        bgBlackBright: f("\x1B[100m", "\x1B[49m"),
        bgRedBright: f("\x1B[101m", "\x1B[49m"),
        bgGreenBright: f("\x1B[102m", "\x1B[49m"),
        bgYellowBright: f("\x1B[103m", "\x1B[49m"),
        bgBlueBright: f("\x1B[104m", "\x1B[49m"),
        bgMagentaBright: f("\x1B[105m", "\x1B[49m"),
        bgCyanBright: f("\x1B[106m", "\x1B[49m"),
        bgWhiteBright: f("\x1B[107m", "\x1B[49m")
      };
    };
    module.exports = createColors();
    module.exports.createColors = createColors;
  }
});

// src/report/place.ts
function placeOf({ file, line }) {
  return file === void 0 ? void 0 : { file, line };
}
function placeToChange(finding) {
  return finding.cause ?? placeOf(finding);
}
function formatPlace({ file, line }) {
  return line === void 0 ? file : `${file}:${line}`;
}

// src/report/junit-xml.ts
var ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
function junitXml(suites) {
  const totals = tally(suites.flatMap(({ cases }) => cases));
  const body = suites.flatMap(
    ({ name, cases }) => parent(
      "testsuite",
      { name, ...tally(cases) },
      cases.flatMap((testCase) => caseLines(testCase, name))
    )
  );
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    ...parent("testsuites", { name: "plangate", ...totals }, body),
    ""
  ].join("\n");
}
function tally(cases) {
  const count = (kind) => cases.filter(({ outcome }) => outcome?.kind === kind).length;
  return {
    tests: cases.length,
    failures: count("failure"),
    errors: count("error"),
    skipped: count("skipped")
  };
}
function caseLines({ name, file, line, seconds, outcome, output }, classname) {
  return parent("testcase", { name, classname, file, line, time: seconds?.toFixed(3) }, [
    ...outcome ? [leaf(outcome.kind, { message: outcome.message }, outcome.detail ?? "")] : [],
    ...output ? [leaf("system-out", {}, output)] : []
  ]);
}
function parent(tag, attributes, children) {
  if (children.length === 0) return [`<${tag}${attributeText(attributes)}/>`];
  return [`<${tag}${attributeText(attributes)}>`, ...children.map((child) => `  ${child}`), `</${tag}>`];
}
function leaf(tag, attributes, text) {
  return `<${tag}${attributeText(attributes)}>${escape(text)}</${tag}>`;
}
function attributeText(attributes) {
  return Object.entries(attributes).filter(([, value]) => value !== void 0).map(([name, value]) => ` ${name}="${escape(String(value)).replace(/[\t\n]/g, reference)}"`).join("");
}
function escape(text) {
  return printable(text).replace(
    new RegExp('[&<>"]|([:#])(?=\\p{DI}*\\1)', "gu"),
    (character) => ENTITIES[character] ?? reference(character)
  );
}
function reference(character) {
  return `&#${character.charCodeAt(0)};`;
}

// src/report/text/layout.ts
var MIN_COLUMNS = 30;
function oneLine(text) {
  return plainText(text).replaceAll("\n", " ");
}
function hanging(text, label, page, paint = (plain) => plain) {
  const columns = page.width ? Math.max(MIN_COLUMNS, page.width - label.length) : Infinity;
  const lines = plainText(text).trimEnd().split("\n").flatMap((line) => wrap(line, columns)).map(plainText);
  return lines.map(
    (line, index) => ((index === 0 ? paint(label) : " ".repeat(label.length)) + line).trimEnd()
  );
}
function wrap(text, columns) {
  if (text.length <= columns) return [text];
  const [first = "", ...words] = text.split(" ");
  const lines = [];
  let line = first;
  for (const word of words) {
    if (line.length + 1 + word.length <= columns) line += ` ${word}`;
    else {
      lines.push(line);
      line = word;
    }
  }
  return [...lines, line];
}

export {
  placeOf,
  placeToChange,
  formatPlace,
  junitXml,
  require_picocolors,
  oneLine,
  hanging
};
