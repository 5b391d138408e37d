import type { CaseResult, Clause, Result, ScenarioResult } from '../result/types.js';
import { describeRate, percent } from '../result/wording/seeds.js';
import { counted } from '../shared/words.js';
import { clip, oneLine } from './escape.js';

const LONGEST_TITLE = 200;
const MOST_RATES = 2;
const VERDICT_ORDER = ['revert', 'blocked', 'keep'];

export const VERDICT_WORDS = { keep: 'Keep', revert: 'Revert', blocked: 'Blocked' } as const;

/** The answer in a line, as plain text. */
export function titleOf(result: Result): string {
  const { word, briefs } = answerOf(result);
  const [first = '', ...others] = briefs;
  return headline(word, [[first, ...shownRatesOf(result, first)].join('; '), ...others]);
}

function answerOf(result: Result): { word: string; briefs: string[] } {
  const { verdict, scenarios, clauses } = result;
  if (verdict !== 'keep') {
    const deciding = clauses.filter((clause) => clause.verdict === verdict);
    return { word: VERDICT_WORDS[verdict], briefs: deciding.map((clause) => inScenario(result, clause, clause.brief)) };
  }
  const milestones = scenarios.flatMap(({ milestone }) => milestone?.brief ?? []);
  const losses = acceptedLosses(result);
  if (losses.length > 0) return { word: 'Keep', briefs: [...losses, ...milestones] };
  return milestones.length > 0
    ? { word: 'Milestone', briefs: milestones }
    : { word: 'Keep', briefs: [whyKept(result)] };
}

/** Each share, and each rate of `or-else`, that is shown to have moved, the worse first, unless the title has `said` so. */
function shownRatesOf(result: Result, said: string): string[] {
  const shown = result.scenarios
    .flatMap((scenario) => scenario.reliability.map((rate) => ({ rate, label: labelOf(result, scenario) })))
    .filter(({ rate }) => rate.shown && (rate.kind === 'or-else' || rate.share !== null))
    .filter(({ rate }) => !said.includes(describeRate(rate)))
    .map(({ rate, label }) => {
      const isOfTitle = label === undefined || said.includes(`${label}:`) || said.includes(`${label} `);
      if (!isOfTitle) return { order: rate.shown === 'worse' ? 1 : 2, words: `${label}: ${describeRate(rate)}` };
      // The title of a share that falls short has the change's rate already.
      if (rate.base && said.includes(`${rate.guardrail} holds in `)) {
        return { order: 0, words: `on the base ${percent(1 - rate.base.failed / rate.base.cases)}` };
      }
      return { order: rate.shown === 'worse' ? 1 : 2, words: describeRate(rate) };
    });
  return shown
    .sort((a, b) => a.order - b.order)
    .slice(0, MOST_RATES)
    .map(({ words }) => words);
}

/** A gain in one scenario must not hide what a rebaseline let through in another. */
function acceptedLosses({ rebaseline, scenarios, clauses }: Result): string[] {
  if (rebaseline?.kind !== 'accepted') return [];
  const worse = scenarios.filter(({ improvement }) => improvement !== null && improvement < 0).map(({ name }) => name);
  return clauses
    .filter(({ code, scenario }) => code === 'compared' && worse.includes(scenario ?? ''))
    .map(({ brief }) => `a loss is accepted as the new baseline, ${brief}`);
}

export function headline(word: string, [first = '', ...others]: string[]): string {
  const more = others.length > 0 ? ` (and ${others.length} more)` : '';
  return `${word}: ${clip(oneLine(first), LONGEST_TITLE)}${more}`;
}

/** A clause's text, led by its scenario's name where there are several and the text does not give it. */
export function inScenario(result: Result, { scenario }: Clause, text: string): string {
  if (scenario === null || result.scenarios.length < 2) return text;
  return ` ${text} `.replace(/[,.:;"]+ | "/g, ' ').includes(` ${scenario} `) ? text : `${scenario}: ${text}`;
}

/** A scenario's name, where there are several. */
export function labelOf(result: Result, { name }: ScenarioResult): string | undefined {
  return result.scenarios.length > 1 ? name : undefined;
}

/** Whether the change passes and there is nothing to tell: the same behaviour under the same rules. */
export function isUnchanged(result: Result): boolean {
  const sameRules = result.ruleChanges.length + result.ruleAdditions.length === 0 && !result.shortCuts?.length;
  const sameRuns = !result.scenarios.some(hasMoved);
  const sameTests = result.facts.every(({ tests }) => !tests?.newlySkipped?.length && !tests?.deleted?.length);
  return result.verdict === 'keep' && sameTests && sameRules && sameRuns;
}

/** Whether something moved: the scenario is not kept, or its robot behaves otherwise than on the base. */
export function hasMoved({ verdict, head, behaviour, milestone, improvement, cases }: ScenarioResult): boolean {
  if (head === null) return false;
  return (
    verdict !== 'keep' ||
    behaviour?.divergence !== null ||
    milestone !== null ||
    Boolean(improvement) ||
    !cases.every(ties)
  );
}

/** The scenarios that get detail: the only one, or else those in which something moved, the worst first. */
export function scenariosInDetail({ scenarios }: Result): ScenarioResult[] {
  return scenarios.length < 2 ? scenarios : byVerdict(scenarios).filter(hasMoved);
}

/** The worst first, and last those in which nothing moved. */
export function byVerdict(scenarios: ScenarioResult[]): ScenarioResult[] {
  const placeOf = (scenario: ScenarioResult): number =>
    VERDICT_ORDER.indexOf(scenario.verdict) + (hasMoved(scenario) ? 0 : 0.5);
  return scenarios.toSorted((a, b) => placeOf(a) - placeOf(b));
}

function ties({ base, head }: CaseResult): boolean {
  return base?.metric === head?.metric && base?.total === head?.total;
}

function whyKept(result: Result): string {
  const skipped = result.facts.flatMap(({ tests }) => tests?.newlySkipped ?? []).length;
  const deleted = result.facts.flatMap(({ tests }) => tests?.deleted ?? []).length;
  if (deleted > 0) return `${counted(deleted, 'test is', 'tests are')} deleted`;
  if (skipped > 0) return `${counted(skipped, 'test is', 'tests are')} newly skipped`;
  if (result.scenarios.every(({ head }) => head === null)) return 'no watched file changed';
  // Of many cases, the logs of only one are compared for the report.
  const hasCases = result.scenarios.some(({ cases }) => cases.length > 0);
  if (isUnchanged(result)) return hasCases ? 'every case scores as before' : 'the robot behaves exactly as before';
  if (result.rebaseline?.kind === 'accepted') return 'accepted as the new baseline';
  const moved = result.scenarios.find(({ improvement }) => improvement !== 0)?.name;
  const score = result.clauses.find(({ kind, scenario }) => kind === 'score' && scenario === moved);
  if (score) return inScenario(result, score, score.brief);
  const compared = result.scenarios.every(({ improvement, objective }) => improvement === 0 && objective);
  return compared ? 'the score is the same, and the guardrails hold' : 'the guardrails hold';
}
