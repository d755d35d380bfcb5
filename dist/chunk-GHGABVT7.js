import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  code,
  fencedText,
  link,
  name,
  prose,
  tableRow,
  webAddress,
  withoutFences
} from "./chunk-MXGOHZ6C.js";
import {
  levelOf,
  strictness
} from "./chunk-BHHLEPQQ.js";
import {
  matchesPattern
} from "./chunk-VT5DI7DS.js";
import {
  formatPlace,
  hanging,
  junitXml,
  oneLine,
  placeOf,
  placeToChange,
  require_picocolors
} from "./chunk-UWS7GDN2.js";
import {
  clipped,
  counted,
  listed
} from "./chunk-KIFB546A.js";
import {
  writeUserFile
} from "./chunk-5QZ4BPEY.js";
import {
  require_node_crypto
} from "./chunk-K5CB2DEB.js";
import {
  redactedProblems
} from "./chunk-RERTA77B.js";
import {
  plainText,
  printable
} from "./chunk-KWDJNMNX.js";
import {
  distinctBy,
  groupBy
} from "./chunk-X52W5CHC.js";
import {
  blockAddress
} from "./chunk-SQLCHIXZ.js";
import {
  LEVELS
} from "./chunk-EAW3L4T2.js";
import {
  array,
  boolean,
  description,
  integer,
  literal,
  minValue,
  number,
  object,
  optional,
  picklist,
  pipe,
  string
} from "./chunk-UMYWMAEN.js";
import {
  nearestName
} from "./chunk-V244K63T.js";
import {
  require_node_path
} from "./chunk-A2IEEWA6.js";
import {
  __toESM
} from "./chunk-KPOE4I3O.js";

// src/verdict/apply-overrides.ts
var import_node_crypto = __toESM(require_node_crypto(), 1);
var TAG_DIGITS = 4;
var FINDINGS_DIGITS = 20;
function applyOverrides(roots, overrides) {
  const failures = new Map(roots.flatMap(failuresOf).map((failure) => [failure.code, failure]));
  const granted = /* @__PURE__ */ new Map();
  const notes = [];
  for (const override of overrides) {
    for (const code2 of override.codes.length > 0 ? override.codes : [void 0]) {
      const failure = failures.get(code2?.toLowerCase() ?? "");
      const refusal = refusalOf(override, code2, failure);
      if (refusal !== void 0) {
        const message = `The override by \`${override.by}\` does not count: ${refusal.replace(/\.$/, "")}.`;
        notes.push({ message, topic: "override" });
      } else
        for (const finding2 of failure?.findings ?? []) granted.set(finding2, granted.get(finding2) ?? override);
    }
  }
  return {
    roots: roots.map((root) => ({
      ...root,
      findings: root.findings.map((one) => overridden(one, granted.get(one)))
    })),
    offers: [...failures.values()].filter(
      ({ level: level2, findings }) => level2 === "soft-mandatory" && !findings.some((one) => granted.has(one))
    ).map(({ code: code2, policy: policy2, root }) => ({ code: code2, policy: policy2, root })),
    notes: distinctBy(notes, ({ message }) => message)
  };
}
function overridesFor(roots, overrides) {
  const tags = new Set(roots.map(({ name: name2 }) => digits(name2, TAG_DIGITS)));
  return overrides.flatMap((override) => {
    const codes = override.codes.filter((code2) => tags.has(code2.slice(0, TAG_DIGITS).toLowerCase()));
    return codes.length > 0 || override.codes.length === 0 ? { ...override, codes } : [];
  });
}
function digits(text2, count2) {
  return (0, import_node_crypto.createHash)("sha256").update(text2).digest("hex").slice(0, count2);
}
function failuresOf({ name: root, findings: all }) {
  const blocking = all.filter((finding2) => finding2.blocking);
  return [...groupBy(blocking, ({ level: level2, policy: policy2 }) => `${level2} ${policy2}`).values()].map((findings) => {
    const [{ policy: policy2, level: level2 }] = findings;
    const subject = JSON.stringify([root, policy2, findings.map(({ fingerprint }) => fingerprint).sort()]);
    const code2 = digits(root, TAG_DIGITS) + digits(subject, FINDINGS_DIGITS);
    return { code: code2, policy: policy2, root, level: level2, findings };
  });
}
function refusalOf(override, code2, failure) {
  if (override.refusal !== void 0) return override.refusal;
  if (code2 === void 0) return "it gives no code";
  if (override.reason.trim() === "") return "it gives no reason";
  if (!failure)
    return `its code \`${code2}\` does not match what blocks this run. An override lapses when a finding or its value changes`;
  if (failure.level === "soft-mandatory") return void 0;
  return `\`${failure.policy}\` is ${failure.level}, and only a soft-mandatory policy can be overridden`;
}
function overridden(finding2, override) {
  if (!override) return finding2;
  const { by, reason, url } = override;
  return { ...finding2, status: "overridden", blocking: false, override: { by, reason, url } };
}

// src/verdict/waivers.ts
var DAY_MILLISECONDS = 24 * 60 * 60 * 1e3;
var NOTICE_DAYS = 14;
function waiverFinder(waivers) {
  const index = groupBy(
    waivers,
    ({ policy: policy2, address }) => `${policy2}\0${address.includes("*") ? "*" : address}`
  );
  return (finding2, root, folder = root) => {
    if (index.size === 0) return [];
    const addresses = [finding2.address ?? "", finding2.previousAddress].filter(
      (address) => address !== void 0
    );
    return [...addresses, "*"].flatMap((key) => index.get(`${finding2.policy}\0${key}`) ?? []).filter((waiver) => [root, folder].some((name2) => matchesPattern(waiver.root ?? "*", name2))).filter((waiver) => addresses.some((address) => matchesPattern(waiver.address, address)));
  };
}
function isInForce(waiver, now) {
  return daysLeft(waiver, now) >= 0;
}
function waiverNotes(config, roots, now, repositoryRoots) {
  const find = waiverFinder(config.waivers);
  const matched = /* @__PURE__ */ new Set();
  const movedTo = /* @__PURE__ */ new Map();
  for (const root of roots) {
    for (const finding2 of root.findings) {
      for (const waiver of find(finding2, root.name, root.folder)) {
        matched.add(waiver);
        if (finding2.address && !matchesPattern(waiver.address, finding2.address))
          movedTo.set(waiver, finding2.address);
      }
    }
  }
  const sawAll = repositoryRoots ? coverageOf(roots, repositoryRoots) : void 0;
  return config.waivers.flatMap((waiver) => {
    const notes = [];
    const note = (news, hint) => {
      const message = `The waiver of \`${waiver.policy}\` for \`${waiver.address}\` ${news}.`;
      notes.push({ message, hint, file: config.file, line: waiver.line, topic: "waiver" });
    };
    const { expires = "" } = waiver;
    const days = daysLeft(waiver, now);
    const newAddress = movedTo.get(waiver);
    if (days < 0) {
      note(
        `expired on ${expires}`,
        matched.has(waiver) ? "Fix the finding, or renew the waiver." : "Remove or renew it."
      );
      return notes;
    }
    if (days <= NOTICE_DAYS)
      note(
        `expires ${days === 0 ? "today" : `in ${counted(days, "day")}`}, on ${expires}`,
        "Fix the finding by then, or renew the waiver."
      );
    if (newAddress !== void 0)
      note(
        `follows a move to \`${newAddress}\``,
        "Give it that address, or it will lapse once the move is applied."
      );
    if (!matched.has(waiver) && sawAll?.(waiver.root ?? "*"))
      note("matches nothing in this run", "Remove it, or check its policy, address and root.");
    return notes;
  });
}
function coverageOf(roots, all) {
  const judged = new Set(roots.flatMap(({ name: name2, folder = name2 }) => [name2, folder]));
  if (all === "unknown") return (pattern) => judged.has(pattern);
  const others = all.filter((name2) => !judged.has(name2));
  const fits = (pattern, names) => names.some((name2) => matchesPattern(pattern, name2));
  if (others.length === all.length) return (pattern) => fits(pattern, [...judged]);
  return (pattern) => !fits(pattern, others);
}
function daysLeft({ expires }, now) {
  if (expires === void 0) return Infinity;
  return Date.parse(expires) / DAY_MILLISECONDS - Math.floor(now.getTime() / DAY_MILLISECONDS);
}

// src/verdict/decide-root.ts
function decideRoot(root, rules) {
  const levelIn = levelFinder(root, rules.config);
  const findings = root.findings.flatMap((finding2) => {
    const level2 = levelIn(finding2.policy, finding2.level, finding2.recommended);
    return level2 === "off" ? [] : [decideFinding(finding2, level2, root, rules)];
  });
  const failed = new Set(findings.filter(({ waitsFor }) => !waitsFor).map(({ policy: policy2 }) => policy2));
  const switchedOff = [...root.switchedOff ?? []];
  const policies = [];
  for (const policy2 of root.policies) {
    const level2 = levelIn(policy2.id, policy2.level);
    const outcome = policy2.outcome === "error" ? "error" : failed.has(policy2.id) ? "failed" : "passed";
    if (level2 === "off") switchedOff.push(policy2.id);
    else policies.push({ ...policy2, level: level2, outcome, declaredLevel: policy2.declaredLevel ?? policy2.level });
  }
  const errors = [...root.errors, ...neverRun(root, rules.config)];
  return {
    ...root,
    policies,
    findings,
    errors,
    switchedOff: switchedOff.length > 0 ? switchedOff : void 0
  };
}
function levelFinder(root, config) {
  const policies = new Map(root.policies.map((policy2) => [policy2.id, policy2]));
  const known = /* @__PURE__ */ new Map();
  return (id, stated, ownRecommended) => {
    const policy2 = policies.get(id);
    const level2 = policy2?.declaredLevel ?? policy2?.level ?? stated;
    const recommended = ownRecommended ?? policy2?.recommended;
    const key = [level2, recommended, id].join();
    const found = known.get(key) ?? levelOf(config, { id, level: level2, recommended }, root.name, root.folder);
    known.set(key, found);
    return found;
  };
}
function decideFinding(finding2, level2, root, rules) {
  const { waiver: _waiver, override: _override, ...facts } = finding2;
  const waiver = rules.findWaivers(finding2, root.name, root.folder).find((candidate) => isInForce(candidate, rules.now));
  if (waiver) {
    const { reason, expires } = waiver;
    return { ...facts, level: level2, status: "waived", blocking: false, waiver: { reason, expires } };
  }
  const status = finding2.waitsFor ? "undecided" : "open";
  return { ...facts, level: level2, status, blocking: blocks(finding2, level2, rules.thresholds) };
}
function blocks({ existing, waitsFor }, level2, thresholds) {
  if (existing && thresholds.scope === "new") return false;
  if (waitsFor && thresholds["on-unknown"] === "warn") return false;
  return failsRun(level2, thresholds);
}
function failsRun(level2, { "fail-on": failOn }) {
  return failOn === "advisory" || failOn === "mandatory" && level2 !== "advisory";
}
function neverRun(root, config) {
  const ids = (root.switchedOff ?? []).filter(
    (id) => levelOf(config, { id, level: "advisory" }, root.name, root.folder) !== "off"
  );
  if (ids.length === 0) return [];
  const names = listed(ids, 5, (id) => `\`${id}\``);
  return [
    {
      message: `The result for \`${root.name}\` was made with ${names} switched off, unlike this run's config.`,
      hint: "Give every job the same `config`, and run them all again."
    }
  ];
}

// src/verdict/level-notes.ts
var CANNOT_BLOCK = "cannot-block";
function cannotBlockNotes(roots, thresholds) {
  const canBlock = roots.some(
    (root) => [...root.policies, ...root.findings].some(({ level: level2 }) => failsRun(level2, thresholds))
  );
  if (canBlock) return [];
  if (thresholds["fail-on"] === "never")
    return [{ message: "`fail-on` is `never`, so this run cannot block.", topic: CANNOT_BLOCK }];
  const hint = 'To enforce policies, give them `levels` in plangate.yml, such as `"*": recommended`.';
  return [{ message: "No policy is mandatory, so this run cannot block.", hint, topic: CANNOT_BLOCK }];
}
function strayKeyNotes(config, roots) {
  const ids = [
    ...new Set(roots.flatMap((root) => [...root.policies.map(({ id }) => id), ...root.switchedOff ?? []]))
  ];
  const stray = {
    levels: Object.keys(config.levels).filter((pattern) => !ids.some((id) => matchesPattern(pattern, id))),
    parameters: Object.keys(config.parameters).filter((key) => !ids.includes(key))
  };
  return ["levels", "parameters"].flatMap(
    (section) => stray[section].map((key) => {
      const nearest = nearestName(key, key.endsWith(".*") ? ids.map((id) => id.replace(/[^.]*$/, "*")) : ids);
      return {
        message: `\`${key}\` under \`${section}\` matches no policy of this run.`,
        hint: `${nearest ? `Did you mean \`${nearest}\`? ` : ""}\`plangate policies\` lists the ids. A rule that needs parameters is off until it has them.`,
        file: config.file,
        line: config.lines?.[section].get(key),
        topic: "config"
      };
    })
  );
}

// src/verdict/decide.ts
function decide(judged, config, overrides, now) {
  const rules = { config, thresholds: judged.options, findWaivers: waiverFinder(config.waivers), now };
  const sorted = judged.roots.toSorted((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
  const { roots, offers, notes } = applyOverrides(
    sorted.map((root) => decideRoot(root, rules)),
    overrides
  );
  const failed = judged.errors.length > 0 || roots.some(hasError);
  const blocked = roots.some((root) => root.findings.some((finding2) => finding2.blocking));
  const isWhole = !failed && roots.length > 0;
  const warnings = [
    ...judged.warnings,
    ...notes,
    ...waiverNotes(config, roots, now, isWhole && (judged.repositoryRoots ?? [])),
    ...isWhole ? [...strayKeyNotes(config, roots), ...cannotBlockNotes(roots, judged.options)] : []
  ];
  return {
    schema: 1,
    verdict: failed ? "error" : blocked ? "blocked" : "passed",
    errors: judged.errors,
    roots,
    warnings: unlessEmpty(warnings),
    commit: judged.commit,
    policySources: unlessEmpty(judged.policySources ?? []),
    expectedRoots: judged.expectedRoots === roots.length ? void 0 : judged.expectedRoots,
    overrideOffers: unlessEmpty(offers),
    overriders: offers.length > 0 ? config.overriders : void 0,
    acceptOffer: judged.acceptOffer
  };
}
function hasError(root) {
  return root.errors.length > 0 || root.policies.some(({ outcome }) => outcome === "error");
}
function unlessEmpty(items) {
  return items.length > 0 ? items : void 0;
}

// src/report/problems.ts
function errorsOf(result) {
  return gather(result, result.errors, (root) => root.errors);
}
function warningsOf(result) {
  return gather(result, result.warnings ?? [], (root) => root.warnings ?? []);
}
function gather(result, general, ofRoot) {
  const namesRoots = result.roots.length > 1;
  const all = [
    ...general.map((problem2) => ({ ...problem2, roots: [] })),
    ...result.roots.flatMap(
      (root) => ofRoot(root).map((problem2) => ({ ...problem2, roots: namesRoots ? [root.name] : [] }))
    )
  ];
  const groups = groupBy(all, ({ message, hint, file, line: line2 }) => JSON.stringify([message, hint, file, line2]));
  return [...groups.values()].map((group) => ({
    ...group[0],
    roots: [...new Set(group.flatMap(({ roots }) => roots))]
  }));
}

// src/report/standing.ts
var STANDINGS = [
  "blocking",
  /** Mandatory, but `fail-on` lets it through. */
  "unenforced",
  "undecided-mandatory",
  "advisory",
  "undecided",
  "older",
  "overridden",
  "waived"
];
function standingOf({ blocking, status, existing, level: level2 }) {
  if (blocking) return "blocking";
  if (status === "waived" || status === "overridden") return status;
  if (status === "undecided") return level2 === "advisory" ? "undecided" : "undecided-mandatory";
  if (existing) return "older";
  return level2 === "advisory" ? "advisory" : "unenforced";
}

// src/report/headline.ts
function headline(result) {
  const byStanding = groupBy(
    result.roots.flatMap((root) => root.findings),
    standingOf
  );
  const mention = (standing, noun, after = "") => {
    const count2 = byStanding.get(standing)?.length;
    return count2 ? [counted(count2, noun) + after] : [];
  };
  const blocking = byStanding.get("blocking") ?? [];
  const blockers = counted(new Set(blocking.map(({ policy: policy2 }) => policy2)).size, "policy");
  const undecidedCount = [...blocking, ...byStanding.get("undecided-mandatory") ?? []].filter(
    ({ status }) => status === "undecided"
  ).length;
  const undecided = undecidedCount > 0 ? [`${undecidedCount} undecided until apply`] : [];
  if (result.verdict === "blocked") return [`Blocked by ${blockers}`, ...undecided].join(" \xB7 ");
  if (result.verdict === "error") {
    const blocked = blocking.length > 0 ? [`blocked by ${blockers}`] : [];
    return [`Could not judge: ${counted(errorsOf(result).length, "error")}`, ...blocked, ...undecided].join(
      " \xB7 "
    );
  }
  if (result.roots.length === 0) return "Passed: no root was touched";
  return [
    "Passed",
    ...mention("unenforced", "mandatory finding", " not enforced"),
    ...undecided,
    ...mention("advisory", "advisory finding"),
    ...mention("overridden", "finding", " overridden")
  ].join(" \xB7 ");
}

// src/result/schema.ts
var text = string();
var count = pipe(number(), integer(), minValue(0));
var line = pipe(number(), integer(), minValue(1));
var level = picklist(LEVELS);
function described(schema, description2) {
  return pipe(schema, description(description2));
}
var place = object({ file: text, line });
var problem = object({
  message: text,
  hint: optional(text),
  file: optional(text),
  line: optional(line)
});
var warning = object({
  ...problem.entries,
  topic: optional(
    described(
      text,
      "Only a warning that comes of deciding the verdict has one. A merge works those out afresh."
    )
  )
});
var finding = object({
  policy: text,
  level,
  status: picklist(["open", "waived", "overridden", "undecided"]),
  existing: described(boolean(), "It was already so before this change."),
  blocking: optional(described(boolean(), "It fails the gate.")),
  fingerprint: described(text, "Stays the same until the finding or a value behind it changes."),
  message: text,
  fix: optional(text),
  recommended: optional(described(level, "The level that the policy suggests for this one finding.")),
  address: optional(text),
  previousAddress: optional(described(text, "The address before a move.")),
  action: optional(text),
  attribute: optional(text),
  waitsFor: optional(
    described(array(text), "What an undecided finding waits for. Only those have it; it may be empty.")
  ),
  file: optional(text),
  line: optional(line),
  cause: optional(described(place, "Where the value comes from, if that is elsewhere.")),
  excerpt: optional(described(text, "The source line at `cause`, else at `line`.")),
  related: optional(array(object({ address: text, file: optional(text), line: optional(line) }))),
  waiver: optional(object({ reason: text, expires: optional(text) })),
  override: optional(object({ by: text, reason: text, url: optional(text) }))
});
var policy = object({
  id: text,
  level,
  outcome: picklist(["passed", "failed", "error"]),
  declaredLevel: optional(described(level, "Its level before plangate.yml is applied.")),
  recommended: optional(level),
  title: optional(text),
  description: optional(text),
  link: optional(text)
});
var resourceChange = object({
  address: text,
  action: described(
    text,
    "create, update, replace, delete, forget, move, import, or Terraform's word for another."
  ),
  previousAddress: optional(text),
  attributes: array(
    object({
      path: text,
      before: optional(described(text, "As text to show. Absent if there was no value.")),
      after: optional(text),
      forcesReplacement: optional(boolean())
    })
  ),
  omittedAttributes: optional(described(count, "How many more attributes change than are listed."))
});
var rootResultSchema = object({
  name: text,
  folder: optional(
    described(text, "Its folder, where several plans share one and `name` tells them apart.")
  ),
  commit: optional(text),
  policyDigest: described(text, "Covers the policies, their data and their parameters."),
  resources: count,
  changes: object({
    create: count,
    update: count,
    replace: count,
    delete: count,
    move: count,
    import: count,
    forget: count
  }),
  partial: optional(
    described(boolean(), "The plan left resources out, and `allow-partial` let it be judged.")
  ),
  policies: array(policy),
  switchedOff: optional(described(array(text), "Policies that plangate.yml kept from running here.")),
  findings: array(finding),
  resourceChanges: optional(array(resourceChange)),
  warnings: optional(array(problem)),
  errors: array(problem)
});
var overrideOffer = object({ code: text, policy: text, root: text });
var resultSchema = object({
  schema: literal(1),
  verdict: picklist(["passed", "blocked", "error"]),
  errors: array(problem),
  roots: array(rootResultSchema),
  warnings: optional(
    described(array(warning), "What a reader should know, though it does not change the verdict.")
  ),
  commit: optional(text),
  policySources: optional(
    described(
      array(object({ name: text, commit: optional(text) })),
      "The branches and repositories that policies came from."
    )
  ),
  expectedRoots: optional(
    described(count, "How many roots a merged report had to cover, if it has another number.")
  ),
  overrideOffers: optional(described(array(overrideOffer), "Codes for `/plangate override`.")),
  overriders: optional(described(array(text), "Who may post those codes, as plangate.yml names them.")),
  acceptOffer: optional(
    described(
      object({ code: text, files: array(text), accepters: optional(array(text)) }),
      "The code for `/plangate accept`, the files it stands for, and who may post it."
    )
  )
});

// src/report/json.ts
function renderJson(result) {
  return jsonText(arrange(result, resultSchema));
}
function jsonText(value) {
  return `${escapeForLogs(JSON.stringify(value, void 0, 2))}
`;
}
function escapeForLogs(json) {
  return json.replace(
    new RegExp("[\\u007f-\\u009f\\u2028-\\u202e\\u2066-\\u2069]|#(?=\\p{DI}*#)", "gu"),
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`
  );
}
function arrange(value, { wrapped, item, entries }) {
  if (typeof value !== "object" || value === null) return value;
  if (wrapped) return arrange(value, wrapped);
  if (item && Array.isArray(value)) return value.map((member) => arrange(member, item));
  const arranged = {};
  for (const key in entries) {
    const member = value[key];
    if (member !== void 0) arranged[key] = arrange(member, entries[key]);
  }
  return arranged;
}

// src/report/junit.ts
function renderJunit(result) {
  const general = result.errors.length > 0 ? [{ name: "plangate", cases: result.errors.map(errorCase) }] : [];
  return junitXml([...general, ...result.roots.map(suiteOf)]);
}
function suiteOf(root) {
  const findings = groupBy(root.findings, ({ policy: policy2 }) => policy2);
  const outcomes = new Map(root.policies.map(({ id, outcome }) => [id, outcome]));
  const ids = [.../* @__PURE__ */ new Set([...outcomes.keys(), ...findings.keys()])];
  const policyCases = ids.map((id) => policyCase(id, outcomes.get(id), findings.get(id) ?? []));
  return { name: root.name, cases: [...root.errors.map(errorCase), ...policyCases] };
}
function policyCase(name2, outcome, findings) {
  const output = findings.filter(({ blocking: blocking2 }) => !blocking2).map(describe).join("\n\n");
  const blocking = findings.filter((finding2) => finding2.blocking);
  const [first] = blocking;
  if (first) {
    const message = blocking.length === 1 ? first.message : counted(blocking.length, "blocking finding");
    const detail = blocking.map(describe).join("\n\n");
    return { name: name2, ...placeToChange(first), outcome: { kind: "failure", message, detail }, output };
  }
  if (outcome === "error")
    return { name: name2, outcome: { kind: "error", message: "The policy could not be evaluated." }, output };
  const isUndecided = findings.length > 0 && findings.every(({ status }) => status === "undecided");
  return {
    name: name2,
    outcome: isUndecided ? { kind: "skipped", message: "Undecided until apply." } : void 0,
    output
  };
}
function describe(finding2) {
  const { level: level2, status, existing, message, address, fix, waiver, override } = finding2;
  const place2 = placeToChange(finding2);
  return [
    `[${level2}, ${status}${existing ? ", already there" : ""}] ${message}`,
    [address, place2 && formatPlace(place2)].filter(Boolean).join(" at "),
    fix && `Fix: ${fix}`,
    waiver && `Waived: ${waiver.reason}`,
    override && `Overridden by ${override.by}: ${override.reason}`
  ].filter(Boolean).join("\n");
}
function errorCase(problem2, index) {
  const place2 = placeOf(problem2);
  const detail = [place2 && formatPlace(place2), problem2.message, problem2.hint].filter(Boolean).join("\n");
  return {
    name: `error ${index + 1}`,
    ...place2,
    outcome: { kind: "error", message: problem2.message, detail }
  };
}

// src/report/context.ts
function contextPhrases(result, quote) {
  const { roots, commit, expectedRoots = roots.length, policySources = [] } = result;
  const policies = roots.flatMap((root) => root.policies);
  const all = new Set(policies.map(({ id }) => id)).size;
  const unpassed = (/* @__PURE__ */ new Set([
    ...policies.filter(({ outcome }) => outcome !== "passed").map(({ id }) => id),
    ...roots.flatMap((root) => root.findings.map(({ policy: policy2 }) => policy2))
  ])).size;
  const resources = roots.reduce((sum, root) => sum + root.resources, 0);
  const sources = listed(
    policySources,
    5,
    (source) => source.commit ? `${quote(source.name)} at ${quote(source.commit.slice(0, 7))}` : quote(source.name)
  );
  return [
    all > 0 && (unpassed > 0 ? `${Math.max(0, all - unpassed)} of ${counted(all, "policy")} passed` : counted(all, "policy")),
    all > 0 && counted(resources, "resource"),
    (expectedRoots > 1 || expectedRoots > roots.length) && `${roots.length} of ${counted(expectedRoots, "root")}`,
    commit && `commit ${quote(commit.slice(0, 7))}`,
    sources && `policies from ${sources}`
  ].filter((phrase) => Boolean(phrase));
}

// src/report/rows.ts
var MAX_MESSAGES = 5;
function rowsOf(result) {
  const policies = new Map(
    result.roots.flatMap((root) => root.policies.map((policy2) => [policy2.id, policy2]))
  );
  const all = result.roots.flatMap((root) => root.findings.map((finding2) => ({ finding: finding2, root: root.name })));
  const toRow = (group) => ({
    first: group[0].finding,
    findings: group.map(({ finding: finding2 }) => finding2),
    standing: standingOf(group[0].finding),
    policy: policies.get(group[0].finding.policy),
    roots: result.roots.length > 1 ? [...new Set(group.map(({ root }) => root))] : [],
    resources: new Set(
      group.flatMap(({ root, finding: finding2 }) => finding2.address ? `${root} ${finding2.address}` : [])
    ).size
  });
  return [...groupBy(all, ({ finding: finding2 }) => keyOf(finding2)).values()].map(toRow).sort(
    (a, b) => STANDINGS.indexOf(a.standing) - STANDINGS.indexOf(b.standing) || Number(a.first.existing) - Number(b.first.existing) || strictness(b.first.level) - strictness(a.first.level) || Number(a.first.status === "undecided") - Number(b.first.status === "undecided") || gravity(b) - gravity(a)
  );
}
function gravity({ first, policy: policy2 }) {
  return strictness(first.recommended ?? policy2?.recommended ?? first.level);
}
function keyOf(finding2) {
  const { policy: policy2, level: level2, status, existing, address, message, waiver, override } = finding2;
  const place2 = placeToChange(finding2);
  const cause = place2?.line === void 0 ? [place2?.file, address ? blockAddress(address) : message] : formatPlace(place2);
  return JSON.stringify([policy2, level2, status, existing, cause, waiver, override]);
}
function messagesOf({ first, findings }) {
  const distinct = distinctBy(
    findings,
    ({ message, address }) => blockAddress(address ? message.replaceAll(address, "") : message)
  );
  const chosen = distinct.length <= MAX_MESSAGES ? distinct : distinct.filter(({ address }) => address === first.address);
  const shown = chosen.slice(0, 4 * MAX_MESSAGES).map(({ message }) => message);
  return { shown, others: distinct.length - shown.length };
}
function addressesOf({ findings }) {
  return [...new Set(findings.flatMap(({ address }) => address ?? []))];
}
function fixesOf({ findings }) {
  const fixes = [...new Set(findings.flatMap(({ fix }) => fix ?? []))];
  return fixes.length > 2 ? fixes.slice(0, 1) : fixes;
}
function awaitedBy({ findings }, messages) {
  return unlessNamed([...new Set(findings.flatMap(({ waitsFor }) => waitsFor ?? []))], messages);
}
function furtherPlacesOf({ first, findings }) {
  const related = (relation, places2) => places2.flatMap((place2) => placeOf(place2) ?? []).map((place2) => ({ ...place2, relation }));
  const main = placeToChange(first);
  const places = [
    ...related("used at", findings),
    ...related(
      "see also",
      findings.flatMap((finding2) => finding2.related ?? [])
    )
  ];
  return distinctBy(places, formatPlace).filter(
    ({ file, line: line2 }) => file !== main?.file || line2 !== main.line
  );
}
function unnamedAddresses(row, messages) {
  return unlessNamed(addressesOf(row), messages);
}
function unlessNamed(names, messages) {
  return names.every((name2) => messages.some((message) => message.includes(name2))) ? [] : names;
}
function extentOf({ roots, resources }) {
  const parts = [
    resources > 1 && counted(resources, "resource"),
    roots.length > 1 && counted(roots.length, "root")
  ];
  return parts.filter(Boolean).join(" in ") || void 0;
}

// src/report/changes.ts
var ACTION_WORDS = /* @__PURE__ */ new Map([
  ["delete", "destroyed"],
  ["replace", "replaced"],
  ["forget", "forgotten"],
  ["update", "updated"],
  ["move", "moved"],
  ["import", "imported"],
  ["create", "created"]
]);
function changePhrases(changes) {
  return [...ACTION_WORDS].flatMap(([action, word]) => {
    const count2 = changes[action];
    return count2 ? [{ text: `${count2} ${word}`, destroys: action === "delete" || action === "replace" }] : [];
  });
}

// src/report/markdown/fit.ts
var PRIORITIES = ["essential", "findings", "waivers", "folded", "changes"];
var ASSURED_ITEMS = 10;
function byteLength(text2) {
  return Buffer.byteLength(text2);
}
function fit(sections, maxBytes) {
  const drafts = sections.map((section) => ({ ...section, kept: [] }));
  let room = maxBytes;
  function fill(draft, limit) {
    const { items, kept, between = "\n" } = draft;
    for (const item of items.slice(kept.length, limit)) {
      const text2 = plainText(item());
      const cost = byteLength(kept.length === 0 ? `${blockOf(draft, [text2])}

` : between + text2);
      if (cost > room) return false;
      room -= cost;
      kept.push(text2);
    }
    return true;
  }
  const ranked = PRIORITIES.flatMap((priority) => drafts.filter((draft) => draft.priority === priority));
  const essential = ranked.filter(({ priority }) => priority === "essential");
  for (let limit = 1; limit <= ASSURED_ITEMS; limit++) for (const draft of essential) fill(draft, limit);
  for (const draft of ranked) if (!fill(draft, Infinity)) break;
  const omitted = /* @__PURE__ */ new Map();
  for (const { noun, items, kept } of ranked)
    if (kept.length < items.length) omitted.set(noun, (omitted.get(noun) ?? 0) + items.length - kept.length);
  const blocks2 = drafts.filter(({ kept }) => kept.length > 0).map((draft) => blockOf(draft, draft.kept));
  return { blocks: blocks2, omitted };
}
function blockOf({ before, between = "\n", after }, texts) {
  return lines(before, texts.join(between), after);
}
function lines(...texts) {
  return texts.filter((text2) => text2 !== void 0).join("\n");
}
function folded(summary, section) {
  const before = lines(`<details><summary>${summary}</summary>`, "", section.before);
  return { ...section, before, after: lines(section.after, "", "</details>") };
}

// src/report/markdown/changes.ts
var MAX_ROOTS_IN_LINE = 4;
var MAX_ATTRIBUTES = 50;
var ACTIONS = [...ACTION_WORDS.keys()];
function changesLine({ roots }) {
  const notable = roots.filter((root) => phrasesOf([root]) !== "");
  if (notable.length === 0)
    return roots.length > 0 && roots.every((root) => root.errors.length === 0) ? "No changes" : "";
  if (notable.length > MAX_ROOTS_IN_LINE)
    return `In ${counted(notable.length, "root")}: ${phrasesOf(notable)}`;
  const label = (root) => roots.length === 1 && root.name === "." ? "Plan" : name(root.name);
  return notable.map((root) => `${label(root)}: ${phrasesOf([root])}`).join(" \xB7 ");
}
function phrasesOf(roots) {
  const totals = {};
  for (const [action, count2] of roots.flatMap((root) => Object.entries(root.changes)))
    totals[action] = (totals[action] ?? 0) + count2;
  const phrases = changePhrases(totals).map(({ text: text2, destroys }) => destroys ? `**${text2}**` : text2);
  return [...phrases, ...roots.some((root) => root.partial) ? ["**partial plan**"] : []].join(", ");
}
function changesSection({ roots }) {
  const changes = roots.flatMap(
    (root) => (root.resourceChanges ?? []).map((change) => ({
      change,
      root: roots.length > 1 ? root.name : void 0
    }))
  ).sort((a, b) => ACTIONS.indexOf(a.change.action) - ACTIONS.indexOf(b.change.action));
  return folded(`Changes to ${counted(changes.length, "resource")}`, {
    priority: "changes",
    noun: "changed resource",
    before: "```diff",
    after: "```",
    items: changes.map(
      ({ change, root }, index) => () => diffOf(change, root, changes[index - 1]?.change)
    )
  });
}
function diffOf(change, root, above) {
  const { address, action, previousAddress, attributes, omittedAttributes = 0 } = change;
  const sign = action === "create" ? "+" : action === "delete" ? "-" : "!";
  const from = previousAddress && `${action === "move" ? "" : "and moved "}from ${previousAddress}`;
  const news = [ACTION_WORDS.get(action) ?? action, from, root && `in ${root}`].filter(Boolean).join(" ");
  const heading = `${sign} ${fencedText(address)} (${fencedText(news)})`;
  if (above && isLike(change, above)) return `${heading}, as above`;
  const shown = attributes.toSorted((a, b) => Number(b.forcesReplacement ?? false) - Number(a.forcesReplacement ?? false)).slice(0, MAX_ATTRIBUTES);
  const omitted = omittedAttributes + attributes.length - shown.length;
  return [
    heading,
    ...shown.map((attribute) => `      ${attributeLine(attribute, sign === "!")}`),
    ...omitted > 0 ? [`      \u2026 and ${counted(omitted, "more attribute")}`] : []
  ].join("\n");
}
function isLike(change, other) {
  const essence = ({ address, action, attributes }) => JSON.stringify([blockAddress(address), action, attributes]);
  return change.attributes.length > 0 && !change.omittedAttributes && !other.omittedAttributes && essence(change) === essence(other);
}
function attributeLine({ path: path2, before, after, forcesReplacement }, showsBoth) {
  const sides = showsBoth ? [before ?? "null", after ?? "null"] : [after ?? before ?? "null"];
  return `${fencedText(path2)} = ${sides.map(fencedText).join(" \u2192 ")}${forcesReplacement ? "  # forces replacement" : ""}`;
}

// src/report/markdown/findings.ts
var MAX_OPEN_ADVICE = 10;
var MAX_BOLD_LENGTH = 300;
var TABLE_HEAD = "| | Problem | Where |\n|---|---|---|";
var FOLDS = [
  ["advisory", (count2) => `\u26A0\uFE0F ${counted(count2, "advisory finding")}`],
  ["undecided", (count2) => `\u23F3 ${counted(count2, "advisory finding")} undecided until apply`],
  ["older", (count2) => `\u{1F553} ${counted(count2, "older finding")}, already there before this change`],
  ["overridden", (count2) => `\u{1F513} ${counted(count2, "overridden finding")}`],
  ["waived", (count2) => `\u{1F4DD} ${counted(count2, "waived finding")}`]
];
function findingSections(rows, placeLink) {
  const table = (some, priority) => ({
    priority,
    noun: "finding row",
    before: TABLE_HEAD,
    items: some.map((row) => () => tableRow([iconOf(row), problemCell(row), whereCell(row, placeLink)]))
  });
  const having = (...standings) => rows.filter(({ standing }) => standings.includes(standing));
  const advice = having("blocking").length > 0 ? [] : having("advisory").slice(0, MAX_OPEN_ADVICE);
  const open = /* @__PURE__ */ new Set([...having("blocking", "unenforced", "undecided-mandatory"), ...advice]);
  const folds = FOLDS.map(([standing, summary]) => {
    const rest = having(standing).filter((row) => !open.has(row));
    const count2 = rest.reduce((sum, row) => sum + row.findings.length, 0);
    const more = standing === "advisory" && advice.length > 0 ? " more" : "";
    return folded(summary(count2) + more, table(rest, standing === "advisory" ? "findings" : "folded"));
  });
  return { open: table([...open], "essential"), folds };
}
function iconOf({ first, standing }) {
  if (standing === "blocking") return first.level === "soft-mandatory" ? "\u270B" : "\u26D4";
  if (standing === "waived") return "\u{1F4DD}";
  if (standing === "overridden") return "\u{1F513}";
  if (standing === "older") return "\u{1F553}";
  return first.status === "undecided" ? "\u23F3" : "\u26A0\uFE0F";
}
function problemCell(row) {
  const { first } = row;
  const { shown, others } = messagesOf(row);
  const awaited = listed(awaitedBy(row, shown), 3, code);
  const isTold = awaited === "" && Boolean(first.waitsFor?.length);
  const { waiver, override } = first;
  return [
    ...shown.map((message) => messageLine(message, row.standing === "blocking")),
    others > 0 && `\u2026 and ${others} more like it`,
    first.status === "undecided" && !isTold && `**Undecided** until apply${awaited && `: waits for ${awaited}`}`,
    waiver && `**Waived**${waiver.expires ? ` until ${name(waiver.expires)}` : ""}: ${prose(waiver.reason)}`,
    override && `**Overridden** by ${code(override.by)}: ${prose(override.reason)}`,
    ...waiver || override ? [] : fixesOf(row).map((fix) => `**Fix:** ${prose(fix)}`),
    ...smallPrint(row, shown).map((line2) => `<sub>${line2}</sub>`)
  ].filter(Boolean).join("<br>");
}
function messageLine(message, blocks2) {
  const text2 = prose(message) || "(no message)";
  return blocks2 && message.length <= MAX_BOLD_LENGTH ? `**${text2}**` : text2;
}
function smallPrint(row, messages) {
  const { policy: policy2, level: level2, existing, attribute } = row.first;
  const addresses = unnamedAddresses(row, messages);
  const resources = [
    listed(addresses, addresses.length > 3 ? 1 : 3, code),
    attribute && !messages.some((message) => message.includes(attribute)) && code(attribute)
  ];
  const rule = [
    link(name(policy2), row.policy?.link),
    level2,
    existing && row.standing !== "older" && "already there",
    row.policy?.title && prose(row.policy.title)
  ];
  return [resources, rule].map((phrases) => phrases.filter(Boolean).join(" \xB7 ")).filter(Boolean);
}
function whereCell(row, placeLink) {
  const main = placeToChange(row.first);
  const further = furtherPlacesOf(row);
  const isRootPlain = row.roots.length === 1 && main?.file.startsWith(`${row.roots[0] ?? ""}/`);
  const small = [
    ...further.slice(0, 3).map((place2) => `${place2.relation} ${placeLink(place2)}`),
    further.length > 3 && `and ${counted(further.length - 3, "more place")}`,
    extentOf(row),
    !isRootPlain && listed(row.roots, 3, name)
  ].filter((line2) => Boolean(line2));
  return [...main ? [placeLink(main)] : [], ...small.map((line2) => `<sub>${line2}</sub>`)].join("<br>");
}

// src/report/offers.ts
var CODES_PER_LINE = 50;
function overrideLines(result) {
  return [...groupBy(result.overrideOffers ?? [], ({ policy: policy2 }) => policy2)].flatMap(
    ([policy2, offers]) => Array.from({ length: Math.ceil(offers.length / CODES_PER_LINE) }, (_unused, index) => {
      const some = offers.slice(index * CODES_PER_LINE, (index + 1) * CODES_PER_LINE);
      const roots = result.roots.length > 1 ? some.map(({ root }) => root) : [];
      return {
        policy: policy2,
        roots,
        command: `/plangate override ${some.map(({ code: code2 }) => code2).join(" ")} <reason>`
      };
    })
  );
}
function acceptLine(code2) {
  return `/plangate accept ${code2} <reason>`;
}

// src/report/markdown/people.ts
var MAX_NAMED = 4;
var ROLE_HOLDERS = /* @__PURE__ */ new Map([
  ["admin", "an admin"],
  ["maintain", "a maintainer"]
]);
function anyOf(key, people = []) {
  if (people.length === 0 || people.length > MAX_NAMED) return `one of the config's ${code(key)}`;
  return people.map(described2).join(" or ");
}
function described2(entry) {
  const role = /^role:(.+)/.exec(entry)?.[1]?.trim();
  if (role !== void 0) return ROLE_HOLDERS.get(role.toLowerCase()) ?? `anyone with the ${code(role)} role`;
  const name2 = code(entry.replace(/^@/, ""));
  return entry.includes("/") ? `a member of ${name2}` : name2;
}

// src/report/markdown/notices.ts
var MAX_OPEN_NOTES = 5;
function paragraphs(noun, items, write) {
  return { priority: "essential", noun, between: "\n\n", items: items.map((item) => () => write(item)) };
}
function errorSection(result, placeLink) {
  return paragraphs("error", errorsOf(result), (error) => {
    const hint = error.hint ? `<br>**Fix:** ${prose(error.hint)}` : "";
    const where = whereOf(error, placeLink);
    return `\u274C ${where && `${where}: `}${prose(error.message)}${hint}`;
  });
}
function noteSections(notes, placeLink) {
  const write = (note) => {
    const where = whereOf(note, placeLink);
    return `\u2139\uFE0F ${where && `${where}: `}${prose(note.message)}${note.hint ? ` ${prose(note.hint)}` : ""}`;
  };
  const rest = notes.slice(MAX_OPEN_NOTES);
  return {
    open: paragraphs("note", notes.slice(0, MAX_OPEN_NOTES), write),
    fold: folded(`\u2139\uFE0F ${counted(rest.length, "more note")}`, {
      ...paragraphs("note", rest, write),
      priority: "folded"
    })
  };
}
function whereOf(problem2, placeLink) {
  const place2 = placeOf(problem2);
  const roots = listed(problem2.roots, 3, (root) => `**${name(root)}**`);
  return [roots, place2 && placeLink(place2)].filter(Boolean).join(", ");
}
function offerSections(result) {
  const overrides = paragraphs("override line", overrideLines(result), ({ policy: policy2, roots, command }) => {
    const where = roots.length > 0 ? ` in ${listed(roots, 5, name)}` : "";
    return `\u270B To override ${code(policy2)}${where}, ${anyOf("overriders", result.overriders)} comments:<br>${code(command, Infinity)}`;
  });
  const accepts = paragraphs("accept line", result.acceptOffer ? [result.acceptOffer] : [], (offer) => {
    const files = listed(offer.files, 20, code);
    return `\u{1F510} To judge this pull request by its own version of ${files}, ${anyOf("accepters", offer.accepters)} comments:<br>${code(acceptLine(offer.code))}`;
  });
  return [overrides, accepts];
}
function overrideSection(rows) {
  const granted = rows.flatMap(
    ({ first: { policy: policy2, override } }) => override ? [{ policy: policy2, ...override }] : []
  );
  return paragraphs(
    "override",
    distinctBy(granted, (grant) => JSON.stringify(grant)),
    ({ policy: policy2, by, reason, url }) => `\u{1F513} ${code(policy2)} was ${link("overridden", url)} by ${code(by)}: ${prose(reason)}`
  );
}

// src/report/markdown/place-link.ts
function placeLinker(fileUrl) {
  return (place2) => link(name(formatPlace(place2)), fileUrl?.({ file: place2.file, line: place2.line }));
}

// src/report/markdown/ready-waivers.ts
function readyWaivers(result) {
  const blocking = result.roots.flatMap(
    (root) => root.findings.filter((finding2) => finding2.blocking).map(({ policy: policy2, address }) => ({ policy: policy2, address, root: root.name }))
  );
  return folded("Waivers for what blocks, ready for plangate.yml", {
    priority: "waivers",
    noun: "ready waiver",
    before: "Give each a reason, and a last day as `expires: YYYY-MM-DD` if it should end.\n\n```yaml\nwaivers:",
    after: "```",
    items: distinctBy(blocking, (waiver) => JSON.stringify(waiver)).map(
      ({ policy: policy2, address, root }) => () => [
        `  - policy: ${scalar(policy2)}`,
        `    address: ${address ? scalar(address) : '"*" # The finding names no resource, so this covers the whole policy.'}`,
        `    root: ${scalar(root)}`,
        "    reason: TODO say why this is acceptable"
      ].join("\n")
    )
  });
}
function scalar(text2) {
  const isPlain = /^[a-z_][\w./["\]-]*$/i.test(text2) && !/^(?:true|false|null)$/i.test(text2);
  return isPlain ? text2 : escapeForLogs(JSON.stringify(text2)).replaceAll("<", "\\u003c");
}

// src/report/markdown/index.ts
var ICONS = { passed: "\u2705", blocked: "\u26D4", error: "\u274C" };
function renderMarkdown(result, settings) {
  const { maxBytes = Infinity } = settings;
  const sections = sectionsOf(result, settings);
  const { head, foot } = frameOf(result, settings);
  const assemble = (blocks2) => `${[...head, ...blocks2, ...foot].join("\n\n")}
`;
  const room = maxBytes - byteLength(assemble([]));
  const whole = fit(sections, room);
  if (room >= 0 && whole.omitted.size === 0) return assemble(whole.blocks);
  const longestNotice = cutNotice(fit(sections, 0), settings);
  const cut = fit(sections, room - byteLength(`${longestNotice}

`));
  const candidates = [assemble([...cut.blocks, cutNotice(cut, settings)]), `${headline(result)}
`];
  return candidates.find((text2) => byteLength(text2) <= maxBytes) ?? "";
}
function sectionsOf(result, settings) {
  const placeLink = placeLinker(settings.fileUrl);
  const rows = rowsOf(result);
  const findings = findingSections(rows, placeLink);
  const notes = noteSections(
    warningsOf(result).filter(({ topic }) => topic !== CANNOT_BLOCK),
    placeLink
  );
  return [
    errorSection(result, placeLink),
    findings.open,
    ...offerSections(result),
    overrideSection(rows),
    notes.open,
    ...findings.folds,
    notes.fold,
    ...settings.target === "summary" ? [readyWaivers(result)] : [],
    changesSection(result)
  ];
}
function frameOf(result, { label, moreUrl, target }) {
  const phrases = (parts) => plainText(parts.filter(Boolean).join(" \xB7 "));
  const cannotBlock = result.warnings?.find(({ topic }) => topic === CANNOT_BLOCK);
  const caveat = cannotBlock && prose(cannotBlock.message);
  const context = phrases([
    "plangate",
    label && name(label),
    ...contextPhrases(result, name),
    target !== "summary" && moreUrl && link("run", moreUrl)
  ]);
  const icon = ICONS[result.verdict];
  if (result.verdict === "passed" && result.roots.every((root) => root.findings.length === 0))
    return {
      head: [
        `${phrases([`${icon} **${headline(result)}**`, changesLine(result), caveat])} <sub>${context}</sub>`
      ],
      foot: []
    };
  const advice = caveat && `\u2139\uFE0F ${caveat} ${prose(cannotBlock.hint ?? "")}`.trim();
  return {
    head: [`### ${icon} ${headline(result)}`, phrases([changesLine(result)])].filter(Boolean),
    foot: [phrases([advice]), `<sub>${context}</sub>`].filter(Boolean)
  };
}
function cutNotice({ omitted }, { target, moreUrl }) {
  const what = listed([...omitted], omitted.size, ([noun, count2]) => counted(count2, noun));
  const summary = target === "summary" ? "" : `The ${link("job summary", moreUrl)} has more. `;
  return `\u2702\uFE0F Left out to fit GitHub's size limit: ${what}. ${summary}The JSON result (\`json-file\`) has everything.`;
}

// src/report/sarif.ts
var MAX_DESCRIPTION_LENGTH = 1e3;
function renderSarif(result) {
  const policies = distinctBy(
    result.roots.flatMap((root) => root.policies),
    ({ id }) => id
  );
  const ruleIndexes = new Map(policies.map(({ id }, index) => [id, index]));
  const log = {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "plangate", rules: policies.map(ruleOf) } },
        invocations: [
          {
            executionSuccessful: result.verdict !== "error",
            toolExecutionNotifications: [
              ...errorsOf(result).map((error) => notificationOf(error, "error")),
              ...warningsOf(result).map((warning2) => notificationOf(warning2, "warning"))
            ]
          }
        ],
        results: result.roots.flatMap(
          (root) => root.findings.map((finding2) => resultOf(finding2, root.name, ruleIndexes.get(finding2.policy)))
        ),
        properties: { verdict: result.verdict }
      }
    ]
  };
  return jsonText(log);
}
function ruleOf({ id, level: level2, title, description: description2, link: link2 }) {
  const summary = title || id;
  const detail = description2 || summary;
  return {
    id,
    shortDescription: { text: clipped(summary, MAX_DESCRIPTION_LENGTH) },
    fullDescription: { text: clipped(detail, MAX_DESCRIPTION_LENGTH) },
    help: { text: detail },
    helpUri: webAddress(link2),
    defaultConfiguration: { level: level2 === "advisory" ? "warning" : "error" }
  };
}
function resultOf(finding2, root, ruleIndex) {
  const { policy: policy2, level: level2, status, existing, blocking, address, attribute, fix } = finding2;
  const others = [
    ...finding2.cause ? [{ place: placeOf(finding2), text: "The value is used here." }] : [],
    ...(finding2.related ?? []).map((related2) => ({ place: placeOf(related2), text: related2.address }))
  ];
  const related = others.flatMap(
    ({ place: place2, text: text2 }, index) => place2 ? [{ id: index + 1, ...locationOf(place2), message: messageOf(text2) }] : []
  );
  return {
    ruleId: policy2,
    ruleIndex,
    level: severityOf(finding2),
    message: messageOf(finding2.message || policy2),
    locations: [
      {
        // Code scanning refuses a whole file for one result with no location, so the root's folder stands in.
        ...locationOf(placeToChange(finding2) ?? { file: root }),
        logicalLocations: address ? [{ fullyQualifiedName: address, kind: "resource" }] : void 0
      }
    ],
    relatedLocations: related.length > 0 ? related : void 0,
    // Not as `primaryLocationLineHash`: upload-sarif computes that, and warns of each value that differs.
    partialFingerprints: { "plangate/v1": finding2.fingerprint },
    suppressions: suppressionsOf(finding2),
    properties: { root, level: level2, status, existing, blocking, attribute, fix }
  };
}
function severityOf({ blocking, status, level: level2 }) {
  if (blocking) return "error";
  if (status === "undecided") return "note";
  return level2 === "advisory" ? "warning" : "error";
}
function suppressionsOf({ waiver, override }) {
  const justification = waiver ? `Waived: ${waiver.reason}` : override && `Overridden by ${override.by}: ${override.reason}`;
  return justification ? [{ kind: "external", status: "accepted", justification }] : void 0;
}
function notificationOf(problem2, level2) {
  const place2 = placeOf(problem2);
  return {
    level: level2,
    message: messageOf([problem2.message, problem2.hint].filter(Boolean).join("\n")),
    locations: place2 && [locationOf(place2)],
    properties: problem2.roots.length > 0 ? { roots: problem2.roots } : void 0
  };
}
function locationOf({ file, line: line2 }) {
  const uri = printable(file).split("/").map(encodeURIComponent).join("/");
  return {
    physicalLocation: {
      artifactLocation: { uri },
      region: line2 === void 0 ? void 0 : { startLine: line2 }
    }
  };
}
function messageOf(text2) {
  return { text: text2.replaceAll("](", "] (") };
}

// src/report/text/index.ts
var import_picocolors = __toESM(require_picocolors(), 1);

// src/report/text/row.ts
var MAX_MESSAGES2 = 5;
var MARKS = {
  blocking: ["\u2716", "red"],
  unenforced: ["\u25B2", "yellow"],
  "undecided-mandatory": ["?", "magenta"],
  advisory: ["\u25B2", "yellow"],
  undecided: ["?", "magenta"],
  older: ["\u25CB", "gray"],
  overridden: ["\u25CB", "gray"],
  waived: ["\u25CB", "gray"]
};
function rowLines(row, page) {
  const all = [...new Set(row.findings.map(({ message }) => message))];
  const shown = all.length <= MAX_MESSAGES2 ? all : messagesOf(row).shown;
  const rest = `  \u2026 and ${all.length - shown.length} more like it, which --format json lists`;
  return [
    titleLine(row, page),
    ...shown.flatMap((message) => hanging(message, "  ", page)),
    ...shown.length < all.length ? [page.ink.dim(rest)] : [],
    ...sourceLines(row, page),
    ...detailLines(row, shown, page)
  ];
}
function titleLine({ first, standing, policy: policy2 }, { ink }) {
  const [mark, colour] = MARKS[standing];
  const facts = [first.level, first.status !== "open" && first.status, first.existing && "already there"];
  const title = policy2?.title ? ` ${ink.dim(`\xB7 ${oneLine(policy2.title)}`)}` : "";
  return `${ink[colour](`${mark} ${facts.filter(Boolean).join(", ")}`)}  ${ink.bold(oneLine(first.policy))}${title}`;
}
function labelled(label) {
  return `    ${label.padEnd(11)}`;
}
function sourceLines({ first }, { ink }) {
  const place2 = placeToChange(first);
  if (!place2) return [];
  const at = ink.dim(labelled("at")) + ink.cyan(oneLine(formatPlace(place2)));
  if (!first.excerpt) return [at];
  return [
    at,
    `${labelled("")}${ink.dim(`${place2.line ?? ""} \u2502`)} ${ink.bold(oneLine(first.excerpt.trim()))}`
  ];
}
function detailLines(row, messages, page) {
  const { waiver, override, attribute } = row.first;
  const detail = (label, text2, paint = page.ink.dim) => text2 ? hanging(text2, labelled(label), page, paint) : [];
  const addresses = unnamedAddresses(row, messages);
  const places = groupBy(furtherPlacesOf(row), ({ relation }) => relation);
  return [
    ...[...places].flatMap(([relation, some]) => detail(relation, listed(some, 3, formatPlace))),
    ...detail("resource", listed(addresses, addresses.length > 3 ? 1 : 3)),
    ...detail("attribute", attribute),
    ...detail(row.roots.length > 1 ? "roots" : "root", listed(row.roots, 5)),
    ...detail("waits for", listed(awaitedBy(row, messages), 3)),
    ...detail("waived", waiver && waiver.reason + (waiver.expires ? ` (until ${waiver.expires})` : "")),
    ...detail("overridden", override && `by ${override.by}: ${override.reason}`),
    ...waiver || override ? [] : fixesOf(row).flatMap((fix) => detail("fix", withoutFences(fix), page.ink.green))
  ];
}

// src/report/text/index.ts
function renderText(result, style) {
  const page = { ink: import_picocolors.default.createColors(style.colour ?? false), width: style.width };
  const paragraphs2 = [
    ...rowsOf(result).map((row) => rowLines(row, page)),
    ...warningsOf(result).map((warning2) => problemLines(warning2, "Note", page)),
    ...errorsOf(result).map((error) => problemLines(error, "Error", page)),
    offerLines(result, page),
    [...result.roots.flatMap((root) => rootLine(root, page)), ...verdictLines(result, page)]
  ];
  return paragraphs2.filter((lines2) => lines2.length > 0).map((lines2) => `${lines2.join("\n")}
`).join("\n");
}
function problemLines(problem2, kind, page) {
  const { ink } = page;
  const place2 = placeOf(problem2);
  const where = [
    place2 && formatPlace(place2),
    problem2.roots.length > 0 && `in ${listed(problem2.roots, 5)}`
  ].filter(Boolean);
  const label = `${kind}: `;
  const indent = " ".repeat(label.length);
  return [
    ...hanging(
      problem2.message,
      label,
      page,
      (text2) => ink.bold(kind === "Error" ? ink.red(text2) : ink.blue(text2))
    ),
    ...where.length > 0 ? [indent + ink.cyan(oneLine(where.join(" ")))] : [],
    ...problem2.hint ? hanging(problem2.hint, indent, page) : []
  ];
}
function offerLines(result, page) {
  const { acceptOffer } = result;
  const offer = (purpose, command) => [
    ...hanging(`To ${purpose}, comment on the pull request:`, "", page),
    `  ${page.ink.bold(oneLine(command))}`
  ];
  return [
    ...overrideLines(result).flatMap(
      ({ policy: policy2, roots, command }) => offer(`override ${policy2}${roots.length > 0 ? ` in ${listed(roots, 5)}` : ""}`, command)
    ),
    ...acceptOffer ? offer(`use its version of ${listed(acceptOffer.files, 10)}`, acceptLine(acceptOffer.code)) : []
  ];
}
function rootLine(root, { ink }) {
  const changes = changePhrases(root.changes).map(({ text: text2, destroys }) => destroys ? ink.red(text2) : text2);
  const quiet = root.errors.length > 0 ? "not judged" : "no changes";
  const phrases = [
    ...changes.length > 0 ? changes : [quiet],
    ...root.partial ? [ink.yellow("partial plan")] : []
  ];
  return [`${ink.bold(oneLine(root.name === "." ? "Plan" : root.name))}: ${phrases.join(", ")}`];
}
function verdictLines(result, page) {
  const { ink } = page;
  const verdict = result.verdict === "passed" ? ink.green(`\u2714 ${headline(result)}`) : ink.red(`\u2716 ${headline(result)}`);
  const context = contextPhrases(result, oneLine).join(" \xB7 ");
  return [ink.bold(verdict), ...context ? hanging(context, "  ", page).map((line2) => ink.dim(line2)) : []];
}

// src/report/render.ts
var RENDERERS = {
  text: renderText,
  json: renderJson,
  markdown: (result) => renderMarkdown(result, { target: "comment" }),
  sarif: renderSarif,
  junit: renderJunit
};
function render(format, result, style = {}) {
  return RENDERERS[format](result, style);
}

// src/report/files.ts
var import_node_path = __toESM(require_node_path(), 1);
var FILE_FORMATS = ["json", "sarif", "junit"];
function writeReportFiles(result, options, cwd, logger) {
  const writeAll = (written) => FILE_FORMATS.flatMap((format) => {
    const name2 = options[`${format}-file`];
    try {
      if (name2 !== void 0) writeUserFile(import_node_path.default.resolve(cwd, name2), name2, render(format, written));
      return [];
    } catch (error) {
      return redactedProblems(error, logger);
    }
  });
  const errors = writeAll(result);
  if (errors.length === 0) return result;
  const failed = { ...result, verdict: "error", errors: [...result.errors, ...errors] };
  writeAll(failed);
  return failed;
}

export {
  overridesFor,
  decide,
  resultSchema,
  errorsOf,
  headline,
  rowsOf,
  messagesOf,
  addressesOf,
  fixesOf,
  awaitedBy,
  furtherPlacesOf,
  extentOf,
  renderMarkdown,
  render,
  writeReportFiles
};
