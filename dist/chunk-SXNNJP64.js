import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/policy/input/plan-fields.ts
function fields(names, nested = {}) {
  return { ...Object.fromEntries(names.split(" ").map((name) => [name, {}])), ...nested };
}
function each(member) {
  return { "*": member };
}
var change = fields(
  "actions before after after_unknown before_sensitive after_sensitive replace_paths importing generated_config before_identity after_identity"
);
var resourceChange = fields(
  "address previous_address module_address mode type name index index_unknown provider_name deposed action_reason",
  { change }
);
var STATE_RESOURCE = fields(
  "address mode type name index provider_name schema_version values sensitive_values depends_on tainted deposed_key identity identity_schema_version"
);
var stateModule = {
  address: {},
  resources: each(STATE_RESOURCE),
  get child_modules() {
    return each(stateModule);
  }
};
var stateValues = fields("outputs", { root_module: stateModule });
var configResource = fields(
  "address mode type name provider_config_key provisioners expressions schema_version count_expression for_each_expression enabled_expression depends_on"
);
var configModule = {
  ...fields("outputs variables actions", { resources: each(configResource) }),
  get module_calls() {
    const names = "source version_constraint expressions count_expression for_each_expression enabled_expression depends_on";
    return each(fields(names, { module: configModule }));
  }
};
var PLAN_FIELDS = fields(
  "format_version terraform_version relevant_attributes checks timestamp errored applyable complete action_invocations deferred_action_invocations",
  {
    variables: each(fields("value")),
    planned_values: stateValues,
    resource_changes: each(resourceChange),
    resource_drift: each(resourceChange),
    deferred_changes: each(fields("reason", { resource_change: resourceChange })),
    output_changes: each(change),
    prior_state: fields("format_version terraform_version checks", { values: stateValues }),
    configuration: {
      provider_config: each(fields("name full_name alias version_constraint module_address expressions")),
      root_module: configModule
    }
  }
);
function isPlanKey(key) {
  return Object.hasOwn(PLAN_FIELDS, key);
}

// src/policy/input/reads.ts
var WRAPPERS = {
  hcp: { plan: "plan", run: "run" },
  scalr: { plan: "tfplan", run: "tfrun" }
};
var SHAPES = ["bare", "hcp", "scalr"];
var WHOLE = { whole: true, keys: {} };
function shapesIn(shape) {
  return shape === "mixed" ? SHAPES : [shape];
}
function namedReads(reads, ...path) {
  return path.reduce(
    (node, key) => node && Object.hasOwn(node.keys, key) ? node.keys[key] : void 0,
    reads
  );
}
function memberReads(reads, key) {
  const along = reads?.whole ? { ...reads, keys: {}, each: void 0 } : void 0;
  return mergeReads([namedReads(reads, key), reads?.each, along]);
}
function mergeReads(all) {
  const parts = [...new Set(all)].filter((reads) => reads !== void 0);
  if (parts.length <= 1) return parts[0];
  const names = [...new Set(parts.flatMap(({ keys: keys2 }) => Object.keys(keys2)))];
  const keys = names.map(
    (name) => [name, mergeReads(parts.map((part) => namedReads(part, name))) ?? WHOLE]
  );
  return {
    whole: parts.some(({ whole }) => whole),
    keys: Object.fromEntries(keys),
    each: mergeReads(parts.map(({ each: each2 }) => each2)),
    tested: parts.some(({ tested }) => tested),
    anywhere: mergeReads(parts.map(({ anywhere }) => anywhere))
  };
}
function withNamedPaths(clause, outlines) {
  const named = (reads, paths) => reads?.whole && !reads.anywhere && Object.keys(reads.keys).length === 0 ? mergeReads([reads, ...paths.map(readsOfPath)]) : reads;
  return {
    ...clause,
    input: named(
      clause.input,
      outlines.flatMap(({ inputPaths }) => inputPaths)
    ),
    data: named(
      clause.data,
      outlines.flatMap(({ dataPaths }) => dataPaths)
    )
  };
}
function readsOfPath(path) {
  return path.reduceRight((within, key) => ({ whole: false, keys: { [key]: within } }), WHOLE);
}
function givenReads(data, name) {
  return memberReads(namedReads(data, "plangate", "given"), name);
}
function allResourcesReads(data) {
  return namedReads(data, "plangate", "given", "resources");
}
function planReadsOf({ input, data, types, wordings }, shape) {
  const shapes = shapesIn(shape);
  const plans = shapes.map(
    (one) => one === "bare" ? barePlanReads(input) : memberReads(input, WRAPPERS[one].plan)
  );
  const readsRun = shapes.some((one) => one !== "bare" && memberReads(input, WRAPPERS[one].run));
  return {
    plan: mergeReads(plans),
    allResources: allResourcesReads(data),
    beyondPlan: readsRun || givenReads(data, "source") !== void 0 || givenReads(data, "root") !== void 0,
    types,
    wordings
  };
}
function barePlanReads(input) {
  return input && {
    ...input,
    keys: Object.fromEntries(Object.entries(input.keys).filter(([key]) => isPlanKey(key)))
  };
}

export {
  STATE_RESOURCE,
  PLAN_FIELDS,
  isPlanKey,
  WRAPPERS,
  SHAPES,
  shapesIn,
  namedReads,
  mergeReads,
  withNamedPaths,
  givenReads,
  allResourcesReads,
  planReadsOf
};
