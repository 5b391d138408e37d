// Nobody is there to supply a fact about each candidate, and there is no pull request yet.
import type { Config } from '../config/types.js';
import { isLookedUp } from '../facts/lookup.js';
import type { SuppliedFact } from '../gate/evidence.js';
import { UserError } from '../shared/errors.js';

export function factsLeftToPullRequest({ facts }: Config, supplied: SuppliedFact[]): string[] {
  const onGitHub = facts.filter(isLookedUp).map(({ name }) => name);
  return onGitHub.filter((name) => !supplied.some((fact) => fact.name === name));
}

export function requireFacts({ facts }: Config, supplied: SuppliedFact[]): void {
  const unrun = facts.find((fact) => fact.kind === 'junit' && fact.command === null);
  if (unrun) {
    throw new UserError(
      `The fact "${unrun.name}" only reads test results, so those of other code would stand for each candidate. ` +
        'Add the command that writes them, as in "run: ./gradlew test".',
    );
  }
  const missing = facts.find(({ kind, name }) => kind === 'supplied' && !supplied.some((fact) => fact.name === name));
  if (!missing) return;
  const { name } = missing;
  throw new UserError(
    `The fact "${name}" is supplied, and nobody is there to supply it for each candidate. Make it a run fact, as in ` +
      `"${name}: { run: ./gradlew test }", or vouch for every candidate with --fact ${name}=passed.`,
  );
}
