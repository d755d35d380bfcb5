import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  startRun
} from "./chunk-OOCVOGQH.js";
import {
  print
} from "./chunk-RJPNOA5F.js";
import {
  checkComplete,
  createPlanner,
  mockPlan,
  openRoots,
  readRunFileOption,
  subjectOf
} from "./chunk-H4PV6SWO.js";
import {
  chooseTargets
} from "./chunk-RYKROECB.js";
import "./chunk-6JEIQLNI.js";
import {
  runDocument
} from "./chunk-WPCNGPQ2.js";
import {
  matchesPattern
} from "./chunk-VT5DI7DS.js";
import "./chunk-ZS5G2XAG.js";
import "./chunk-C6LAY5N2.js";
import "./chunk-DQDEZVYA.js";
import "./chunk-KCI2UL2E.js";
import {
  counted,
  listed
} from "./chunk-KIFB546A.js";
import {
  WRAPPERS
} from "./chunk-SXNNJP64.js";
import "./chunk-VSRRY44U.js";
import "./chunk-K5CB2DEB.js";
import "./chunk-3ZNKOUY6.js";
import "./chunk-MGCKCA6F.js";
import "./chunk-24FXI5CO.js";
import {
  EXIT_STATUS
} from "./chunk-AOLJZBBE.js";
import "./chunk-PTNNKGKB.js";
import "./chunk-XTXY666T.js";
import "./chunk-RERTA77B.js";
import "./chunk-KWDJNMNX.js";
import "./chunk-ULONQ6OE.js";
import "./chunk-X52W5CHC.js";
import "./chunk-OVANX3TW.js";
import "./chunk-6NVEHCNO.js";
import {
  blockAddress
} from "./chunk-SQLCHIXZ.js";
import {
  flattenModules
} from "./chunk-B6RNSHZK.js";
import "./chunk-HJSDUYPW.js";
import "./chunk-XHC6IVAC.js";
import "./chunk-YYGBBJDH.js";
import "./chunk-J33LFU6L.js";
import "./chunk-6E2BP5AP.js";
import "./chunk-JN7G5CIZ.js";
import "./chunk-EKYY5NRH.js";
import {
  DEFAULT_CONFIG
} from "./chunk-ROIJ3EUL.js";
import "./chunk-UMYWMAEN.js";
import {
  nearestName
} from "./chunk-V244K63T.js";
import {
  canonicalJson
} from "./chunk-K7E4MPPN.js";
import {
  GateError
} from "./chunk-BSWFWZMI.js";
import "./chunk-A2IEEWA6.js";
import {
  isArray,
  memberOf,
  valueAt
} from "./chunk-PIO7KQIA.js";
import "./chunk-KPOE4I3O.js";

// src/authoring/narrow-plan.ts
function narrowPlan({ json, resources }, patterns) {
  const all = [...resources, ...flattenModules(json.prior_state?.values)];
  const addresses = new Set(patterns.flatMap((pattern) => selectBy(pattern, all)));
  for (const { change } of resources) {
    if (change?.previous_address !== void 0 && addresses.has(change.address))
      addresses.add(change.previous_address);
  }
  const blocks = new Set([...addresses].map(blockAddress));
  const isKept = ({ address }) => addresses.has(address);
  const narrowList = (section, path) => {
    const list = memberOf(json, section);
    const isAboutKept = (address) => typeof address === "string" && (addresses.has(address) || blocks.has(address));
    return isArray(list) ? list.filter((entry) => isAboutKept(valueAt(entry, path))) : void 0;
  };
  const narrowState = (state) => state && { root_module: narrowModule(state.root_module ?? {}, isKept) ?? {} };
  const { configuration, prior_state: prior } = json;
  const narrowed = {
    ...json,
    resource_changes: json.resource_changes?.filter(isKept),
    resource_drift: json.resource_drift?.filter(isKept),
    deferred_changes: json.deferred_changes?.filter(({ resource_change: entry }) => entry && isKept(entry)),
    relevant_attributes: narrowList("relevant_attributes", ["resource"]),
    checks: narrowList("checks", ["address", "to_display"]),
    output_changes: void 0,
    planned_values: narrowState(json.planned_values),
    prior_state: prior && { ...prior, checks: void 0, values: narrowState(prior.values) },
    configuration: configuration && {
      ...configuration,
      root_module: narrowConfiguration(configuration.root_module ?? {}, "", blocks)
    }
  };
  return narrowed;
}
function selectBy(pattern, resources) {
  const patterns = pattern.startsWith("module.") ? [pattern, `${pattern}.*`] : [pattern];
  const namesOf = ({ address, type }) => [address, blockAddress(address), type];
  const selected = resources.filter(
    (resource) => namesOf(resource).some((name) => patterns.some((one) => matchesPattern(one, name)))
  );
  if (selected.length > 0) return selected.map(({ address }) => address);
  const nearest = nearestName(pattern, [...new Set(resources.flatMap(namesOf))]);
  throw new GateError({
    message: `--only "${pattern}" matches no resource in the plan.`,
    hint: `${nearest ? `Did you mean ${nearest}? ` : ""}Give an address, a module or a type; * stands for any text.`
  });
}
function narrowModule(module, isKept) {
  const resources = unlessEmpty(module.resources?.filter(isKept));
  const children = unlessEmpty(module.child_modules?.flatMap((child) => narrowModule(child, isKept) ?? []));
  return (resources ?? children) && { ...module, resources, child_modules: children };
}
function narrowConfiguration(module, prefix, blocks) {
  const calls = Object.entries(module.module_calls ?? {}).flatMap(([name, call]) => {
    const called = narrowConfiguration(call.module ?? {}, `${prefix}module.${name}.`, blocks);
    return called.resources ?? called.module_calls ? [[name, { ...call, module: called }]] : [];
  });
  return {
    ...module,
    resources: unlessEmpty(module.resources?.filter(({ address }) => blocks.has(prefix + address))),
    module_calls: calls.length > 0 ? Object.fromEntries(calls) : void 0,
    outputs: void 0
  };
}
function unlessEmpty(items) {
  return items?.length ? items : void 0;
}

// src/commands/mock.ts
async function mock(call) {
  const run = await startRun(call);
  const overlay = readRunFileOption(run);
  const root = await openOnlyRoot(run);
  const { plan, secrets } = root;
  if (!plan)
    throw new GateError(root.errors.map((error) => ({ ...error, message: secrets.redact(error.message) })));
  checkComplete(plan.json, root.name, false, true);
  const only = call.flags.only ?? [];
  const shape = call.flags.shape;
  const mocked = mockPlan(only.length > 0 ? narrowPlan(plan, only) : plan.json, secrets);
  const { run: facts } = subjectOf(root, plan, run, DEFAULT_CONFIG, overlay);
  const input = shape === "bare" ? mocked.plan : {
    [WRAPPERS[shape].plan]: mocked.plan,
    [WRAPPERS[shape].run]: mocked.beside(runDocument(shape, facts, plan.json))
  };
  print(canonicalJson(input, 2));
  return EXIT_STATUS.passed;
}
async function openOnlyRoot(run) {
  const { targets, errors } = await chooseTargets(run, DEFAULT_CONFIG);
  if (errors.length > 0) throw new GateError(errors);
  const target = theOnly(targets);
  return theOnly(await openRoots(target, await createPlanner(targets, run)(target), run));
}
function theOnly(items) {
  const [only, ...others] = items;
  if (only && others.length === 0) return only;
  throw new GateError({
    message: `A mock is made from one plan, and this names ${counted(items.length, "plan")}: ${listed(items, 5, ({ name }) => name)}.`,
    hint: "Name one root or plan. `plangate check --mock-file mock.json` writes a mock for each of several."
  });
}
export {
  mock
};
