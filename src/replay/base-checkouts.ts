import type { ScenarioRules } from '../gate/rules.js';
import { commitWithFilesOf } from '../git/mixed-commit.js';
import type { Repository } from '../git/repository.js';
import type { Checkout } from './checkout.js';
import type { CheckoutName } from './checkout-folders.js';

/** Where the base runs a scenario on the change's harness. Undefined for one that it runs on its own. */
export type OnNewHarness = (rules: ScenarioRules) => Checkout | undefined;

/** A checkout for each set of harness files, since a file of one scenario's harness may be another's robot. */
export async function checkoutsOnNewHarness(
  scenarios: ScenarioRules[],
  { repository, baseSha, headSha }: { repository: Repository; baseSha: string; headSha: string },
  checkoutOf: (name: CheckoutName, sha: string) => Checkout,
): Promise<OnNewHarness> {
  const checkouts = new Map<string, Checkout>();
  for (const { newHarness } of scenarios) {
    if (!newHarness || checkouts.has(newHarness.files.join('\0'))) continue;
    const sha = await commitWithFilesOf(repository, baseSha, headSha, newHarness.files);
    checkouts.set(newHarness.files.join('\0'), checkoutOf(`harness${checkouts.size + 1}`, sha));
  }
  return ({ newHarness }) => newHarness && checkouts.get(newHarness.files.join('\0'));
}
