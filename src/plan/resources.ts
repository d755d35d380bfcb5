import type { Json } from "../json/value.ts";
import type {
  Change,
  PlanJson,
  ResourceChange,
  StateModule,
  StateResource,
  StateValues,
} from "./plan-json.ts";

/** One resource instance, at any module depth, joined to its change. */
export interface Resource {
  readonly address: string;
  readonly type: string;
  readonly mode: string;
  /** `create`, `update`, `replace`, `delete`, `forget`, `read` or `no-op`; one that is new to us stays as it is. */
  readonly action: string;
  readonly change?: ResourceChange;
  readonly planned?: StateResource;
}

export interface Plan {
  /** As Terraform wrote it, secrets included. */
  readonly json: PlanJson;
  readonly resources: readonly Resource[];
  /** A deposed object shares its address with the current one, which wins here. */
  readonly byAddress: ReadonlyMap<string, Resource>;
}

type Joined = Omit<Resource, "planned"> & { planned?: StateResource };

export function flattenPlan(json: PlanJson): Plan {
  const resources: Joined[] = [];
  const byAddress = new Map<string, Joined>();

  json.resource_changes?.forEach((change) => {
    const { address, type, mode } = identify(change);
    const resource = { address, type, mode, action: actionOf(change.change), change, planned: undefined };
    resources.push(resource);
    if (!change.deposed || !byAddress.has(address)) byAddress.set(address, resource);
  });
  for (const planned of flattenModules(json.planned_values)) {
    const { address, type, mode } = identify(planned);
    const changed = byAddress.get(address);
    if (changed && !changed.change?.deposed) changed.planned = planned;
    if (changed) continue;
    const resource = { address, type, mode, action: "no-op", change: undefined, planned };
    resources.push(resource);
    byAddress.set(address, resource);
  }
  return { json, resources, byAddress };
}

/** The values that a resource will have; for one that goes away, nothing. */
export function valuesAfter({ change, planned }: Resource): Json | undefined {
  return change ? change.change.after : planned?.values;
}

/** The resources of `planned_values` or of a state, from every depth. */
export function flattenModules(values: StateValues | undefined): StateResource[] {
  const resources: StateResource[] = [];
  const visit = (module: StateModule): void => {
    for (const resource of module.resources ?? []) resources.push(resource);
    module.child_modules?.forEach(visit);
  };
  if (values?.root_module) visit(values.root_module);
  return resources;
}

/** A mock that was trimmed by hand may lack any of these fields. */
function identify(entry: Partial<StateResource>): Pick<Resource, "address" | "type" | "mode"> {
  const { type = "", name = "", mode = "managed", address = `${type}.${name}` } = entry;
  return { address, type, mode };
}

function actionOf({ actions = ["no-op"] }: Partial<Change>): string {
  if (actions.length === 1) return actions[0] as string;
  const isReplacement =
    actions.includes("create") && (actions.includes("delete") || actions.includes("forget"));
  return isReplacement ? "replace" : actions.join(", ");
}
