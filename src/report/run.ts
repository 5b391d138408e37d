// The report of `simgate run`: how each scenario stands, why its cases fail, and a page of their logs.
import path from 'node:path';
import type { Scenario } from '../config/types.js';
import type { SideResult } from '../result/types.js';
import { replayCommand } from '../result/wording/phrases.js';
import { typicalOf, type ExplainedRun, type FailingCases, type TimeInStates } from '../score/why.js';
import { listed } from '../shared/words.js';
import { text, type Block, type Report } from './blocks.js';
import { roleOf } from './cases.js';
import { pageOf } from './html.js';
import { sideReportOf } from './one-side.js';
import type { DrawnScenario } from './page/scenarios.js';
import { headline } from './title.js';
import { describeAlike, describeCount, distinctFailures, timeSection, whyOf } from './why.js';

/** One scenario whose cases all left a log, or whose failed command left one. */
export interface ScenarioRun {
  scenario: Scenario;
  side: SideResult;
  failures: FailingCases[];
  timeInStates: TimeInStates[];
  warnings: string[];
  /** The report of that failure. */
  failure?: Report;
  runs: (ExplainedRun & { log: string })[];
}

const MOST_CASES_NAMED = 10;
const MOST_FAILURES_PLOTTED = 5;
const OVERWRITTEN = '<p>Later runs wrote over some logs. To plot one of those, name it with --scenario and --case.</p>';
const TONE_ORDER = ['bad', 'warning', 'good'];

/** `config` is the path of the config, as it was given. */
export function runReportOf(run: ScenarioRun, config: string): Report {
  const { scenario, side, failures, warnings, runs } = run;
  const report = sideReportOf(scenario, side);
  if (run.failure) return { ...run.failure, sections: report.sections };
  const failing = distinctFailures(failures).flatMap((failure): Block[] => {
    const why = whyOf(failure);
    if (runs.length === 1) return why ? [text(why, 'Why')] : [];
    const cases = `${describeCount(failure)}: ${listed(failure.cases, MOST_CASES_NAMED)}.`;
    const words = [cases, describeAlike(failure), why, 'To run the first alone:'].filter(Boolean).join(' ');
    return [
      text(words, 'Failing cases'),
      { kind: 'command', text: replayCommand(scenario.name, failure.cases[0], config) },
    ];
  });
  return { ...report, lead: [...report.lead, ...failing, ...warnings.map((warning) => text(warning, 'Warning'))] };
}

/** `problems` are the reports of the scenarios that lack a log. `folder` holds the config. */
export function renderRunPage(all: ScenarioRun[], problems: Report[], config: string, folder: string): string {
  const reports = [
    ...problems,
    ...all.map((run) => {
      const report = runReportOf(run, config);
      return {
        ...report,
        sections: [...report.sections, timeSection([run])].filter(({ blocks }) => blocks.length > 0),
      };
    }),
  ].sort((a, b) => TONE_ORDER.indexOf(a.tone) - TONE_ORDER.indexOf(b.tone));
  // Cases that write to one path leave only the last one's log.
  const lastWriters = new Map(all.flatMap(({ runs }) => runs.map((run) => [run.log, run])));
  const scenarios = all.map((run) => drawnOf(run, (one) => lastWriters.get(one.log) === one, folder));
  return pageOf(joined(reports), 'the working tree, with no base', scenarios);
}

/** Each of several reports becomes a section. */
function joined(reports: Report[]): Report {
  const [first, another] = reports;
  if (first && !another) return first;
  const titles = reports.map(({ title }) => title);
  const sections = reports.flatMap(({ title, tone, lead, sections: own }) => {
    const blocks = [...lead, ...own.flatMap((section) => section.blocks)];
    return { title, folded: tone === 'good', blocks };
  });
  return { title: headline('Run', titles), tone: first?.tone ?? 'good', lead: [], sections };
}

function drawnOf(
  run: ScenarioRun,
  hasLog: (one: ScenarioRun['runs'][number]) => boolean,
  folder: string,
): DrawnScenario {
  const { scenario, failures, runs } = run;
  const logged = new Map(runs.filter(hasLog).map((one) => [one.case.id, one]));
  const worst = failures
    .slice(0, MOST_FAILURES_PLOTTED)
    .flatMap(({ cases }) => cases.find((id) => logged.has(id)) ?? []);
  const failing = new Set(failures.flatMap(({ cases }) => cases));
  const passing = [...logged.values()].filter((one) => !failing.has(one.case.id));
  const typical = typicalOf(passing, ({ score }) => score.total);
  const ids = new Set([...worst, ...(typical ? [typical.case.id] : [])]);
  const reference = scenario.reference && path.join(folder, scenario.reference.log);
  const cases = [...ids]
    .flatMap((id) => logged.get(id) ?? [])
    .map(({ case: { id, values }, score, log }) => ({
      id,
      role: roleOf(failures, { case: id, hasFault: false, isTypical: true }),
      caption: id ? `In the case ${id}` : null,
      rules: { ...scenario, renamed: [] },
      values,
      logs: { base: null, head: log, reference },
      guardrails: score.guardrails,
      differing: [],
    }));
  const opening = logged.size < runs.length ? OVERWRITTEN : '';
  return { name: scenario.name, isOpen: failures.length > 0 || run.failure !== undefined, opening, cases };
}
