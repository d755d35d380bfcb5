import { groupBy } from "../grouping.ts";
import { canonicalJson } from "../json/text.ts";
import { sameJson, type Path } from "../json/value.ts";
import { valuesAfter, type Resource } from "../plan/resources.ts";
import type { Policy } from "../policy/policy.ts";
import { planWith, withValue } from "./altered-plans.ts";
import { authorsOf } from "./authors.ts";
import { conclude, type Answer } from "./conclusion.ts";
import type { Lead } from "./explained.ts";
import { askAgain, type Budget, type Inquiry } from "./inquiry.ts";
import { resourceReads } from "./reads.ts";
import { suspectsOf, type Suspect } from "./suspects.ts";

interface Experiment {
  readonly leads: readonly Lead[];
  readonly resource: Resource;
  readonly suspects: readonly Suspect[];
  /** The rest of the plan, for a result that needs more than one resource. */
  readonly company: readonly Resource[];
}

/** An experiment that needs the rest of the plan costs the whole plan several times over. */
const MAX_IN_COMPANY = 20;

/** Finds the attribute behind each finding by taking attributes away, or changing them, and asking again. */
export async function findAttributes(
  inquiry: Inquiry,
  policy: Policy,
  leads: readonly Lead[],
  budget: Budget,
): Promise<Lead[]> {
  if (policy.builtin) return [...leads];
  const unexplained = leads.filter((lead) => !lead.attribute && !lead.violation.undecided);
  const experiments = [...groupBy(unexplained, (lead) => lead.resource)].flatMap(
    ([resource, ofResource]): Experiment[] => {
      if (!resource) return [];
      const values = valuesAfter(resource);
      const { after } = resourceReads(authorsOf(policy, ofResource), resource.type);
      const suspects = values ? suspectsOf(values, after) : [];
      return [{ leads: ofResource, resource, suspects, company: [] }];
    },
  );

  // Instances of one block mostly fail alike, and then one of them answers for all.
  const alike = [...groupBy(experiments, likeness).values()];
  const found = new Map<Lead, Path | undefined>();
  const representatives = alike.map(([first]) => first);
  const unreproduced = await run(inquiry, policy, representatives, budget, found);
  const accompanied = unreproduced
    .slice(0, MAX_IN_COMPANY)
    .map((experiment) => ({ ...experiment, company: inquiry.plan.resources }));
  await run(inquiry, policy, accompanied, budget, found);

  const attributes = new Map(
    alike.flatMap((group) =>
      group.flatMap(({ leads: own }) =>
        own.map((lead, index) => [lead, found.get(group[0].leads[index] ?? lead)] as const),
      ),
    ),
  );
  return leads.map((lead) => ({ ...lead, attribute: lead.attribute ?? attributes.get(lead) }));
}

function likeness({ leads, resource, suspects }: Experiment): string {
  // Which of several messages from one definition is which, only their text can tell.
  const keyOf = (lead: Lead): string | undefined => authorsOf(lead.policy, [lead]).key;
  const byKey = groupBy(leads, keyOf);
  const messages = leads.map((lead) => {
    const key = keyOf(lead);
    const isOnlyOne = key !== undefined && byKey.get(key)?.length === 1;
    return isOnlyOne ? [key] : lead.violation.message.replaceAll(resource.address, "");
  });
  const tested = suspects
    .filter(({ alternatives }) => alternatives.length > 0)
    .map(({ path, value }) => [path, value]);
  return canonicalJson([
    resource.type,
    resource.action,
    resource.change?.change.replace_paths,
    messages,
    tested,
  ]);
}

/** Records what each experiment shows. Returns those whose results did not come again, and so showed nothing. */
async function run(
  inquiry: Inquiry,
  policy: Policy,
  experiments: readonly Experiment[],
  budget: Budget,
  found: Map<Lead, Path | undefined>,
): Promise<Experiment[]> {
  const variantsOf = ({ resource, suspects }: Experiment): Pick<Resource, "change" | "planned">[] => [
    resource,
    ...suspects.flatMap(({ path, alternatives }) =>
      [undefined, ...alternatives].map((value) => withValue(resource, path, value)),
    ),
  ];
  const costOf = ({ suspects }: Experiment): number =>
    suspects.reduce((sum, { alternatives }) => sum + 1 + alternatives.length, 1);
  const afforded = experiments.filter((experiment) =>
    budget.spend(policy, costOf(experiment), experiment.company.length || 1),
  );
  const plans = afforded.flatMap((experiment) =>
    variantsOf(experiment).map((variant) => {
      const { company, resource } = experiment;
      return planWith(
        inquiry.plan,
        company.length > 0 ? company.map((other) => (other === resource ? variant : other)) : [variant],
      );
    }),
  );
  const answers = (await askAgain(inquiry, policy, plans)).values();
  const next = (): Answer => answers.next().value;

  return afforded.filter(({ leads, resource, suspects }) => {
    const untouched = next() ?? [];
    const trials = suspects.map((suspect) => ({
      suspect,
      without: next(),
      withOthers: suspect.alternatives.map(next),
    }));
    const reproduced = leads.filter(({ violation }) =>
      untouched.some(({ raw }) => sameJson(raw, violation.raw)),
    );
    for (const lead of reproduced) {
      // A message that prints the altered value is another message, so the number of results counts too.
      const isGone = (answer: Answer): boolean =>
        answer !== undefined &&
        answer.length < untouched.length &&
        !answer.some(({ raw }) => sameJson(raw, lead.violation.raw));
      found.set(lead, conclude(trials, isGone, forcingAttribute(policy, resource)));
    }
    return reproduced.length < leads.length;
  });
}

function forcingAttribute(policy: Policy, { action, type, change }: Resource): Path | undefined {
  return action === "replace" && resourceReads(policy, type).readsActions
    ? change?.change.replace_paths?.[0]
    : undefined;
}
