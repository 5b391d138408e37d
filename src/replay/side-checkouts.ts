import path from 'node:path';
import type { Scenario } from '../config/types.js';
import type { ConfigTexts, Side } from '../gate/evidence.js';
import type { ScenarioRules } from '../gate/rules.js';
import { commitWithFilesOf } from '../git/mixed-commit.js';
import type { ChangeOptions } from './change.js';
import { Checkout, type CheckoutOptions, type Commands } from './checkout.js';
import type { CheckoutFolders, CheckoutName } from './checkout-folders.js';

/** The code that one scheduler runs. */
export interface ComparedCheckouts {
  head: Checkout;
  base: Checkout | null;
  /** Where the base runs a scenario on the change's harness. Undefined for one that it runs on its own. */
  onNewHarness: (rules: ScenarioRules) => Checkout | undefined;
}

export interface SideOptions {
  commits: ChangeOptions;
  texts: ConfigTexts;
  scenarios: ScenarioRules[];
  folders: CheckoutFolders;
  commands: Commands;
}

/** Each version of the code that a check may run. None is checked out until a command needs it. */
export class SideCheckouts {
  private readonly base: Checkout | null;
  private readonly changeSha: string;
  /** One for each set of harness files, since a file of one scenario's harness may be another's robot. */
  private readonly harnesses = new Map<string, Checkout>();
  private earlierBase: Checkout | undefined;

  constructor(private readonly options: SideOptions) {
    const { baseSha, testedSha, snapshotSha = testedSha } = options.commits;
    this.base = baseSha === null ? null : this.checkoutOf('base', 'base', baseSha);
    this.changeSha = snapshotSha;
  }

  /** The whole change, against its base. */
  async ofChange(earlierRuns: number | undefined): Promise<ComparedCheckouts> {
    const { base, harnesses, changeSha } = this;
    for (const { newHarness } of this.options.scenarios) {
      if (!base || !newHarness || harnesses.has(keyOf(newHarness))) continue;
      const sha = await commitWithFilesOf(this.options.commits.repository, base.sha, changeSha, newHarness.files);
      harnesses.set(
        keyOf(newHarness),
        this.checkoutOf(`harness${harnesses.size + 1}`, 'base', sha, { isOnNewHarness: true }),
      );
    }
    return { head: this.checkoutOf('head', 'head', changeSha, { earlierRuns }), base, onNewHarness: this.onNewHarness };
  }

  /**
   * One commit of the change, with these files of the change's harness. An early commit lacks what the base gained
   * later, so it is held against the commit that it started from.
   */
  async ofCommit(sha: string, harness: string[]): Promise<ComparedCheckouts> {
    const { repository } = this.options.commits;
    const code = harness.length > 0 ? await commitWithFilesOf(repository, sha, this.changeSha, harness) : sha;
    const head = this.checkoutOf('bisect', 'head', code, { sha, isBisecting: true });
    const { base, onNewHarness } = this;
    const start = base && (await repository.findMergeBase(base.sha, sha));
    if (!start || start === base.sha) return { head, base, onNewHarness };
    if (this.earlierBase?.sha !== start)
      this.earlierBase = this.checkoutOf('bisect-base', 'base', start, { isBisecting: true });
    return { head, base: this.earlierBase, onNewHarness };
  }

  private readonly onNewHarness = ({ newHarness }: ScenarioRules): Checkout | undefined =>
    newHarness && this.harnesses.get(keyOf(newHarness));

  private checkoutOf(name: CheckoutName, side: Side, sha: string, more: Partial<CheckoutOptions> = {}): Checkout {
    const { texts, scenarios, folders, commands } = this.options;
    const home = path.posix.dirname(side === 'base' ? (texts.basePath ?? texts.path) : texts.path);
    const open = (): Promise<string> => folders.open(name, sha, home);
    return new Checkout({ side, sha, open, scenarios: scenariosOn(side, scenarios), ...more }, commands);
  }
}

function keyOf({ files }: { files: string[] }): string {
  return files.join('\0');
}

/** A timeout that the change raises is raised for the base too; one that it lowers must not fail the base. */
function scenariosOn(side: Side, all: ScenarioRules[]): Scenario[] {
  if (side === 'head') return all.map(({ head }) => head.scenario);
  return all
    .flatMap((rules) => [rules, rules.newHarness?.without ?? []].flat())
    .flatMap(({ base, head }) =>
      base ? [base.scenario, { ...base.scenario, timeoutSeconds: head.scenario.timeoutSeconds }] : [],
    );
}
