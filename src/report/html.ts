import { isPicked } from '../config/each.js';
import { spellGuardrail, withAdditions } from '../config/rule-changes.js';
import type { Scenario } from '../config/types.js';
import type { ConfigTexts, Side } from '../gate/evidence.js';
import { parseConfigs } from '../gate/configs.js';
import { acceptanceOf } from '../gate/gate.js';
import type { Result, ScenarioResult } from '../result/types.js';
import { fitted, type Report, type Section } from './blocks.js';
import { roleOf, shownRun } from './cases.js';
import { ruleOf, type WrittenRule } from './guardrails.js';
import { html, htmlBlock, htmlPage } from './html-page.js';
import type { ReportContext } from './lead.js';
import { outlineOf } from './outline.js';
import { differencesHtml } from './page/differences.js';
import { scenariosHtml, type ChoosableCase, type DrawnScenario } from './page/scenarios.js';
import type { CaseLogs, PlottedRules } from './page/sources.js';
import { footerOf } from './replays.js';
import { byVerdict, hasMoved } from './title.js';

/** Each side's log in a scenario's `shown` run, and in each of its `alsoShown`. */
export interface ScenarioLogs extends CaseLogs {
  scenario: string;
  alsoShown?: Record<Side, string | null>[];
}

const TEXT_BYTES = 400_000;

/** The page of `check --html`. */
export function renderHtml(
  result: Result,
  logs: ScenarioLogs[],
  configs: ConfigTexts,
  context: ReportContext = {},
): string {
  const rulesByName = new Map(result.scenarios.map(({ name }) => [name, rulesOf(name, result, configs)]));
  const writtenRule: WrittenRule = (scenario, guardrail) => {
    const rule = ruleOf(rulesByName.get(scenario), guardrail);
    return rule ? spellGuardrail(rule) : null;
  };
  const scenarios = byVerdict(result.scenarios).map((scenario): DrawnScenario => {
    const { name, verdict } = scenario;
    const [rules, files] = [rulesByName.get(name), logs.find((entry) => entry.scenario === name)];
    const differences = differencesHtml(scenario);
    return {
      name,
      isOpen: verdict === result.verdict && hasMoved(scenario),
      opening: differences && `<section>\n<h2>Seeds of ${html(name)}</h2>\n${differences}\n</section>`,
      cases: rules && files ? casesOf(scenario, rules, files) : [],
    };
  });
  // A page outlasts the logs, and is passed on to people who do not have them.
  const origin = footerOf({ ...result, logFolder: undefined });
  return pageOf(outlineOf(result, { ...context, writtenRule }, 'page'), origin, scenarios);
}

/** A report, with the figures between its open and its folded sections. `origin` says what was run. */
export function pageOf(outline: Report, origin: string, scenarios: DrawnScenario[]): string {
  const sections = outline.sections.filter(({ blocks }) => blocks.some(({ kind }) => kind !== 'pictures'));
  const { links, body: figures } = scenariosHtml(scenarios);
  const body = fitted({ ...outline, sections }, TEXT_BYTES + Buffer.byteLength(figures), (report) =>
    [
      leadHtml(report, origin),
      links,
      ...report.sections.filter(({ folded }) => !folded).map(sectionHtml),
      figures,
      ...report.sections.filter(({ folded }) => folded).map(sectionHtml),
    ].join('\n'),
  );
  return htmlPage(outline.title, body, ['choices.js', 'plots.js', 'field.js']);
}

function leadHtml({ title, tone, lead }: Report, origin: string): string {
  const top = `<p class="origin">simgate · ${html(origin)}</p>\n<h1>${html(title)}</h1>`;
  return `<header class="lead ${tone}">\n${top}\n${lead.map(htmlBlock).join('\n')}\n</header>`;
}

function sectionHtml({ title, folded, blocks }: Section): string {
  const body = blocks.map(htmlBlock).join('\n');
  return folded
    ? `<details>\n<summary>${html(title)}</summary>\n${body}\n</details>`
    : `<section>\n<h2>${html(title)}</h2>\n${body}\n</section>`;
}

function casesOf(scenario: ScenarioResult, rules: PlottedRules, logs: ScenarioLogs): ChoosableCase[] {
  const { shown, alsoShown, behaviour } = scenario;
  const files = [logs, ...(logs.alsoShown ?? [])];
  return (shown ? [shown, ...alsoShown] : []).map((run, index) => {
    const which = shownRun(scenario, run);
    return {
      id: run.case,
      role: roleOf(scenario.failures, run),
      caption: which && `In ${which}`,
      rules,
      values: scenario.cases.find(({ id }) => id === run.case)?.values ?? {},
      logs: { base: files[index]?.base ?? null, head: files[index]?.head ?? null, reference: logs.reference },
      guardrails: run.guardrails,
      differing: behaviour?.keys.map(({ key }) => key) ?? [],
    };
  });
}

/** The rules that judged a scenario: the base's with the change's additions, or the change's own once accepted. */
function rulesOf(name: string, result: Result, configs: ConfigTexts): PlottedRules | undefined {
  const parsed = parseConfigs(configs);
  const [base, head] = [parsed.base, parsed.head].map((config) => {
    const all = config?.scenarios ?? [];
    // Without the recorded files, a scenario that `each` splits by them stands for all its parts.
    return all.find((scenario) => scenario.name === name) ?? all.find((scenario) => isPicked(scenario, [name]));
  });
  if (!base || !head) {
    const only = base ?? head;
    return only && { ...only, renamed: [] };
  }
  const renamed = base.signals.flatMap(({ name: signal, key }): PlottedRules['renamed'] => {
    const now = head.signals.find((other) => other.name === signal)?.key ?? key;
    return now === key ? [] : [[key, now]];
  });
  return { ...(acceptanceOf(result).accepted === 'nothing' ? merged(base, head) : head), renamed };
}

function merged(base: Scenario, head: Scenario): Scenario {
  const names = new Set([...base.signals, ...base.derived].map(({ name }) => name));
  const signals = head.signals.filter(({ name }) => !names.has(name));
  const zones = head.zones.filter(
    (zone) => !base.zones.some(({ corners }) => String(corners) === String(zone.corners)),
  );
  return { ...withAdditions(base, head), signals: [...base.signals, ...signals], zones: [...base.zones, ...zones] };
}
