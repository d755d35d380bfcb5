import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  assetPath
} from "./chunk-6E2BP5AP.js";
import {
  once
} from "./chunk-JN7G5CIZ.js";
import {
  require_node_fs
} from "./chunk-EKYY5NRH.js";
import {
  ExactNumber
} from "./chunk-PIO7KQIA.js";
import {
  __toESM
} from "./chunk-KPOE4I3O.js";

// src/source/hcl/document.ts
function documentOf(file, text) {
  const lineBreaks = once(() => {
    const offsets = [];
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) offsets.push(at);
    return offsets;
  });
  const lineOf = (offset) => {
    const offsets = lineBreaks();
    let low = 0;
    for (let high = offsets.length; low < high; ) {
      const middle = low + high >> 1;
      if ((offsets[middle] ?? 0) < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  };
  return {
    text,
    span: (start, end) => ({ file, line: lineOf(start), endLine: lineOf(end), text: text.slice(start, end) })
  };
}

// src/source/hcl/grammar.ts
var import_node_fs = __toESM(require_node_fs(), 1);

// src/source/hcl/syntax.ts
function expressionAt({ file, line, endLine, text }, form) {
  return { file, line, endLine, text, ...form };
}
function traversalAt(span, name, steps) {
  return steps.reduce(
    (target, value) => expressionAt(span, { kind: "index", target, key: expressionAt(span, { kind: "literal", value }) }),
    expressionAt(span, { kind: "name", name })
  );
}
function attributeNamed(body, name) {
  return body.attributes.find((attribute) => attribute.name === name);
}
function blocksOfType(body, type) {
  return body.blocks.filter((block) => block.type === type);
}
function bodiesWithin(body) {
  return [body, ...body.blocks.flatMap((block) => bodiesWithin(block.body()))];
}
function expressionsWithin(expression) {
  return [expression, ...operandsOf(expression).flatMap(expressionsWithin)];
}
function operandsOf(form) {
  switch (form.kind) {
    case "template":
      return form.parts;
    case "tuple":
      return form.items;
    case "object":
      return form.members.flatMap(({ key, value }) => [key, value]);
    case "index":
      return [form.target, form.key];
    case "call":
      return form.args;
    case "conditional":
      return [form.condition, form.yes, form.no];
    case "for":
      return [form.collection, form.key, form.value, form.condition].filter((part) => part !== void 0);
    default:
      return [];
  }
}

// src/source/hcl/template.ts
var sequenceTypes = /^template_(interpolation|if_intro|else_intro|if_end|for_start|for_end)$/;
var directiveTypes = /^template_(directive|if|for)$/;
var escapes = { n: "\n", r: "\r", t: "	" };
function unescapeQuoted(text) {
  return text.replace(/\\u[\da-fA-F]{4}|\\U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|\\.|\$\$\{|%%\{/g, (found) => {
    if (found.length > 3) return String.fromCodePoint(parseInt(found.slice(2), 16));
    return escapes[found.slice(1)] ?? found.slice(1);
  });
}
function convertTemplate(node, context) {
  const span = context.spanOf(node);
  const sequences = sequencesOf(node);
  const literals = literalsOf(node, sequences, context.source);
  const make = (form) => expressionAt(span, form);
  let next = 0;
  const readParts = () => {
    const parts2 = [];
    for (; ; ) {
      const [value, sequence] = [literals[next], sequences[next++]];
      if (value) parts2.push(make({ kind: "literal", value }));
      if (!sequence || /_(else_intro|end)$/.test(sequence.type)) return parts2;
      parts2.push(readSequence(sequence));
    }
  };
  const readSequence = (sequence) => {
    const subject = context.convert(sequence.children.find((child) => child.type === "expression"));
    if (sequence.type === "template_interpolation") return subject;
    const inner = make({ kind: "template", parts: readParts() });
    if (sequence.type === "template_if_intro") {
      const parts2 = sequences[next - 1]?.type === "template_else_intro" ? readParts() : [];
      return make({
        kind: "conditional",
        condition: subject,
        yes: inner,
        no: make({ kind: "template", parts: parts2 })
      });
    }
    const each = make({ kind: "for", ...loopNames(sequence), collection: subject, value: inner });
    return make({ kind: "call", name: "join", args: [make({ kind: "literal", value: "" }), each] });
  };
  const parts = readParts();
  const [only = make({ kind: "literal", value: "" })] = parts;
  return parts.length > 1 ? make({ kind: "template", parts }) : only;
}
function loopNames(intro) {
  const names = intro.children.filter((child) => child.type === "identifier").map((child) => child.text);
  return { valueName: names.pop() ?? "", keyName: names.pop() };
}
function sequencesOf(node) {
  return node.children.flatMap((child) => {
    if (sequenceTypes.test(child.type)) return [child];
    return directiveTypes.test(child.type) ? sequencesOf(child) : [];
  });
}
function literalsOf(node, sequences, source) {
  const isHeredoc = node.type === "heredoc_template";
  const opening = source.indexOf(isHeredoc ? "<<" : '"', node.startIndex);
  const start = isHeredoc ? source.indexOf("\n", opening) + 1 : opening + 1;
  const end = isHeredoc ? source.lastIndexOf("\n", node.endIndex - 1) + 1 : node.endIndex - 1;
  const gaps = [...sequences, void 0].map((following, index) => {
    const preceding = sequences[index - 1];
    let gap = source.slice(preceding?.endIndex ?? start, following?.startIndex ?? end);
    if (preceding?.text.endsWith("~}")) gap = gap.replace(/^[^\S\n]*\n?/, "");
    if (following?.text[2] === "~") gap = gap.replace(/[^\S\n]*\n?$/, "");
    return gap;
  });
  if (!isHeredoc) return gaps.map(unescapeQuoted);
  const flush = source[opening + 2] === "-" ? withoutIndent(gaps, source.slice(start, end)) : gaps;
  return flush.map((gap) => gap.replace(/([$%])\1\{/g, "$1{"));
}
function withoutIndent(gaps, content) {
  const indents = content.match(/^[ \t]*(?=\S)/gm) ?? [];
  const width = indents.reduce((least, indent) => Math.min(least, indent.length), content.length);
  return gaps.map(
    (gap, index) => gap.replace(
      new RegExp(String.raw`(?<=${index === 0 ? "^|" : ""}\n)[ \t]{${width}}(?![ \t]*\r?\n)`, "g"),
      ""
    )
  );
}

// src/source/hcl/expression.ts
var SPLAT_ITEM = "*";
var keywords = /* @__PURE__ */ new Map([
  ["true", true],
  ["false", false],
  ["null", null]
]);
var operators = /^(?:[-+*/%<>]|[<>=!]=|&&|\|\|)$/;
function scalarOf(text) {
  if (!/^-?\d[\d.eE+-]*$/.test(text)) return keywords.get(text);
  if (/^-?\d+$/.test(text) && !Number.isSafeInteger(Number(text))) return new ExactNumber(text);
  return Number.isNaN(Number(text)) ? void 0 : Number(text);
}
var ExpressionConverter = class {
  /** `source` is the text as written, which may differ in spelling, but not in length, from what the grammar read. */
  constructor(source, spanOf) {
    this.source = source;
    this.spanOf = spanOf;
  }
  source;
  spanOf;
  convert = (node) => {
    if (!node) throw new SyntaxError("An expression is missing.");
    const children = childrenOf(node);
    const make = (form) => expressionAt(this.spanOf(node), form);
    switch (node.type) {
      case "numeric_lit":
      case "bool_lit":
      case "null_lit": {
        const value = scalarOf(this.source.slice(node.startIndex, node.endIndex).trim());
        return make(value === void 0 ? { kind: "invalid" } : { kind: "literal", value });
      }
      case "string_lit":
      case "quoted_template":
      case "heredoc_template":
        return convertTemplate(node, this);
      case "variable_expr":
        return make({ kind: "name", name: node.text.trim() });
      case "tuple":
        return make({ kind: "tuple", items: this.operands(children) });
      case "object":
        return make({
          kind: "object",
          members: ofType(children, "object_elem").map((each) => this.member(each))
        });
      case "function_call":
        return make(this.call(children));
      case "conditional":
        return this.conditional(node);
      case "for_tuple_expr":
      case "for_object_expr":
        return make(this.loop(children));
      case "unary_operation":
        return this.unary(children, this.spanOf(node));
      case "binary_operation":
        return this.binary(children, this.spanOf(node));
      default:
        return this.term(children, this.spanOf(node));
    }
  };
  operands(children) {
    return ofType(children, "expression").map(this.convert);
  }
  /** The grammar lists an operand and the steps that follow it side by side. */
  term(nodes, span) {
    const [head, ...steps] = nodes.filter((node) => node.type !== "(" && node.type !== ")");
    return this.follow(this.convert(head), steps, span);
  }
  follow(target, [step, ...rest], span) {
    if (!step) return target;
    if (step.type !== "splat")
      return this.follow(expressionAt(span, { kind: "index", target, key: this.key(step) }), rest, span);
    const [opening, ...inner] = step.children.flatMap(childrenOf);
    const steps = [...inner, ...rest];
    const bracket = opening?.type === ".*" ? steps.findIndex((node) => !node.text.trimStart().startsWith(".")) : -1;
    const mapped = bracket < 0 ? steps : steps.slice(0, bracket);
    const collection = expressionAt(span, { kind: "call", name: "[*]", args: [target] });
    const value = this.follow(expressionAt(span, { kind: "name", name: SPLAT_ITEM }), mapped, span);
    const each = expressionAt(span, { kind: "for", valueName: SPLAT_ITEM, collection, value });
    return this.follow(each, steps.slice(mapped.length), span);
  }
  key(step) {
    const [bracketed] = ofType(step.firstChild?.children ?? [], "expression");
    if (bracketed) return this.convert(bracketed);
    const name = /[^.\s]+$/.exec(step.text)?.[0] ?? "";
    return expressionAt(this.spanOf(step), {
      kind: "literal",
      value: step.type === "index" ? Number(name) : name
    });
  }
  member(node) {
    const [keyNode, valueNode] = ofType(node.children, "expression");
    const key = this.convert(keyNode);
    const isBare = keyNode?.firstChild?.type === "variable_expr" && key.kind === "name";
    return {
      key: isBare ? expressionAt(key, { kind: "literal", value: key.name }) : key,
      value: this.convert(valueNode)
    };
  }
  call(children) {
    const args = ofType(children, "function_arguments").flatMap(childrenOf);
    const name = (children[0]?.text.trim() ?? "").replace(/^core::/, "");
    return { kind: "call", name, args: this.operands(args), spreads: ofType(args, "ellipsis").length > 0 };
  }
  /** The grammar groups `a ? b : c ? d : e` from the left, and HCL from the right. */
  conditional(node, wrapLast = (last) => last) {
    const [condition, yes, no] = ofType(node.children, "expression");
    const choose = (test) => expressionAt(this.spanOf(node), {
      kind: "conditional",
      condition: test,
      yes: this.convert(yes),
      no: wrapLast(this.convert(no))
    });
    const chained = condition?.firstChild;
    return chained?.type === "conditional" ? this.conditional(chained, choose) : choose(this.convert(condition));
  }
  loop(children) {
    const [intro] = ofType(children, "for_intro");
    const [collection] = this.operands(intro?.children ?? []);
    const [value, key] = this.operands(children).reverse();
    const [condition] = this.operands(ofType(children, "for_cond").flatMap(childrenOf));
    if (!intro || !collection || !value) return { kind: "invalid" };
    const groups = ofType(children, "ellipsis").length > 0;
    return { kind: "for", ...loopNames(intro), collection, key, value, condition, groups };
  }
  unary([operator, ...rest], span) {
    const operand = this.term(rest, span);
    if (!operator || this.source[operator.endIndex - 1] !== operator.type) return operand;
    if (operator.type === "!") return expressionAt(span, { kind: "call", name: "!", args: [operand] });
    const negative = operand.kind === "literal" ? scalarOf(`-${operand.text}`) : void 0;
    if (negative !== void 0) return expressionAt(span, { kind: "literal", value: negative });
    return expressionAt(span, {
      kind: "call",
      name: "-",
      args: [expressionAt(span, { kind: "literal", value: 0 }), operand]
    });
  }
  binary(children, span) {
    const at = children.findIndex((child) => operators.test(child.type));
    const args = [children.slice(0, at), children.slice(at + 1)].map((side) => this.term(side, span));
    return expressionAt(span, { kind: "call", name: children[at]?.type ?? "", args });
  }
};
function childrenOf(node) {
  return node.children.filter((child) => child.type !== "comment");
}
function ofType(nodes, type) {
  return nodes.filter((node) => node.type === type);
}

// src/source/hcl/grammar.ts
var PREFIX = "a=";
async function loadExpressionParser() {
  const { Language, Parser } = await import("./web-tree-sitter-VISDVYYJ.js");
  await Parser.init({ wasmBinary: (0, import_node_fs.readFileSync)(assetPath("web-tree-sitter.wasm")) });
  const parser = new Parser().setLanguage(
    await Language.load((0, import_node_fs.readFileSync)(assetPath("tree-sitter-hcl.wasm")))
  );
  return (document, start, end) => {
    const span = document.span(start, end);
    return plainExpression(span) ?? parse(parser, document, start, span.text) ?? expressionAt(span, { kind: "invalid" });
  };
}
function plainExpression(span) {
  const text = span.text.trim();
  const value = /^"[^"\\$%\n]*"$/.test(text) ? text.slice(1, -1) : scalarOf(text);
  if (value !== void 0) return expressionAt(span, { kind: "literal", value });
  if (!/^[a-z_]\w*(?:\.[a-z_][\w-]*)*$/i.test(text)) return void 0;
  const [name = "", ...steps] = text.split(".");
  return traversalAt(span, name, steps);
}
function parse(parser, document, start, text) {
  const source = `${PREFIX}${text}
`;
  const shift = start - PREFIX.length;
  const spanOf = (node) => document.span(node.startIndex + shift, node.endIndex + shift);
  const converter = new ExpressionConverter(source, spanOf);
  return parseSpelling(parser, source, converter) ?? parseSpelling(parser, respell(source), converter);
}
function parseSpelling(parser, spelling, converter) {
  const tree = parser.parse(spelling);
  try {
    const body = tree?.rootNode.hasError === false ? tree.rootNode.firstChild : void 0;
    const [attribute, ...others] = body?.children.filter((node) => node.type !== "comment") ?? [];
    const expression = attribute?.children.find((node) => node.type === "expression");
    return expression && others.length === 0 ? converter.convert(expression) : void 0;
  } catch {
    return void 0;
  } finally {
    tree?.delete();
  }
}
function respell(source) {
  const markers = [...source.matchAll(/<<-?([^\s"<]+)\r?\n/g)].map(([, marker]) => marker);
  return source.replace(
    /(?<=<<-?|^[ \t]*)[^\s"<-][^\s"<]*(?=[ \t]*\r?$)/gm,
    (word) => markers.includes(word) ? "X".repeat(word.length) : word
  ).replace(
    /(?<![\w.-])(-?)(\d+[eE][-+]?\d+)/g,
    (_, sign, number) => sign + "0".repeat(number.length)
  ).replace(/\s(?<=\n\s*)(?=\(.*\)\s*(?::|=(?![=>])))/g, "!");
}

// src/source/hcl/json-form.ts
var token = /\s*("[^"\\\n]*(?:\\.[^"\\\n]*)*"|[\w.+-]+|\S|$)/y;
var TEMPLATE_MARKER = "END_OF_JSON_STRING";
function readJsonForm(document, schema, parse2) {
  const reader = new JsonReader(document);
  try {
    return bodyOf(reader.whole(), schema, parse2);
  } catch {
    return { attributes: [], blocks: [], errorLine: reader.line() };
  }
}
var JsonReader = class {
  constructor(document) {
    this.document = document;
  }
  document;
  start = 0;
  end = 0;
  current = "";
  line() {
    return this.document.span(this.start, this.start).line;
  }
  whole() {
    this.advance();
    const value = this.value();
    if (this.advance() !== "" || value.kind !== "object") throw new SyntaxError("Expected one object.");
    return value;
  }
  advance() {
    token.lastIndex = this.end;
    this.current = token.exec(this.document.text)?.[1] ?? "";
    this.end = token.lastIndex;
    this.start = this.end - this.current.length;
    return this.current;
  }
  value() {
    const { start, current } = this;
    const span = () => this.document.span(start, this.end);
    if (current === "[") {
      const items = this.sequence("]", () => this.value());
      return expressionAt(span(), { kind: "tuple", items });
    }
    if (current === "{") {
      const members = this.sequence("}", () => this.member());
      return expressionAt(span(), { kind: "object", members });
    }
    const value = current.startsWith('"') ? JSON.parse(current) : scalarOf(current);
    if (value === void 0) throw new SyntaxError("Expected a value.");
    return expressionAt(span(), { kind: "literal", value });
  }
  member() {
    const key = this.value();
    if (!key.text.startsWith('"') || this.advance() !== ":") throw new SyntaxError("Expected a name.");
    this.advance();
    return { key, value: this.value() };
  }
  sequence(closing, readOne) {
    if (this.advance() === closing) return [];
    for (const all = [readOne()]; ; all.push(readOne())) {
      if (this.advance() === closing) return all;
      if (this.current !== ",") throw new SyntaxError("Expected a comma.");
      this.advance();
    }
  }
};
function bodyOf(object, schema, parse2) {
  const attributes = [];
  const blocks = [];
  for (const [name, span, value] of propertiesOf(object)) {
    const isBlock = Object.hasOwn(schema.blocks, name) || schema.hasDynamicBlocks && holdsDynamicBlock(value);
    if (!isBlock) {
      attributes.push({
        ...span,
        name,
        expression: once(() => schema.hasTemplates ? withTemplates(value, parse2) : value)
      });
      continue;
    }
    const { labels: count, body = schema } = schema.blocks[name] ?? { labels: 0 };
    for (const [labels, at, content] of labelled(value, count, span))
      blocks.push({ ...at, type: name, labels, body: once(() => bodyOf(content, body, parse2)) });
  }
  return { attributes, blocks };
}
function propertiesOf(object) {
  if (object.kind === "tuple") return object.items.flatMap(propertiesOf);
  return (object.kind === "object" ? object.members : []).flatMap(({ key, value }) => {
    if (key.kind !== "literal" || key.value === "//") return [];
    return [
      [
        String(key.value),
        { file: key.file, line: key.line, endLine: value.endLine, text: `${key.text}:${value.text}` },
        value
      ]
    ];
  });
}
function labelled(value, count, span) {
  if (count > 0)
    return propertiesOf(value).flatMap(
      ([label, at, inner]) => labelled(inner, count - 1, at).map(([rest, ...block]) => [
        [label, ...rest],
        ...block
      ])
    );
  if (value.kind === "tuple")
    return value.items.flatMap((item) => labelled(item, 0, value.items.length > 1 ? item : span));
  return value.kind === "object" ? [[[], span, value]] : [];
}
function holdsDynamicBlock(value) {
  return value.text.includes('"dynamic"') && value.text.includes('"for_each"') && value.text.includes('"content"');
}
function withTemplates(value, parse2) {
  if (!/[$%]\{/.test(value.text)) return value;
  const inner = (each) => withTemplates(each, parse2);
  if (value.kind === "tuple") return { ...value, items: value.items.map(inner) };
  if (value.kind === "object")
    return {
      ...value,
      members: value.members.map((member) => ({ key: inner(member.key), value: inner(member.value) }))
    };
  return value.kind === "literal" ? templateOf(String(value.value), value, parse2) : value;
}
function templateOf(template, span, parse2) {
  const { text, span: spanOf } = documentOf(
    span.file,
    `<<${TEMPLATE_MARKER}
${template}
${TEMPLATE_MARKER}`
  );
  const parsed = parse2(
    { text, span: (start, end) => ({ ...spanOf(start, end), line: span.line, endLine: span.line }) },
    0,
    text.length
  );
  const parts = parsed.kind === "template" ? [...parsed.parts] : [parsed];
  const last = parts.pop() ?? parsed;
  if (last.kind !== "literal") parts.push(last);
  else if (last.value !== "\n") parts.push({ ...last, value: String(last.value).slice(0, -1) });
  const [only, ...others] = parts;
  return only && others.length === 0 ? { ...only, text: span.text } : expressionAt(span, { kind: "template", parts });
}

// src/source/hcl/scan.ts
var NAME = String.raw`[\p{ID_Start}_][\p{ID_Continue}-]*`;
var UNCLOSED = -1;
var heredocStart = String.raw`<<-?([^\s"<]+)\r?\n`;
var landmark = new RegExp(String.raw`["{}[\]()\n#]|/[/*]|${heredocStart}`, "g");
var token2 = new RegExp(String.raw`[#"]|/[/*]|${heredocStart}|[\w.-]+|[=!<>]=|=>|&&|\|\||[^\s,]`, "g");
var stringLandmark = /\\.|\$\$\{|%%\{|[$%]\{|["\n]/g;
function endOfGroup(text, start, endsWithLine = false) {
  let depth = 0;
  for (let at = start; at !== UNCLOSED; ) {
    landmark.lastIndex = at;
    const found = landmark.exec(text);
    if (!found) return endsWithLine && depth === 0 ? text.length : UNCLOSED;
    const [mark] = found;
    if ("{[(".includes(mark)) depth++;
    else if ("}])".includes(mark) && depth-- === 0) return found.index;
    else if (endsWithLine && depth === 0 && (mark === "\n" || isLineComment(mark))) return found.index;
    at = endOfToken(text, found);
  }
  return UNCLOSED;
}
function endOfString(text, start) {
  for (let at = start + 1; at !== UNCLOSED; ) {
    stringLandmark.lastIndex = at;
    const found = stringLandmark.exec(text);
    if (!found || found[0] === "\n") return UNCLOSED;
    at = found.index + found[0].length;
    if (found[0] === '"') return at;
    if (found[0] === "${" || found[0] === "%{") at = after(endOfGroup(text, at), 1);
  }
  return UNCLOSED;
}
function withoutLayout(source) {
  const text = source.replaceAll("\r\n", "\n");
  const tokens = [];
  token2.lastIndex = 0;
  for (let found = token2.exec(text); found; found = token2.exec(text)) {
    const end = endOfToken(text, found);
    token2.lastIndex = end === UNCLOSED ? text.length : end;
    if (!isLineComment(found[0]) && found[0] !== "/*") tokens.push(text.slice(found.index, token2.lastIndex));
  }
  return tokens.join(" ");
}
function endOfToken(text, { 0: mark, 1: heredocMarker, index }) {
  if (mark === '"') return endOfString(text, index);
  if (mark === "/*") return after(text.indexOf("*/", index + 2), 2);
  if (isLineComment(mark)) return endOfLine(text, index);
  return heredocMarker ? endOfHeredoc(text, index + mark.length, heredocMarker) : index + mark.length;
}
function endOfHeredoc(text, start, marker) {
  for (let at = start; at < text.length; ) {
    const end = endOfLine(text, at);
    if (text.slice(at, end).trim() === marker) return end;
    at = end + 1;
  }
  return UNCLOSED;
}
function endOfLine(text, start) {
  const end = text.indexOf("\n", start);
  return end < 0 ? text.length : end;
}
function isLineComment(mark) {
  return mark === "#" || mark === "//";
}
function after(offset, length) {
  return offset === UNCLOSED ? UNCLOSED : offset + length;
}

// src/source/hcl/outline.ts
var COMMENT = String.raw`/\*(?:[^*]|\*(?!/))*\*/`;
var GAP = String.raw`(?:[ \t]|${COMMENT})*`;
var LABEL = String.raw`"(?:[^"\\\n]|\\.)*"|${NAME}(?![\p{ID_Continue}-])`;
var blank = /\s+|(?:#|\/\/)[^\n]*|\/\*[^]*?\*\//y;
var header = new RegExp(
  String.raw`(${NAME})(?![\p{ID_Continue}-])${GAP}(?:=${GAP}|((?:(?:${LABEL})${GAP})*)\{)`,
  "uy"
);
var labelOrComment = new RegExp(`${COMMENT}|${LABEL}`, "gu");
function outline(document, start, end, parse2) {
  const { text } = document;
  const attributes = [];
  const blocks = [];
  for (let at = skipBlanks(text, start); at < end; ) {
    header.lastIndex = at;
    const [opening, name, labels] = header.exec(text) ?? [""];
    const from = at + opening.length;
    const to = name === void 0 ? UNCLOSED : endOfGroup(text, from, labels === void 0);
    if (name === void 0 || to === UNCLOSED || labels !== void 0 && text[to] !== "}")
      return { attributes, blocks, errorLine: document.span(at, at).line };
    const span = document.span(at, to);
    if (labels === void 0)
      attributes.push({ name, expression: once(() => parse2(document, from, to)), ...span });
    else
      blocks.push({
        type: name,
        labels: readLabels(labels),
        body: once(() => outline(document, from, to, parse2)),
        ...span
      });
    at = skipBlanks(text, labels === void 0 ? to : to + 1);
  }
  return { attributes, blocks };
}
function skipBlanks(text, start) {
  let at = start;
  for (blank.lastIndex = at; blank.test(text); ) at = blank.lastIndex;
  return at;
}
function readLabels(text) {
  return (text.match(labelOrComment) ?? []).filter((label) => !label.startsWith("/*")).map((label) => label.startsWith('"') ? unescapeQuoted(label.slice(1, -1)) : label);
}

// src/source/hcl/read.ts
var readNothing = () => ({ attributes: [], blocks: [], errorLines: () => [] });
var loadHclReader = once(async () => {
  const parse2 = await loadExpressionParser();
  return (text, { file = "", json } = {}) => {
    const document = documentOf(file, text);
    const body = json ? readJsonForm(document, json, parse2) : outline(document, 0, text.length, parse2);
    return { ...body, errorLines: () => errorLinesOf(body) };
  };
});
function errorLinesOf(top) {
  const lines = bodiesWithin(top).flatMap(({ attributes, errorLine }) => {
    const expressions = attributes.flatMap((attribute) => expressionsWithin(attribute.expression()));
    return [
      ...expressions.filter(({ kind }) => kind === "invalid").map(({ line }) => line),
      errorLine ?? []
    ].flat();
  });
  return lines.sort((left, right) => left - right);
}

export {
  withoutLayout,
  expressionAt,
  traversalAt,
  attributeNamed,
  blocksOfType,
  bodiesWithin,
  expressionsWithin,
  operandsOf,
  readNothing,
  loadHclReader
};
