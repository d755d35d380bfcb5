import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  ONLY_SCANNED
} from "./chunk-PO7VZRB6.js";
import {
  addPrinted,
  answerAll,
  networkProblem,
  timeoutProblem,
  unanswered,
  wasmProblem
} from "./chunk-4HMGVUGB.js";
import {
  canBackquote,
  isPrintable,
  quote
} from "./chunk-ULONQ6OE.js";
import {
  groupBy
} from "./chunk-X52W5CHC.js";
import {
  onceFor
} from "./chunk-JN7G5CIZ.js";
import {
  canonicalJson,
  parseJson,
  stringifyJson
} from "./chunk-K7E4MPPN.js";
import {
  isArray,
  isObject,
  memberOf,
  membersOf,
  sameJson,
  valueAt
} from "./chunk-PIO7KQIA.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-KPOE4I3O.js";

// node_modules/@open-policy-agent/opa-wasm/src/builtins/index.js
var require_builtins = __commonJS({
  "node_modules/@open-policy-agent/opa-wasm/src/builtins/index.js"(exports, module) {
    module.exports = {};
  }
});

// node_modules/@open-policy-agent/opa-wasm/src/opa.js
var require_opa = __commonJS({
  "node_modules/@open-policy-agent/opa-wasm/src/opa.js"(exports, module) {
    var builtIns = require_builtins();
    function stringDecoder(mem) {
      return function(addr) {
        const i8 = new Int8Array(mem.buffer);
        let s = "";
        while (i8[addr] !== 0) {
          s += String.fromCharCode(i8[addr++]);
        }
        return s;
      };
    }
    function _loadJSON(wasmInstance, memory, value) {
      if (value === void 0) {
        return 0;
      }
      let valueBuf;
      if (value instanceof ArrayBuffer) {
        valueBuf = new Uint8Array(value);
      } else {
        const valueAsText = JSON.stringify(value);
        valueBuf = new TextEncoder().encode(valueAsText);
      }
      const valueBufLen = valueBuf.byteLength;
      const rawAddr = wasmInstance.exports.opa_malloc(valueBufLen);
      const memoryBuffer = new Uint8Array(memory.buffer);
      memoryBuffer.set(valueBuf, rawAddr);
      const parsedAddr = wasmInstance.exports.opa_json_parse(rawAddr, valueBufLen);
      if (parsedAddr === 0) {
        throw "failed to parse json value";
      }
      return parsedAddr;
    }
    function _dumpJSON(wasmInstance, memory, addr) {
      const rawAddr = wasmInstance.exports.opa_json_dump(addr);
      return _dumpJSONRaw(memory, rawAddr);
    }
    function _dumpJSONRaw(memory, addr) {
      const buf = new Uint8Array(memory.buffer);
      let idx = addr;
      while (buf[idx] !== 0) {
        idx++;
      }
      const utf8View = new Uint8Array(memory.buffer, addr, idx - addr);
      const jsonAsText = new TextDecoder().decode(utf8View);
      return JSON.parse(jsonAsText);
    }
    var builtinFuncs = builtIns;
    function _builtinCall(wasmInstance, memory, builtins, customBuiltins, builtinId) {
      const builtInName = builtins[builtinId];
      const impl = builtinFuncs[builtInName] || customBuiltins[builtInName];
      if (impl === void 0) {
        throw {
          message: "not implemented: built-in function " + builtinId + ": " + builtins[builtinId]
        };
      }
      const argArray = Array.prototype.slice.apply(arguments);
      const args = [];
      for (let i = 5; i < argArray.length; i++) {
        const jsArg = _dumpJSON(wasmInstance, memory, argArray[i]);
        args.push(jsArg);
      }
      const result = impl(...args);
      return _loadJSON(wasmInstance, memory, result);
    }
    function _importObject(env, memory, customBuiltins) {
      const addr2string = stringDecoder(memory);
      return {
        env: {
          memory,
          opa_abort: function(addr) {
            throw addr2string(addr);
          },
          opa_println: function(addr) {
            console.log(addr2string(addr));
          },
          opa_builtin0: function(builtinId, _ctx) {
            return _builtinCall(
              env.instance,
              memory,
              env.builtins,
              customBuiltins,
              builtinId
            );
          },
          opa_builtin1: function(builtinId, _ctx, arg1) {
            return _builtinCall(
              env.instance,
              memory,
              env.builtins,
              customBuiltins,
              builtinId,
              arg1
            );
          },
          opa_builtin2: function(builtinId, _ctx, arg1, arg2) {
            return _builtinCall(
              env.instance,
              memory,
              env.builtins,
              customBuiltins,
              builtinId,
              arg1,
              arg2
            );
          },
          opa_builtin3: function(builtinId, _ctx, arg1, arg2, arg3) {
            return _builtinCall(
              env.instance,
              memory,
              env.builtins,
              customBuiltins,
              builtinId,
              arg1,
              arg2,
              arg3
            );
          },
          opa_builtin4: function(builtinId, _ctx, arg1, arg2, arg3, arg4) {
            return _builtinCall(
              env.instance,
              memory,
              env.builtins,
              customBuiltins,
              builtinId,
              arg1,
              arg2,
              arg3,
              arg4
            );
          }
        }
      };
    }
    function _preparePolicy(env, wasm, memory) {
      env.instance = wasm.instance ? wasm.instance : wasm;
      const abiVersionGlobal = env.instance.exports.opa_wasm_abi_version;
      if (abiVersionGlobal !== void 0) {
        const abiVersion = typeof abiVersionGlobal === "number" ? abiVersionGlobal : abiVersionGlobal.value;
        if (abiVersion !== 1) {
          throw `unsupported ABI version ${abiVersion}`;
        }
      } else {
        console.error("opa_wasm_abi_version undefined");
      }
      const abiMinorVersionGlobal = env.instance.exports.opa_wasm_abi_minor_version;
      let abiMinorVersion;
      if (abiMinorVersionGlobal !== void 0) {
        abiMinorVersion = typeof abiMinorVersionGlobal === "number" ? abiMinorVersionGlobal : abiMinorVersionGlobal.value;
      } else {
        console.error("opa_wasm_abi_minor_version undefined");
      }
      const builtins = _dumpJSON(
        env.instance,
        memory,
        env.instance.exports.builtins()
      );
      env.builtins = {};
      for (const key of Object.keys(builtins)) {
        env.builtins[builtins[key]] = key;
      }
      return { policy: wasm, minorVersion: abiMinorVersion };
    }
    async function _loadPolicy(policyWasm, memory, customBuiltins) {
      const env = {};
      const isStreaming = policyWasm instanceof Response || policyWasm instanceof Promise;
      const importObject = _importObject(env, memory, customBuiltins);
      const wasm = await (isStreaming ? WebAssembly.instantiateStreaming(policyWasm, importObject) : WebAssembly.instantiate(policyWasm, importObject));
      return _preparePolicy(env, wasm, memory);
    }
    function _loadPolicySync(policyWasm, memory, customBuiltins) {
      const env = {};
      if (policyWasm instanceof ArrayBuffer || policyWasm.buffer instanceof ArrayBuffer) {
        policyWasm = new WebAssembly.Module(policyWasm);
      }
      const wasm = new WebAssembly.Instance(
        policyWasm,
        _importObject(env, memory, customBuiltins)
      );
      return _preparePolicy(env, wasm, memory);
    }
    var LoadedPolicy2 = class {
      /**
       * Loads and initializes a compiled Rego policy.
       * @param {WebAssembly.WebAssemblyInstantiatedSource} policy
       * @param {WebAssembly.Memory} memory
       */
      constructor(policy, memory, minorVersion) {
        this.minorVersion = minorVersion;
        this.mem = memory;
        this.wasmInstance = policy.instance ? policy.instance : policy;
        this.dataAddr = _loadJSON(this.wasmInstance, this.mem, {});
        this.baseHeapPtr = this.wasmInstance.exports.opa_heap_ptr_get();
        this.dataHeapPtr = this.baseHeapPtr;
        this.entrypoints = _dumpJSON(
          this.wasmInstance,
          this.mem,
          this.wasmInstance.exports.entrypoints()
        );
      }
      /**
       * Evaluates the loaded policy with the given input and
       * return the result set. This should be re-used for multiple evaluations
       * of the same policy with different inputs.
       *
       * To call a non-default entrypoint in your WASM specify it as the second
       * param. A list of entrypoints can be accessed with the `this.entrypoints`
       * property.
       * @param {any | ArrayBuffer} input input to be evaluated in form of `object`, literal primitive or ArrayBuffer (last is assumed to be a well-formed stringified JSON)
       * @param {number | string} entrypoint ID or name of the entrypoint to call (optional)
       */
      evaluate(input, entrypoint = 0) {
        if (typeof entrypoint === "number") {
        } else if (typeof entrypoint === "string") {
          if (Object.prototype.hasOwnProperty.call(this.entrypoints, entrypoint)) {
            entrypoint = this.entrypoints[entrypoint];
          } else {
            throw `entrypoint ${entrypoint} is not valid in this instance`;
          }
        } else {
          throw `entrypoint value is an invalid type, must be either string or number`;
        }
        if (this.minorVersion >= 2) {
          let inputBuf = null;
          let inputLen = 0;
          let inputAddr2 = 0;
          if (input) {
            if (input instanceof ArrayBuffer) {
              inputBuf = new Uint8Array(input);
            } else {
              const inputAsText = JSON.stringify(input);
              inputBuf = new TextEncoder().encode(inputAsText);
            }
            inputAddr2 = this.dataHeapPtr;
            inputLen = inputBuf.byteLength;
            const delta = inputAddr2 + inputLen - this.mem.buffer.byteLength;
            if (delta > 0) {
              const pages = roundup(delta);
              this.mem.grow(pages);
            }
            const buf = new Uint8Array(this.mem.buffer);
            buf.set(inputBuf, this.dataHeapPtr);
          }
          const heapPtr = this.dataHeapPtr + inputLen;
          const ret = this.wasmInstance.exports.opa_eval(
            0,
            entrypoint,
            this.dataAddr,
            inputAddr2,
            inputLen,
            heapPtr,
            0
          );
          return _dumpJSONRaw(this.mem, ret);
        }
        this.wasmInstance.exports.opa_heap_ptr_set(this.dataHeapPtr);
        const inputAddr = _loadJSON(this.wasmInstance, this.mem, input);
        const ctxAddr = this.wasmInstance.exports.opa_eval_ctx_new();
        this.wasmInstance.exports.opa_eval_ctx_set_input(ctxAddr, inputAddr);
        this.wasmInstance.exports.opa_eval_ctx_set_data(ctxAddr, this.dataAddr);
        this.wasmInstance.exports.opa_eval_ctx_set_entrypoint(ctxAddr, entrypoint);
        this.wasmInstance.exports.eval(ctxAddr);
        const resultAddr = this.wasmInstance.exports.opa_eval_ctx_get_result(
          ctxAddr
        );
        return _dumpJSON(this.wasmInstance, this.mem, resultAddr);
      }
      /**
       * evalBool will evaluate the policy and return a boolean answer
       * depending on the return code from the policy evaluation.
       * @deprecated Use `evaluate` instead.
       * @param {object} input
       */
      evalBool(input) {
        const rs = this.evaluate(input);
        return rs && rs.length === 1 && rs[0] === true;
      }
      /**
       * Loads data for use in subsequent evaluations.
       * @param {object | ArrayBuffer} data  data in form of `object` or ArrayBuffer (last is assumed to be a well-formed stringified JSON)
       */
      setData(data) {
        this.wasmInstance.exports.opa_heap_ptr_set(this.baseHeapPtr);
        this.dataAddr = _loadJSON(this.wasmInstance, this.mem, data);
        this.dataHeapPtr = this.wasmInstance.exports.opa_heap_ptr_get();
      }
    };
    function roundup(bytes) {
      const pageSize = 64 * 1024;
      return Math.ceil(bytes / pageSize);
    }
    module.exports = {
      /**
       * Takes in either an ArrayBuffer or WebAssembly.Module
       * and will return a Promise of a LoadedPolicy object which
       * can be used to evaluate the policy.
       *
       * To set custom memory size specify number of memory pages
       * as second param.
       * Defaults to 5 pages (320KB).
       * @param {BufferSource | WebAssembly.Module | Response | Promise<Response>} regoWasm
       * @param {number | WebAssembly.MemoryDescriptor} memoryDescriptor For backwards-compatibility, a 'number' argument is taken to be the initial memory size.
       * @param {{ [builtinName: string]: Function }} customBuiltins A map from string names to builtin functions
       * @returns {Promise<LoadedPolicy>}
       */
      async loadPolicy(regoWasm, memoryDescriptor = {}, customBuiltins = {}) {
        if (typeof memoryDescriptor === "number") {
          memoryDescriptor = { initial: memoryDescriptor };
        }
        memoryDescriptor.initial = memoryDescriptor.initial || 5;
        const memory = new WebAssembly.Memory(memoryDescriptor);
        const { policy, minorVersion } = await _loadPolicy(
          regoWasm,
          memory,
          customBuiltins
        );
        return new LoadedPolicy2(policy, memory, minorVersion);
      },
      /**
       * Takes in either an ArrayBuffer or WebAssembly.Module
       * and will return a LoadedPolicy object which can be
       * used to evaluate the policy.
       *
       * This cannot be used from the main thread in a browser.
       * You must use the `loadPolicy` function instead, or call
       * from a worker thread.
       *
       * To set custom memory size specify number of memory pages
       * as second param.
       * Defaults to 5 pages (320KB).
       * @param {BufferSource | WebAssembly.Module} regoWasm
       * @param {number | WebAssembly.MemoryDescriptor} memoryDescriptor For backwards-compatibility, a 'number' argument is taken to be the initial memory size.
       * @param {{ [builtinName: string]: Function }} customBuiltins A map from string names to builtin functions
       * @returns {LoadedPolicy}
       */
      loadPolicySync(regoWasm, memoryDescriptor = {}, customBuiltins = {}) {
        if (typeof memoryDescriptor === "number") {
          memoryDescriptor = { initial: memoryDescriptor };
        }
        memoryDescriptor.initial = memoryDescriptor.initial || 5;
        const memory = new WebAssembly.Memory(memoryDescriptor);
        const { policy, minorVersion } = _loadPolicySync(
          regoWasm,
          memory,
          customBuiltins
        );
        return new LoadedPolicy2(policy, memory, minorVersion);
      },
      LoadedPolicy: LoadedPolicy2
    };
  }
});

// builtin:node:vm
var require_node_vm = __commonJS({
  "builtin:node:vm"(exports, module) {
    module.exports = __require("node:vm");
  }
});

// src/engine/wasm/marks.ts
function mark(name) {
  return `{set(): "${name}"}`;
}
function markOf(value) {
  if (typeof value !== "object" || value?.type !== "object") return void 0;
  const [key, name] = value.entries[0] ?? [];
  return typeof key === "object" && key?.type === "set" && key.members.length === 0 ? name : void 0;
}

// src/engine/entry.ts
var PACKAGE = "plangate_entry";
var header = [`package ${PACKAGE}`, "import future.keywords"];
var ENTRY_FILES = { plan: "queries.v0.rego", wasm: "answers.v0.rego" };
var ENTRYPOINTS = { plan: PACKAGE, wasm: `${PACKAGE}/answers` };
function planEntry(queries) {
  return [...header, ...queries.map((query, index) => query && `query_${index} := ${query}`)].join("\n");
}
function wasmEntry(queries, standIns) {
  return [
    ...header,
    'answer("none") := true',
    ...queries.map((query, index) => query && `answer("${index}") if print(${mark("answer")}, ${query})`),
    "answer_each(asked) := [1 | answer(asked[_])]",
    "answers if {",
    "  asked := input.asked",
    // Each `with` starts a new cache of rule values. Under a single one, the queries share their helpers' work.
    `  answer_each(asked) with input as input.document ${standIns.replacements}`,
    "}",
    standIns.definitions
  ].join("\n");
}
function queryAtLine(line) {
  return line - header.length - 1;
}
function queryFunction(index) {
  return `g0.data.${PACKAGE}.query_${index}`;
}

// src/engine/documents.ts
function mergeData(base, overlay) {
  if (!overlay) return base;
  const merged = membersOf(overlay).map(([key, value]) => {
    const beneath = memberOf(base, key);
    return [key, isObject(beneath) && isObject(value) ? mergeData(beneath, value) : value];
  });
  return { ...base, ...Object.fromEntries(merged) };
}

// src/engine/prune/cut.ts
var TAG_KEY = "";
function cutter(tagging) {
  let tags = 0;
  function cut(value, sieve) {
    if (typeof value !== "object" || sieve.whole) return value;
    if (sieve.mayConflict && !tagging.conflicts) return value;
    if (isObject(value)) return cutObject(value, sieve);
    if (!isArray(value) || sieve.counted) return value;
    const { each } = sieve.children;
    if (each) return value.map((member) => cut(member, each));
    return sieve.mayConflict ? [String(tags++)] : [];
  }
  function cutObject(object, sieve) {
    const { counted, mayConflict } = sieve;
    const { keys, each } = sieve.children;
    if (counted && (each || !tagging.counted || typeof object.address !== "string")) return object;
    if (keys.has(TAG_KEY)) return object;
    const kept = {};
    for (const key of Object.keys(object)) {
      const child = keys.get(key) ?? each;
      if (!child) continue;
      const member = object[key];
      if (key === "__proto__") return object;
      if (member !== void 0) kept[key] = typeof member === "object" ? cut(member, child) : member;
    }
    if (counted || mayConflict && !each) kept[TAG_KEY] = String(tags++);
    return kept;
  }
  return cut;
}

// src/engine/prune/sieve.ts
var Sieve = class _Sieve {
  constructor(needs, inheritsConflict = false) {
    this.needs = needs;
    const any = (flag) => needs.some((node) => node[flag]);
    this.whole = any("whole");
    this.mayConflict = inheritsConflict || any("mayConflict");
    this.counted = any("counted");
    this.notObject = any("notObject");
    this.notArray = any("notArray");
    this.isSurveyed = needs.some(isSurveyed);
  }
  needs;
  whole;
  mayConflict;
  counted;
  notObject;
  notArray;
  /** Some value at or beneath this node must be looked at before the document is pruned. */
  isSurveyed;
  built;
  get children() {
    return this.built ??= this.build();
  }
  build() {
    const ofEach = new Set(this.needs.flatMap((node) => node.each ?? []));
    const byKey = /* @__PURE__ */ new Map();
    for (const [key, child] of this.needs.flatMap((node) => Object.entries(node.keys))) {
      byKey.set(key, (byKey.get(key) ?? new Set(ofEach)).add(child));
    }
    const sieveOf = (needs) => new _Sieve([...needs], this.mayConflict && ofEach.size > 0);
    return {
      keys: new Map(Array.from(byKey, ([key, needs]) => [key, sieveOf(needs)])),
      each: ofEach.size > 0 ? sieveOf(ofEach) : void 0
    };
  }
};
var surveyed = /* @__PURE__ */ new WeakMap();
function isSurveyed(needs) {
  const { counted, notObject, notArray, keys, each } = needs;
  const answer = surveyed.get(needs) ?? ([counted, notObject, notArray].includes(true) || Object.values(keys).concat(each ?? []).some(isSurveyed));
  surveyed.set(needs, answer);
  return answer;
}

// src/engine/prune/survey.ts
var MAX_NAMESAKES = 8;
var Survey = class {
  /** An object stands where an array or a scalar was assumed. */
  foundObject = false;
  /** An array stands where a scalar was assumed. */
  foundArray = false;
  /** Two of the counted objects that have an address are equal. */
  foundTwins = false;
  byAddress = /* @__PURE__ */ new Map();
  /** Carries on from the survey of data that stays whole, which could be the twin of anything with an address. */
  constructor(earlier) {
    if (!earlier) return;
    this.foundObject = earlier.foundObject;
    this.foundArray = earlier.foundArray;
    this.foundTwins = earlier.byAddress.size > 0;
  }
  visit(value, sieve) {
    if (!sieve?.isSurveyed) return;
    if (typeof value !== "object") return;
    const { keys, each } = sieve.children;
    if (isArray(value)) {
      this.foundArray ||= sieve.notArray;
      if (each?.isSurveyed) for (const member of value) this.visit(member, each);
    } else if (isObject(value)) {
      if (sieve.notObject) this.foundObject ||= sieve.notArray || Object.keys(value).length > 1;
      if (sieve.counted && typeof value.address === "string") this.meet(value.address, value);
      for (const key of each?.isSurveyed ? Object.keys(value) : keys.keys()) {
        if (Object.hasOwn(value, key)) this.visit(value[key], keys.get(key) ?? each);
      }
    }
  }
  meet(address, object) {
    if (this.foundTwins) return;
    const namesakes = this.byAddress.get(address) ?? [];
    this.foundTwins = namesakes.length >= MAX_NAMESAKES || namesakes.some((other) => sameJson(other, object));
    this.byAddress.set(address, [...namesakes, object]);
  }
};

// src/engine/prune/pruner.ts
var untagged = cutter({ conflicts: false, counted: false });
var Pruner = class {
  constructor(clauses, programData) {
    this.programData = programData;
    this.input = new Sieve([...new Set(clauses.flatMap(({ input }) => input ?? []))]);
    this.data = new Sieve([...new Set(clauses.flatMap(({ data }) => data ?? []))]);
  }
  programData;
  input;
  data;
  bases = /* @__PURE__ */ new Map();
  /** Whether these documents are as the analysis assumed when it chose Wasm. */
  suitsWasm(documents) {
    const { foundObject, foundArray } = this.survey(documents);
    return !foundObject && !foundArray;
  }
  forWasm(documents) {
    const { foundArray, foundTwins } = this.survey(documents);
    if (foundArray) return this.whole(documents);
    const { overlaid, fixed: fixed2 } = this.baseUnder(documents);
    const cut = cutter({ conflicts: true, counted: !foundTwins });
    const data = cut(mergeData(overlaid, documents.data), this.data);
    return { input: cut(documents.input, this.input), data, fixed: fixed2 };
  }
  whole({ input, data }) {
    return { input, data: mergeData(this.programData, data), fixed: {} };
  }
  /** No tags, because opa sorts a set by its members' content. */
  forOpa(documents) {
    if (this.survey(documents).foundArray) return documents;
    const { input, data = {} } = documents;
    return { input: untagged(input, this.input), data: untagged(data, this.data) };
  }
  survey(documents) {
    const base = this.baseUnder(documents);
    const survey = new Survey(base.survey);
    survey.visit(documents.input, this.input);
    if (this.data.isSurveyed) survey.visit(mergeData(base.overlaid, documents.data), this.data);
    return survey;
  }
  baseUnder({ data }) {
    const shared = Object.keys(data ?? {}).filter((key) => memberOf(this.programData, key) !== void 0);
    const id = JSON.stringify(shared);
    let base = this.bases.get(id);
    if (!base) {
      const part = (isShared) => Object.fromEntries(
        membersOf(this.programData).filter(([key]) => shared.includes(String(key)) === isShared)
      );
      const survey = new Survey();
      survey.visit(part(false), this.data);
      base = { overlaid: part(true), fixed: untagged(part(false), this.data), survey };
      this.bases.set(id, base);
    }
    return base;
  }
};

// src/engine/rego/value.ts
function membersIn(value) {
  return typeof value === "object" && value !== null && "members" in value ? value.members : void 0;
}
function toJson(value) {
  if (typeof value !== "object" || value === null) return value;
  if (value.type === "number") return parseJson(value.text);
  if (value.type !== "object") return value.members.map(toJson);
  const keyText = (key) => typeof key === "string" ? key : canonicalJson(toJson(key));
  return Object.fromEntries(value.entries.map(([key, member]) => [keyText(key), toJson(member)]));
}
function toText(value) {
  if (typeof value === "string") return quote(value);
  if (typeof value !== "object" || value === null) return String(value);
  switch (value.type) {
    case "number":
      return value.text;
    case "array":
      return `[${value.members.map(toText).join(", ")}]`;
    case "set":
      return value.members.length === 0 ? "set()" : `{${value.members.map(toText).join(", ")}}`;
    case "object":
      return `{${value.entries.map((entry) => entry.map(toText).join(": ")).join(", ")}}`;
  }
}

// node_modules/@open-policy-agent/opa-wasm/src/index.mjs
var import_opa = __toESM(require_opa(), 1);
var loadPolicy = import_opa.default.loadPolicy;
var src_default = import_opa.default;

// src/engine/rego/order.ts
var typeOrder = ["null", "boolean", "number", "string", "array", "object", "set"];
function compareValues(left, right) {
  if (typeof left === "string" && typeof right === "string") return compareCodePoints(left, right);
  const byType = rankOf(left) - rankOf(right);
  if (byType !== 0) return byType;
  if (typeof left !== "object" || typeof right !== "object" || !left || !right) {
    return Number(left) - Number(right);
  }
  if (left.type === "number" && right.type === "number") return compareNumbers(left.text, right.text);
  return compareLists(partsOf(left), partsOf(right));
}
function rankOf(value) {
  return value === null ? 0 : typeOrder.indexOf(typeof value === "object" ? value.type : typeof value);
}
function partsOf(value) {
  if (value.type === "number") return [];
  return value.type === "object" ? value.entries.flat() : value.members;
}
function compareLists(left, right) {
  for (const [index, member] of left.entries()) {
    const other = right[index];
    if (other === void 0) return 1;
    const order = compareValues(member, other);
    if (order !== 0) return order;
  }
  return left.length - right.length;
}
function compareCodePoints(left, right) {
  let index = 0;
  while (index < left.length && left.charCodeAt(index) === right.charCodeAt(index)) index++;
  return (left.codePointAt(index) ?? -1) - (right.codePointAt(index) ?? -1);
}
function compareNumbers(left, right) {
  const difference = Number(left) - Number(right);
  if (difference) return difference;
  const [a, b] = [decimalOf(left), decimalOf(right)];
  const shift = a.exponent - b.exponent;
  const scale = 10n ** BigInt(Math.min(Math.abs(shift), left.length + right.length));
  return Math.sign(Number(shift > 0 ? a.digits * scale - b.digits : a.digits - b.digits * scale));
}
function decimalOf(text) {
  const [mantissa = "", exponent = "0"] = text.split(/e/i);
  const [whole = "", fraction = ""] = mantissa.split(".");
  return { digits: BigInt(whole + fraction), exponent: Number(exponent) - fraction.length };
}

// src/engine/rego/parse-value.ts
var literal = /null|true|false|set\(\)|[-+.\deE]+/y;
function parseValue(text) {
  let position = 0;
  function value() {
    skip(" ");
    if (text[position] === '"') return string();
    if (skip("[")) return { type: "array", members: skip("]") ? [] : list(value(), value, "]") };
    if (skip("{")) return skip("}") ? { type: "object", entries: [] } : setOrObject(value());
    literal.lastIndex = position;
    const token = literal.exec(text)?.[0] ?? fail();
    position += token.length;
    if (token === "set()") return { type: "set", members: [] };
    if (token === "null") return null;
    return token === "true" || token === "false" ? token === "true" : { type: "number", text: token };
  }
  function setOrObject(first) {
    if (text[position] !== ":") return { type: "set", members: list(first, value, "}").sort(compareValues) };
    const entries = list(entry(first), () => entry(value()), "}");
    return { type: "object", entries: entries.sort(([left], [right]) => compareValues(left, right)) };
  }
  function entry(key) {
    return skip(":") ? [key, value()] : fail();
  }
  function list(first, next, close) {
    const items = [first];
    while (skip(",")) items.push(next());
    return skip(close) ? items : fail();
  }
  function string() {
    const start = position++;
    let hasEscapes = false;
    for (let character; (character = text[position++]) !== '"'; ) {
      if (character === void 0) fail();
      if (character !== "\\") continue;
      hasEscapes = true;
      position++;
    }
    return hasEscapes ? JSON.parse(text.slice(start, position)) : text.slice(start + 1, position - 1);
  }
  function skip(character) {
    if (text[position] !== character) return false;
    position++;
    return true;
  }
  function fail() {
    throw new Error(`The policy engine gave a value that cannot be read, at offset ${position}.`);
  }
  return value();
}

// src/engine/go/directives.ts
var MAX_NUMBER = 1e6;
function parseFormat(format, integers) {
  const pieces = [];
  let position = 0;
  let operand = 0;
  let isReordered = false;
  let isIndexGood = true;
  function directive() {
    isIndexGood = true;
    const flags = take(/[#0+\- ]*/y);
    let afterIndex = index();
    let width;
    if (take(/\*/y)) {
      width = star("%!(BADWIDTH)", -MAX_NUMBER);
      afterIndex = false;
    } else {
      width = number();
      if (afterIndex && width !== void 0) isIndexGood = false;
    }
    let precision;
    if (take(/\.(?!$)/y)) {
      if (afterIndex) isIndexGood = false;
      afterIndex = index();
      const isStar = take(/\*/y) !== "";
      precision = isStar ? star("%!(BADPREC)", 0) : number() ?? 0;
      afterIndex &&= !isStar;
    }
    if (!afterIndex) index();
    const verb = take(/./suy);
    pieces.push(pieceFor(verb, styleOf(verb, flags, width, precision)));
  }
  function pieceFor(verb, style) {
    if (verb === "") return "%!(NOVERB)";
    if (verb === "%") return "%";
    if (!isIndexGood) return `%!${verb}(BADINDEX)`;
    return operand < integers.length ? { verb, style, index: operand++ } : `%!${verb}(MISSING)`;
  }
  function index() {
    if (format[position] !== "[") return false;
    isReordered = true;
    const text = take(/\[\](?!$)|\[[^\]]+\]|\[/y);
    const digits = /^\[(\d+)\]$/.exec(text)?.[1];
    const isWellFormed = digits !== void 0 && !overflows(digits);
    if (isWellFormed && Number(digits) >= 1 && Number(digits) <= integers.length)
      operand = Number(digits) - 1;
    else isIndexGood = false;
    return isWellFormed;
  }
  function star(complaint, least) {
    const value = operand < integers.length ? integers[operand++] : void 0;
    if (value !== void 0 && value >= least && value <= MAX_NUMBER) return value;
    pieces.push(complaint);
    return void 0;
  }
  function number() {
    const digits = take(/\d*/y);
    if (!overflows(digits)) return digits === "" ? void 0 : Number(digits);
    position = format.length;
    return void 0;
  }
  function take(pattern) {
    pattern.lastIndex = position;
    const text = pattern.exec(format)?.[0] ?? "";
    position += text.length;
    return text;
  }
  while (position < format.length) {
    pieces.push(take(/[^%]*/y));
    if (!take(/%/y)) break;
    directive();
  }
  return { pieces, unusedFrom: isReordered ? integers.length : operand };
}
function overflows(digits) {
  return Number(digits.slice(0, -1)) > MAX_NUMBER;
}
function styleOf(verb, flags, width, precision) {
  const isValueVerb = verb === "v" || verb === "w";
  return {
    plus: flags.includes("+") && !isValueVerb,
    bigPlus: flags.includes("+"),
    minus: flags.includes("-") || (width ?? 0) < 0,
    sharp: flags.includes("#") && !isValueVerb,
    space: flags.includes(" "),
    zero: flags.includes("0"),
    goSyntax: flags.includes("#") && isValueVerb,
    width: width && Math.abs(width),
    precision
  };
}

// src/engine/go/style.ts
function pad(text, { width, minus, zero }) {
  if (!width) return text;
  const missing = Math.max(0, width - Array.from(text).length);
  return minus ? text + " ".repeat(missing) : (zero ? "0" : " ").repeat(missing) + text;
}
function padWithSpaces(text, style) {
  return pad(text, { ...style, zero: false });
}
function signOf(isNegative, { plus, space }) {
  return isNegative ? "-" : plus ? "+" : space ? " " : "";
}

// src/engine/go/format-float.ts
function formatFloat(value, verb, style) {
  const precision = style.precision ?? ("eEfF".includes(verb) ? 6 : void 0);
  const plain2 = magnitudeText(Math.abs(value), verb, precision);
  if (plain2 === void 0) return void 0;
  const text = style.sharp && verb !== "b" ? withPoint(plain2, verb, precision) : plain2;
  const sign = signOf(value < 0 || Object.is(value, -0), style);
  const zeroWidth = style.zero && !style.minus ? (style.width ?? 0) - sign.length : 0;
  return pad(sign + text.padStart(zeroWidth, "0"), style);
}
function magnitudeText(value, verb, precision) {
  switch (verb) {
    case "v":
    case "g":
      return general(value, precision);
    case "e":
      return scientific(
        rounded(value, () => (precision ?? 0) + 1),
        precision ?? 0
      );
    case "f":
    case "F":
      return fixed(
        rounded(value, (point) => point + (precision ?? 0)),
        precision ?? 0
      );
    case "b": {
      const { mantissa, exponent } = binaryOf(value);
      return `${String(mantissa)}p${signed(exponent, 1)}`;
    }
    case "x":
      return hexadecimal(value, precision);
    case "E":
    case "G":
    case "X":
      return magnitudeText(value, verb.toLowerCase(), precision)?.toUpperCase();
    default:
      return void 0;
  }
}
function general(value, precision) {
  const kept = precision === void 0 ? void 0 : Math.max(precision, 1);
  const decimal = kept === void 0 ? shortest(value) : rounded(value, () => kept);
  const { digits, point } = decimal;
  const limit = kept === void 0 ? 6 : kept > digits.length && digits.length >= point ? digits.length : kept;
  if (digits !== "" && (point - 1 < -4 || point - 1 >= limit)) return scientific(decimal, digits.length - 1);
  return fixed(decimal, Math.max(digits.length - point, 0));
}
function scientific({ digits, point }, places) {
  return `${fixed({ digits, point: 1 }, places)}e${signed(digits === "" ? 0 : point - 1, 2)}`;
}
function fixed({ digits, point }, places) {
  const whole = point > 0 ? digits.slice(0, point).padEnd(point, "0") : "0";
  const fraction = point < 0 ? "0".repeat(-point) + digits : digits.slice(point);
  return places === 0 ? whole : `${whole}.${fraction.padEnd(places, "0").slice(0, places)}`;
}
function hexadecimal(value, precision) {
  const { mantissa, exponent } = binaryOf(value);
  const bits = mantissa.toString(2).length;
  const places = Math.min(precision ?? 13, 13);
  const kept = divideToEven(mantissa << BigInt(53 - bits), 1n << BigInt(52 - 4 * places));
  const carries = kept >> BigInt(4 * places) > 1n;
  const [first = "", ...rest] = (carries ? kept >> 1n : kept).toString(16);
  const digits = rest.join("");
  const fraction = precision === void 0 ? digits.replace(/0+$/, "") : digits.padEnd(precision, "0");
  const power = value === 0 ? 0 : exponent + bits - 1 + Number(carries);
  return `0x${first}${fraction && `.${fraction}`}p${signed(power, 2)}`;
}
function withPoint(text, verb, precision) {
  const tailAt = text.search(verb === "x" || verb === "X" ? /p/i : /e/i);
  const [head, tail] = tailAt < 0 ? [text, ""] : [text.slice(0, tailAt), text.slice(tailAt)];
  const significant = head === "0" ? 1 : head.replace(".", "").replace(/^0+/, "").length;
  const wanted = "vgGx".includes(verb) ? precision ?? 6 : 0;
  return head + (head.includes(".") ? "" : ".") + "0".repeat(Math.max(0, wanted - significant)) + tail;
}
function signed(exponent, length) {
  return (exponent < 0 ? "-" : "+") + String(Math.abs(exponent)).padStart(length, "0");
}
function shortest(value) {
  const [mantissa = "", exponent] = value.toExponential().split("e");
  return decimalOf2(mantissa.replace(".", ""), Number(exponent) + 1);
}
function rounded(value, digitsKept) {
  const { mantissa, exponent } = binaryOf(value);
  const scaled = exponent < 0 ? mantissa * 5n ** BigInt(-exponent) : mantissa << BigInt(exponent);
  const { length } = String(scaled);
  const scale = Math.min(exponent, 0);
  const dropped = Math.max(0, length - digitsKept(length + scale));
  const digits = String(divideToEven(scaled, 10n ** BigInt(dropped)));
  return decimalOf2(digits, digits.length + dropped + scale);
}
function decimalOf2(digits, point) {
  return digits === "0" ? { digits: "", point: 0 } : { digits: digits.replace(/0+$/, ""), point };
}
function divideToEven(dividend, divisor) {
  const quotient = dividend / divisor;
  const twiceRest = 2n * (dividend % divisor);
  return twiceRest > divisor || twiceRest === divisor && quotient % 2n === 1n ? quotient + 1n : quotient;
}
function binaryOf(value) {
  const [bits = 0n] = new BigUint64Array(Float64Array.of(value).buffer);
  const biased = Number(bits >> 52n);
  const fraction = BigInt.asUintN(52, bits);
  return { mantissa: biased === 0 ? fraction : fraction | 1n << 52n, exponent: Math.max(biased, 1) - 1075 };
}

// src/engine/go/format-integer.ts
var bases = { v: 10, d: 10, b: 2, o: 8, O: 8, x: 16, X: 16 };
var sharpPrefixes = { b: "0b", o: "0", x: "0x", X: "0X" };
function formatInteger(value, verb, style) {
  if (verb === "c") return pad(characterOf(value), style);
  if (verb === "q") return pad(quote(characterOf(value), { mark: "'", asciiOnly: style.plus }), style);
  if (verb === "U") return padWithSpaces(codePointName(value, style), style);
  const base = bases[verb];
  if (base === void 0) return void 0;
  if (style.precision === 0 && value === 0n) return padWithSpaces("", style);
  const sign = signOf(value < 0n, style);
  const zeroWidth = style.zero && !style.minus ? (style.width ?? 0) - sign.length : 0;
  const digits = digitsOf(value, base, verb).padStart(style.precision ?? zeroWidth, "0");
  const octalPrefix = digits.startsWith("0") ? "" : "0";
  const prefix = style.sharp ? base === 8 ? octalPrefix : sharpPrefixes[verb] ?? "" : "";
  return padWithSpaces(sign + (verb === "O" ? "0o" : "") + prefix + digits, style);
}
function formatBigInteger(value, verb, style) {
  const base = bases[verb === "s" ? "d" : verb];
  if (base === void 0) return `%!${verb}(big.Int=${String(value)})`;
  const prefix = verb === "O" ? "0o" : style.sharp ? sharpPrefixes[verb] ?? "" : "";
  const head = signOf(value < 0n, { ...style, plus: style.bigPlus }) + prefix;
  const zeroWidth = style.zero && !style.minus ? (style.width ?? 0) - head.length : 0;
  return padWithSpaces(head + digitsOf(value, base, verb).padStart(style.precision ?? zeroWidth, "0"), style);
}
function digitsOf(value, base, verb) {
  const digits = (value < 0n ? -value : value).toString(base);
  return verb === "X" ? digits.toUpperCase() : digits;
}
function isCharacter(value) {
  return value >= 0n && value <= 0x10ffffn && (value < 0xd800n || value > 0xdfffn);
}
function characterOf(value) {
  return isCharacter(value) ? String.fromCodePoint(Number(value)) : "\uFFFD";
}
function codePointName(value, { precision = 0, sharp }) {
  const name = `U+${digitsOf(BigInt.asUintN(64, value), 16, "X").padStart(Math.max(4, precision), "0")}`;
  const showsCharacter = sharp && isCharacter(value) && isPrintable(characterOf(value));
  return showsCharacter ? `${name} '${characterOf(value)}'` : name;
}

// src/engine/go/format-string.ts
function formatString(value, verb, style) {
  if (verb === "x" || verb === "X") return pad(hexadecimal2(value, verb, style), style);
  if (verb !== "s" && verb !== "v" && verb !== "q") return void 0;
  const text = style.precision === void 0 ? value : Array.from(value).slice(0, style.precision).join("");
  if (verb !== "q" && !style.goSyntax) return pad(text, style);
  return pad(
    style.sharp && canBackquote(text) ? `\`${text}\`` : quote(text, { asciiOnly: style.plus }),
    style
  );
}
function hexadecimal2(value, verb, { precision, sharp, space }) {
  const bytes = Buffer.from(value).subarray(0, precision);
  const pairs = Array.from(bytes, (byte, index) => {
    const prefix = sharp && (space || index === 0) ? "0x" : "";
    return prefix + byte.toString(16).padStart(2, "0");
  });
  const text = pairs.join(space ? " " : "");
  return verb === "X" ? text.toUpperCase() : text;
}

// src/engine/go/sprintf.ts
var plain = {
  plus: false,
  bigPlus: false,
  minus: false,
  sharp: false,
  space: false,
  zero: false,
  goSyntax: false
};
function sprintf(format, values) {
  const operands = values.map(operandOf);
  const integers = operands.map(({ type, value }) => type === "int" ? Number(value) : void 0);
  const { pieces, unusedFrom } = parseFormat(format, integers);
  const apply = ({ verb, style, index }) => formatOperand(operands[index], verb, style);
  const text = pieces.map((piece) => typeof piece === "string" ? piece : apply(piece)).join("");
  const unused = operands.slice(unusedFrom).map((operand) => withType(operand, plain));
  return unused.length === 0 ? text : `${text}%!(EXTRA ${unused.join(", ")})`;
}
function operandOf(value) {
  if (typeof value === "string") return { type: "string", value };
  if (typeof value === "object" && value?.type === "number") {
    if (/^-?\d+$/.test(value.text)) {
      const integer = BigInt(value.text);
      return { type: BigInt.asIntN(64, integer) === integer ? "int" : "*big.Int", value: integer };
    }
    if (Number.isFinite(Number(value.text))) return { type: "float64", value: Number(value.text) };
  }
  return { type: "string", value: toText(value) };
}
function formatOperand(operand, verb, style) {
  const text = verb === "T" ? formatString(operand.type, "s", style) : formatByType(operand, verb, style);
  return text ?? `%!${verb}(${withType(operand, style)})`;
}
function formatByType(operand, verb, style) {
  switch (operand.type) {
    case "string":
      return formatString(operand.value, verb, style);
    case "int":
      return formatInteger(operand.value, verb, style);
    case "*big.Int":
      return formatBigInteger(operand.value, verb, style);
    case "float64":
      return formatFloat(operand.value, verb, style);
  }
}
function withType(operand, style) {
  return `${operand.type}=${formatOperand(operand, "v", style)}`;
}

// src/engine/wasm/hosted.ts
var hostedBuiltins = /* @__PURE__ */ new Map([
  [
    "sprintf",
    (format, values) => typeof format === "string" && typeof values === "object" && values?.type === "array" ? sprintf(format, values.members) : void 0
  ],
  ["strings.any_prefix_match", anyMatch((text, prefix) => text.startsWith(prefix))],
  ["strings.any_suffix_match", anyMatch((text, suffix) => text.endsWith(suffix))],
  [
    "strings.count",
    (text, part) => {
      if (typeof text !== "string" || typeof part !== "string") return void 0;
      return part === "" ? Array.from(text).length + 1 : text.split(part).length - 1;
    }
  ],
  ["trace", (note) => typeof note === "string" ? true : void 0]
]);
function anyMatch(matches) {
  return (search, base) => {
    const [texts, affixes] = [stringsOf(search), stringsOf(base)];
    return texts && affixes && texts.some((text) => affixes.some((affix) => matches(text, affix)));
  };
}
function stringsOf(value) {
  const members = membersIn(value) ?? [value];
  return members.every((member) => typeof member === "string") ? members : void 0;
}

// src/engine/wasm/instance.ts
var { LoadedPolicy } = src_default;
var Abort = class extends Error {
};
function isOutOfRoom(error) {
  return error instanceof Abort ? error.message.includes("malloc") : error?.name === "RangeError";
}
function instantiate({ compiled }, memory) {
  let onPrint;
  let fixed2;
  function textAt(address) {
    const start = address >>> 0;
    const rest = Buffer.from(memory.buffer, start);
    return rest.toString("utf8", 0, rest.indexOf(0));
  }
  function read(value) {
    const dump = exports.opa_value_dump(value);
    const text = textAt(dump);
    exports.opa_free(dump);
    return parseValue(text);
  }
  function write(json) {
    const length = Buffer.byteLength(json);
    const address = exports.opa_malloc(length);
    Buffer.from(memory.buffer, address >>> 0, length).write(json);
    return exports.opa_json_parse(address, length);
  }
  function callBuiltin(id, _context, ...addresses) {
    const name = builtinNames.get(id) ?? "";
    const operands = addresses.map(read);
    if (name === "internal.print") {
      onPrint?.((membersIn(operands[0]) ?? []).map((values) => membersIn(values) ?? []));
      return write("true");
    }
    const hosted = hostedBuiltins.get(name);
    if (!hosted) throw new Error(`The built-in function ${name} is not available in Wasm.`);
    const result = hosted(...operands);
    return result === void 0 ? 0 : write(JSON.stringify(result));
  }
  const env = {
    memory,
    opa_abort(address) {
      throw new Abort(textAt(address));
    },
    opa_println: () => void 0,
    ...Object.fromEntries([0, 1, 2, 3, 4].map((arity) => [`opa_builtin${arity}`, callBuiltin]))
  };
  const exports = new WebAssembly.Instance(compiled, { env }).exports;
  const ids = JSON.parse(textAt(exports.opa_json_dump(exports.builtins())));
  const builtinNames = new Map(Object.entries(ids).map(([name, id]) => [id, name]));
  const unsigned = { ...exports, opa_eval: (...operands) => exports.opa_eval(...operands) >>> 0 };
  const policy = new LoadedPolicy({ exports: unsigned }, memory, exports.opa_wasm_abi_minor_version.value);
  const heapStart = exports.opa_heap_ptr_get();
  function loadData({ data, fixed: parts }) {
    if (fixed2?.parts !== parts) {
      exports.opa_heap_ptr_set(heapStart);
      fixed2 = { parts, addresses: parts.map(({ json }) => write(json)) };
      policy.baseHeapPtr = exports.opa_heap_ptr_get();
    }
    policy.setData(data.buffer);
    for (const [index, { path }] of parts.entries()) {
      const value = fixed2.addresses[index];
      if (!value || exports.opa_value_add_path(policy.dataAddr, write(path), value) !== 0) {
        throw new Error("The module could not load its data.");
      }
    }
    policy.dataHeapPtr = exports.opa_heap_ptr_get();
  }
  return {
    evaluate(load, listener) {
      loadData(load);
      onPrint = listener;
      try {
        policy.evaluate(load.input.buffer, ENTRYPOINTS.wasm);
      } finally {
        onPrint = void 0;
      }
    }
  };
}

// src/engine/wasm/load.ts
var encoder = new TextEncoder();
var fixedTexts = /* @__PURE__ */ new WeakMap();
function serialise(asked, documents) {
  const wrapped = {
    asked: asked.map(String),
    document: documents.input
  };
  const input = encoder.encode(stringifyJson(wrapped));
  const data = encoder.encode(stringifyJson(documents.data));
  const fixed2 = fixedTexts.get(documents.fixed) ?? membersOf(documents.fixed).map(([key, value]) => ({
    path: JSON.stringify([key]),
    json: stringifyJson(value)
  }));
  fixedTexts.set(documents.fixed, fixed2);
  return {
    input,
    data,
    fixed: fixed2,
    bytes: fixed2.reduce((sum, { json }) => sum + json.length, input.length + data.length)
  };
}

// src/engine/wasm/rooms.ts
var PAGE_BYTES = 65536;
var pagesOfRoom = { small: 960, large: 65535 };
var rooms = {};
function roomFor(jsonBytes) {
  return jsonBytes * 24 < pagesOfRoom.small * PAGE_BYTES ? "small" : "large";
}
function instanceIn(size, module) {
  const room = rooms[size] ??= { memory: allocate(pagesOfRoom[size]) };
  if (room.tenant?.module !== module) {
    room.tenant = void 0;
    new Uint8Array(room.memory.buffer).fill(0, 0, module.bytes + 4 * PAGE_BYTES);
    room.tenant = { module, instance: instantiate(module, room.memory) };
  }
  return room.tenant.instance;
}
function evict(size, { release }) {
  const room = rooms[size];
  rooms[size] = room && !release ? { memory: room.memory } : void 0;
}
function allocate(pages) {
  try {
    return new WebAssembly.Memory({ initial: pages, maximum: pages });
  } catch (error) {
    if (pages <= pagesOfRoom.small) throw error;
    return allocate(pages >> 1);
  }
}

// src/engine/wasm/time-limit.ts
var import_node_vm = __toESM(require_node_vm(), 1);
var MAX_MS = 2 ** 31 - 1;
var context;
function withTimeLimit(milliseconds, work) {
  context ??= (0, import_node_vm.createContext)();
  context.work = work;
  try {
    (0, import_node_vm.runInContext)("work()", context, { timeout: Math.min(milliseconds, MAX_MS), displayErrors: false });
  } finally {
    context.work = void 0;
  }
}
function now() {
  return process.uptime() * 1e3;
}
function isTimeout(error) {
  return error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
}

// src/engine/wasm/evaluate.ts
var SHARED_LIMIT_MS = 50;
var COSTLY_FAILURE_MS = 500;
function evaluateInWasm(evaluator, tasks, queriesFor, prepare) {
  return new WasmRun(evaluator, tasks, queriesFor, prepare).run();
}
var WasmRun = class {
  constructor(evaluator, tasks, queriesFor, prepare) {
    this.evaluator = evaluator;
    this.tasks = tasks;
    this.queriesFor = queriesFor;
    this.prepare = prepare;
    this.indexes = new Map(evaluator.queries.map((query, index) => [query, index]));
  }
  evaluator;
  tasks;
  queriesFor;
  prepare;
  failures = [];
  abandoned = /* @__PURE__ */ new Set();
  indexes;
  room = "small";
  taskIndex = 0;
  /** The current task's open queries. The first is the one that is running. */
  open;
  printed = [];
  queryStartedAt = 0;
  run() {
    const limitMs = Math.ceil(this.evaluator.timeoutSeconds * 1e3);
    while (this.advance()) {
      try {
        const first = this.load();
        withTimeLimit(limitMs + SHARED_LIMIT_MS, () => this.evaluateSome(first));
      } catch (error) {
        this.recover(error, limitMs);
      }
    }
    return this.failures;
  }
  get task() {
    return this.tasks[this.taskIndex];
  }
  /** Moves on to a task that has open queries, if there is one. */
  advance() {
    for (; this.taskIndex < this.tasks.length; this.taskIndex++) {
      this.open ??= unanswered(this.task, this.queriesFor(this.task.documents)).filter(
        (query) => !this.abandoned.has(query)
      );
      if (this.open.length > 0) return true;
      this.open = void 0;
    }
    return false;
  }
  /** Serialises the current task's documents, and gives a function that evaluates them. */
  load() {
    this.queryStartedAt = now();
    const open = this.open ?? [];
    const asked = open.map((query) => this.indexes.get(query) ?? -1);
    const load = serialise(asked, this.prepare(this.task.documents));
    if (this.room === "small") this.room = roomFor(load.bytes);
    const instance = instanceIn(this.room, this.evaluator.module);
    return () => {
      this.queryStartedAt = now();
      instance.evaluate(load, (operands) => this.onPrint(operands));
      if (open.length > 0) throw new Error("The module did not evaluate the query.");
    };
  }
  evaluateSome(first) {
    const end = now() + SHARED_LIMIT_MS;
    first();
    while (now() < end && this.advance()) this.load()();
  }
  onPrint(operands) {
    const [mark2, value] = [markOf(operands[0]?.[0]), operands[1]?.[0]];
    if (mark2 === "answer") this.answer(value);
    else if (mark2 === "inexact") throw new Error("Wasm may differ from OPA on this value.");
    else if (mark2 === "json") JSON.parse(value);
    else this.printed.push(...printedLines(operands));
  }
  answer(value) {
    const { gather } = this.evaluator;
    const query = this.open?.[0];
    this.task.answers.set(query, value === void 0 || gather ? {} : { value: toJson(value) });
    gather?.(this.task, query, value, now() - this.queryStartedAt);
    this.open?.shift();
    addPrinted(this.task, this.printed.splice(0));
    this.queryStartedAt = now();
  }
  recover(error, limitMs) {
    evict(this.room, { release: isOutOfRoom(error) });
    const printed = this.printed.splice(0);
    const query = this.open?.[0];
    if (query === void 0) return;
    if (this.room === "small" && isOutOfRoom(error)) {
      this.room = "large";
      return;
    }
    const elapsed = now() - this.queryStartedAt;
    if (isTimeout(error)) {
      if (elapsed < limitMs * 0.8) return;
      addPrinted(this.task, printed);
      const problem = timeoutProblem(query, this.evaluator.timeoutSeconds);
      answerAll(this.tasks.slice(this.taskIndex), query, { problem });
    } else {
      this.failures.push({ task: this.task, query, error });
      if (elapsed > COSTLY_FAILURE_MS) this.abandoned.add(query);
    }
    this.open?.shift();
  }
};
function printedLines(operands) {
  const wordOf = (value) => typeof value === "string" ? value : toText(value);
  const [first = [""], ...rest] = operands.map(
    (values) => values.length === 0 ? ["<undefined>"] : values.map(wordOf)
  );
  const lines = rest.reduce(
    (heads, words2) => heads.flatMap((head) => words2.map((word) => `${head} ${word}`)),
    first
  );
  return lines.flatMap((line) => line.split("\n"));
}

// src/engine/wasm/parts.ts
var PART_SIZE = 400;
var MAX_BYTES_OUTSIDE = 64 * 1024;
function evaluateInParts(evaluator, tasks, queriesFor, prepare, path) {
  const bytesOf = (documents) => serialise([], prepare(documents)).bytes;
  const divisions = tasks.map(
    (task) => new Division(task, partsOf2(task.documents, path, bytesOf), evaluator.timeoutSeconds)
  );
  const byPart = new Map(divisions.flatMap((division) => division.parts.map((part) => [part, division])));
  const gather = (part, ...answer) => byPart.get(part)?.gather(...answer);
  const failures = evaluateInWasm({ ...evaluator, gather }, [...byPart.keys()], queriesFor, prepare);
  for (const division of divisions) division.passOnProblems();
  return failures.map((failure) => ({ ...failure, task: byPart.get(failure.task)?.whole ?? failure.task }));
}
var Division = class {
  constructor(whole, parts, timeoutSeconds) {
    this.whole = whole;
    this.timeoutSeconds = timeoutSeconds;
    this.parts = parts.map((documents) => ({ documents, answers: /* @__PURE__ */ new Map(), printed: whole.printed }));
  }
  whole;
  timeoutSeconds;
  parts;
  gathered = /* @__PURE__ */ new Map();
  /** The whole has its answer once every part has given a set. The time limit is for all the parts together. */
  gather(query, value, elapsedMs) {
    const gathered = onceFor(this.gathered, query, () => ({ members: [], answeredParts: 0, elapsedMs: 0 }));
    gathered.elapsedMs += elapsedMs;
    if (typeof value === "object" && value?.type === "set") {
      for (const member of value.members) gathered.members.push(member);
      gathered.answeredParts++;
    }
    if (gathered.answeredParts === this.parts.length)
      this.whole.answers.set(query, { value: distinctInOrder(gathered.members).map(toJson) });
    else if (gathered.elapsedMs > this.timeoutSeconds * 1e3) {
      const problem = timeoutProblem(query, this.timeoutSeconds);
      for (const { answers } of this.parts) answers.set(query, { problem });
    }
  }
  /** A part that ran out of time speaks for the whole. After any other failure the whole stays unanswered. */
  passOnProblems() {
    for (const { answers } of this.parts)
      for (const [query, answer] of answers) if ("problem" in answer) this.whole.answers.set(query, answer);
  }
};
function partsOf2(documents, path, bytesOf) {
  const both = documents;
  const list = valueAt(both, path);
  if (!isArray(list)) return [documents];
  const holding = (members) => withList(both, path, members);
  if (list.length <= PART_SIZE || bytesOf(holding([])) > MAX_BYTES_OUTSIDE) return [holding(list)];
  return Array.from(
    { length: Math.ceil(list.length / PART_SIZE) },
    (_, index) => holding(list.slice(index * PART_SIZE, (index + 1) * PART_SIZE))
  );
}
function withList(holder, [step = "", ...rest], list) {
  const inner = holder[step];
  return isObject(inner) ? { ...holder, [step]: withList(inner, rest, list) } : { ...holder, [step]: list, [ONLY_SCANNED]: true };
}
function distinctInOrder(members) {
  return members.sort(compareValues).filter((member, index) => index === 0 || compareValues(members[index - 1], member) !== 0);
}

// src/engine/run.ts
var CompiledProgram = class {
  constructor(compiled, settings) {
    this.compiled = compiled;
    this.settings = settings;
    this.facts = new Map(compiled.source.queries.map((query, index) => [query, compiled.queries[index]]));
  }
  compiled;
  settings;
  facts;
  pruners = /* @__PURE__ */ new Map();
  module;
  describe(query) {
    const facts = this.facts.get(query);
    if (!facts) throw new Error(`The query ${query} was not compiled.`);
    const isForced = this.settings.evaluator === "opa";
    return isForced ? { ...facts, evaluator: "opa", reason: "`evaluator` is set to opa" } : facts;
  }
  async evaluate(asked, documents) {
    const tasks = documents.map((each) => ({ documents: each, answers: /* @__PURE__ */ new Map(), printed: [] }));
    const queries = [...new Set(asked)].filter((query) => {
      const refusal = this.refusal(query);
      if (refusal) answerAll(tasks, query, { problem: refusal });
      return !refusal;
    });
    const inWasm = queries.filter((query) => this.describe(query).evaluator === "wasm");
    for (const [list, group] of groupBy(inWasm, (query) => this.describe(query).separableOver))
      this.tryWasm(group, tasks, list);
    if (tasks.some((task) => unanswered(task, queries).length > 0)) await this.askOpa(queries, tasks);
    return tasks.map(({ answers, printed }) => ({
      answers: asked.map((query) => answers.get(query)),
      printed
    }));
  }
  async trace(query, documents) {
    if (this.refusal(query)) return { printed: [], swallowed: [] };
    const { trace } = await import("./trace-NT7VEBYZ.js");
    return trace(this.compiled.source, this.settings, query, documents);
  }
  refusal(query) {
    const { problem, network } = this.describe(query);
    return problem ?? (network && !this.settings.allowNetwork ? networkProblem(query, `calls ${network}`) : void 0);
  }
  /** Whatever fails here is left for opa, whose word on an error is the one that counts. */
  tryWasm(queries, tasks, list) {
    const { wasm, source, isSelfSufficient = false } = this.compiled;
    if (!wasm) return;
    const pruner = this.pruner(queries);
    const evaluator = {
      module: this.module ??= { compiled: new WebAssembly.Module(wasm), bytes: wasm.length },
      queries: source.queries,
      timeoutSeconds: this.settings.timeoutSeconds
    };
    const suited = (documents) => isSelfSufficient || pruner.suitsWasm(documents) ? queries : queries.filter((query) => this.pruner([query]).suitsWasm(documents));
    const prune = (documents) => pruner.forWasm(documents);
    const failures = list ? evaluateInParts(evaluator, tasks, suited, prune, list) : evaluateInWasm(evaluator, tasks, suited, prune);
    for (const { task, query, error } of failures) {
      if (error instanceof Abort && error.message.endsWith("conflict")) {
        evaluateInWasm(
          evaluator,
          [task],
          () => [query],
          (documents) => pruner.whole(documents)
        );
      }
      if (isSelfSufficient && !isOutOfRoom(error)) {
        answerAll([task], query, { problem: wasmProblem(query, error, source.modules) });
      }
    }
  }
  async askOpa(queries, tasks) {
    const { evaluateWithOpa } = await import("./evaluate-5TS2PZUK.js");
    const { settings } = this;
    const prune = (batch, documents) => {
      if (settings.evaluator === "opa") return documents;
      const pruner = this.pruner(batch);
      return documents.map((each) => pruner.forOpa(each));
    };
    await evaluateWithOpa({ source: this.compiled.source, settings, prune }, queries, tasks);
  }
  pruner(queries) {
    const key = queries.join("\n");
    const clauses = () => queries.flatMap((query) => this.describe(query).clauses);
    const pruner = this.pruners.get(key) ?? new Pruner(clauses(), this.compiled.source.data);
    this.pruners.set(key, pruner);
    return pruner;
  }
};

// src/engine/wasm/native.ts
var exact = words(`
  equal neq gt gte lt lte internal.member_2 internal.member_3 internal.print internal.template_string
  is_array is_boolean is_null is_number is_object is_set is_string type_name
  count max min any all and or set_diff intersection union walk graph.reachable
  array.concat array.reverse array.slice numbers.range
  object.filter object.get object.keys object.remove object.union json.filter json.remove
  contains startswith endswith split substring lower upper strings.reverse
  trim trim_left trim_right trim_prefix trim_suffix trim_space base64.encode base64url.encode
`);
var anyFraction = (list) => [`some n in ${list}; is_number(n); not is_plain_integer(n)`];
var bothSmall = "small[a]; small[b]";
var caveatHelpers = `
small := split("${"-".repeat(64)}", "")
is_plain_integer(n) if {
  text := json.marshal(n)
  count(text) < 16
  trim(text, "-0123456789") == ""
}`;
var isLong = (term) => `count(${term}) > 4000`;
var newerRegex = ['some syntax in [`\\C`, `\\p`, `\\P`, "(?<"]; contains(a, syntax)'];
var oddAddress = ["some text in [a, b]; regex.match(`(?i):ffff:|:.*\\.|/\\d*\\D|%`, text)"];
var oddNumber = "regex.match(`^[-+.\\d]`, a); not regex.match(`^(-?(0|[1-9]\\d*)(\\.\\d*[1-9])?|\\d+-\\d+)$`, a)";
var oddEncoding = (alphabet) => [
  `not ${alphabet}.decode(a)`,
  `text := ${alphabet}.decode(a); ${alphabet}.encode(text) != a`,
  `not regex.match("^[[:ascii:]]*$", ${alphabet}.decode(a))`
];
var caveats = [
  {
    builtins: words("plus minus rem bits.and bits.or bits.xor bits.lsh bits.rsh"),
    arity: 2,
    differsIf: anyFraction("[a, b]"),
    matchesIf: bothSmall
  },
  // OPA has a negative zero.
  {
    builtins: words("mul div"),
    arity: 2,
    differsIf: [...anyFraction("[a, b, CALL]"), "min([a, b]) < 0; CALL == 0"]
  },
  { builtins: words("abs ceil floor round bits.negate"), arity: 1, differsIf: anyFraction("[a]") },
  { builtins: words("sum product"), arity: 1, differsIf: [...anyFraction("a"), ...anyFraction("[CALL]")] },
  { builtins: ["format_int"], arity: 2, differsIf: ["b == 2; abs(a) > 1000000"] },
  { builtins: ["to_number"], arity: 1, differsIf: [oddNumber] },
  { builtins: ["indexof"], arity: 2, differsIf: ['b == ""'] },
  { builtins: ["replace"], arity: 3, differsIf: ['b == ""'] },
  { builtins: ["object.union_n"], arity: 1, differsIf: ["a == []"] },
  { builtins: ["sort"], arity: 1, differsIf: [isLong("a")] },
  { builtins: ["concat"], arity: 2, differsIf: [`is_set(b); ${isLong("b")}`] },
  { builtins: ["regex.is_valid"], arity: 1, differsIf: newerRegex },
  { builtins: words("regex.match re_match"), arity: 2, differsIf: newerRegex },
  { builtins: ["regex.find_all_string_submatch_n"], arity: 3, differsIf: newerRegex },
  { builtins: ["glob.match"], arity: 3, differsIf: ['contains(c, "\\n")', 'c == ""; contains(a, "?")'] },
  { builtins: words("net.cidr_contains net.cidr_intersects"), arity: 2, differsIf: oddAddress },
  { builtins: words("base64.decode base64.is_valid"), arity: 1, differsIf: oddEncoding("base64") },
  { builtins: ["base64url.decode"], arity: 1, differsIf: oddEncoding("base64url") },
  { builtins: words("json.unmarshal json.is_valid"), arity: 1, differsIf: [], parsesJson: true }
];
function runsInWasm(builtin) {
  return exact.includes(builtin) || hostedBuiltins.has(builtin) || caveats.some(({ builtins }) => builtins.includes(builtin));
}
function words(text) {
  return text.trim().split(/\s+/);
}

// src/engine/wasm/stand-ins.ts
var operators = { plus: "+", minus: "-", mul: "*", div: "/", rem: "%" };
var sortedConcat = `
sorted_concat(a, b) := concat(a, sort(b)) if {
  is_set(b)
} else := concat(a, b)`;
function checkedStandIns(modules) {
  const code = modules.map(({ text }) => withoutProse(text)).join("\n");
  const words2 = new Set(code.match(/\w+|[-+*/%]/g));
  const isMentioned = (builtin) => words2.has(operators[builtin] ?? "") || builtin.split(".").every((word) => words2.has(word));
  const used = caveats.flatMap(
    (caveat) => caveat.builtins.filter(isMentioned).map((builtin) => ({ builtin, caveat }))
  );
  return {
    replacements: used.map(({ builtin }) => `with ${builtin} as ${nameOf(builtin)}`).join(" "),
    definitions: [
      caveatHelpers,
      sortedConcat,
      ...used.map(({ builtin, caveat }) => standIn(builtin, caveat))
    ].join("\n")
  };
}
function withoutProse(text) {
  if (/\$["`]/.test(text)) return text;
  return text.replace(
    /#.*|\[?"(?:[^"\\\n]|\\.)*"|`[^`]*`/g,
    (token) => /^\["\w+"$/.test(token) ? token : " "
  );
}
function nameOf(builtin) {
  return `checked_${builtin.replaceAll(".", "_")}`;
}
function standIn(builtin, { arity, differsIf, matchesIf, parsesJson }) {
  const operands = ["a", "b", "c"].slice(0, arity).join(", ");
  const call = `${builtin === "concat" ? "sorted_concat" : builtin}(${operands})`;
  const checks = differsIf.map((body) => `${body.replaceAll("CALL", call)}; print(${mark("inexact")})`);
  if (parsesJson) checks.push(`json.is_valid(a); print(${mark("json")}, a)`);
  return [
    `${nameOf(builtin)}(${operands}) := ${call} if {`,
    ...matchesIf ? [`  ${matchesIf}`, `} else := ${call} if {`] : [],
    ...checks.map((body) => `  _ = [1 | ${body}]`),
    "}"
  ].join("\n");
}

export {
  ENTRY_FILES,
  ENTRYPOINTS,
  planEntry,
  wasmEntry,
  queryAtLine,
  queryFunction,
  CompiledProgram,
  runsInWasm,
  checkedStandIns
};
