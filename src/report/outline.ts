import type { Clause, Result, ScenarioResult } from '../result/types.js';
import type { Divergence } from '../log/run.js';
import { formatNumber } from '../shared/numbers.js';
import { counted } from '../shared/words.js';
import { VERDICT_TONES, table, text, type Block, type Cell, type Medium, type Report, type Section } from './blocks.js';
import { allowedFailures, failingSection, shownRun } from './cases.js';
import { picturesOf } from './charts.js';
import { gridSection } from './grid.js';
import { guardrailSection } from './guardrails.js';
import { leadOf, leftOut, notWatched, warningsOf, type ReportContext } from './lead.js';
import { localBlocks } from './local-command.js';
import { replaySection } from './replays.js';
import { rulesSection } from './rules.js';
import { describeReliability, limitsOfSeeds, reliabilitySection } from './reliability.js';
import { scoreSection, scoreTable, unchangedScores, worstPointNotes, type BestOnRecord } from './scores.js';
import { inScenario, labelOf, titleOf, scenariosInDetail } from './title.js';
import { timeSection } from './why.js';

const FACT_TONES = { holds: 'good', failed: 'bad', unknown: 'warning' } as const;

/** What a report says, in the order in which a reader needs it. Only a page has room for a section to start open. */
export function outlineOf(result: Result, context: ReportContext = {}, medium: Medium = 'text'): Report {
  const detailed = scenariosInDetail(result);
  const sections: Section[] = [
    rulesSection(result),
    scoreSection(result, context.record ?? []),
    reliabilitySection(result),
    gridSection(result, medium),
    guardrailSection(detailed, result.scenarios.length > 1, context.writtenRule),
    failingSection(result),
    timeSection(detailed.map((scenario) => ({ ...scenario, label: labelOf(result, scenario) }))),
    factSection(result),
    behaviourSection(result),
    pictureSection(result),
    clauseSection(result),
    replaySection(result.replays),
    { title: 'Get this verdict locally', folded: true, blocks: localBlocks(result), gist: '' },
  ];
  return {
    title: titleOf(result),
    tone: VERDICT_TONES[result.verdict],
    lead: leadOf(result, context),
    sections: sections
      .filter(({ blocks }) => blocks.length > 0)
      .map((section) => (medium === 'page' ? section : { ...section, folded: true })),
  };
}

/** All that is said of an unchanged robot, between the title and the footer. */
export function unchangedBlocks(result: Result, record: BestOnRecord[] = []): Block[] {
  const isSeveral = result.scenarios.length > 1;
  const guardrails = result.scenarios.flatMap(({ head }) => head?.guardrails ?? []);
  const over = guardrails.filter(({ status }) => status === 'over-budget').length;
  const checked = [
    ...(guardrails.length > 0 ? [counted(guardrails.length - over, 'guardrail holds', 'guardrails hold')] : []),
    ...(over > 0 ? [`${over} still over budget`] : []),
    ...(result.facts.length > 0 ? [counted(result.facts.length, 'fact holds', 'facts hold')] : []),
    ...result.facts.flatMap(({ tests }) => (tests?.skipped ? `${counted(tests.skipped, 'test')} skipped` : [])),
  ];
  const sentences = [
    isSeveral ? '' : unchangedScores(result, record),
    checked.join(', '),
    ...worstPointNotes(result),
    ...(isSeveral ? [] : result.scenarios.map((scenario) => describeReliability(scenario, 'rates'))),
    ...allowedFailures(result),
    ...limitsOfSeeds(result),
    ...warningsOf(result).map((warning) => `Warning: ${warning.replace(/\.$/, '')}`),
    leftOut(result),
    ...notWatched(result),
    'Nothing to fix',
  ];
  return [...(isSeveral ? scoreTable(result) : []), text(`${sentences.filter(Boolean).join('. ')}.`)];
}

function factSection({ facts }: Result): Section {
  const holding = facts.filter(({ status }) => status === 'holds');
  const allHold = holding.length === facts.length;
  const rows = [...facts.filter(({ status }) => status !== 'holds'), ...holding].map(({ name, status, reason }) => [
    name,
    { text: status, tone: FACT_TONES[status] },
    reason,
  ]);
  return {
    title: allHold ? 'Facts that hold' : 'Facts',
    folded: allHold,
    gist: allHold ? holding.map(({ name, reason }) => `${name} (${reason})`).join('; ') : undefined,
    blocks: table(['Fact', 'Status', 'Source'], rows),
  };
}

function behaviourSection(result: Result): Section {
  const count = result.scenarios.reduce((sum, { behaviour }) => sum + (behaviour?.keyCount ?? 0), 0);
  return {
    title: `What changed in behaviour${count > 0 ? `: ${counted(count, 'key')}` : ''}`,
    folded: true,
    blocks: scenariosInDetail(result).flatMap((scenario) => behaviourBlocks(scenario, runLabelOf(result, scenario))),
  };
}

function behaviourBlocks(scenario: ScenarioResult, label: string | undefined): Block[] {
  const { behaviour } = scenario;
  if (!behaviour) return [];
  const { divergence, keys, keyCount } = behaviour;
  if (!divergence)
    return [
      text(
        `The head logs the same values as the base${scenario.improvement ? ', at other times or in other cases' : ''}.`,
        label,
      ),
    ];
  const values = `${divergence.a} on the base and ${divergence.b} on the head`;
  const parting = text(`The runs part at ${placeOf(divergence)}: ${divergence.key ?? 'the log'} is ${values}.`, label);
  const rows = keys.map(({ key, largest }) => [key, largest.a, largest.b, timeOf(largest)]);
  const rest = keyCount - keys.length;
  const more =
    rest > 0 ? [text(`${counted(rest, 'more key differs', 'more keys differ')}; simgate diff lists all.`)] : [];
  return [parting, ...table(['Keys that differ most', 'Base', 'Head', 'At'], rows), ...more];
}

function timeOf({ time }: Divergence): string {
  return time === null ? '' : `${formatNumber(time, 6)} s`;
}

function placeOf(divergence: Divergence): string {
  const time = timeOf(divergence);
  if (divergence.frame === null) return time || 'the start';
  return `frame ${divergence.frame}${time && ` (${time})`}`;
}

/** Names the scenario and the run, where there are several. */
function runLabelOf(result: Result, scenario: ScenarioResult): string | undefined {
  const run = shownRun(scenario, scenario.shown);
  return [labelOf(result, scenario), run && `In ${run}`].filter(Boolean).join('. ') || undefined;
}

function pictureSection(result: Result): Section {
  const blocks = scenariosInDetail(result).flatMap((scenario): Block[] => {
    const pictures = picturesOf(scenario);
    return pictures.length > 0 ? [{ kind: 'pictures', label: runLabelOf(result, scenario), pictures }] : [];
  });
  return { title: 'Signals', folded: true, blocks };
}

/** What does not hold is in the lead, as is each score, and the facts and guardrails have tables of their own. */
function clauseSection(result: Result): Section {
  const detailed = new Set([null, ...scenariosInDetail(result).map(({ name }) => name)]);
  const clauses = result.clauses.filter(
    ({ verdict, kind, reached, scenario }) =>
      verdict === 'keep' && detailed.has(scenario) && (!reached || kind === 'rules' || kind === 'reproduction'),
  );
  const why = (clause: Clause): string => inScenario(result, clause, clause.reason);
  const rows = clauses.map((clause): Cell[] => [
    clause.kind,
    clause.reached ? { text: 'holds', tone: 'good' } : 'not reached',
    why(clause),
  ]);
  return {
    title: 'Other clauses',
    folded: true,
    gist: clauses
      .filter(({ reached }) => reached)
      .map(why)
      .join(' '),
    blocks: table(['Clause', 'Status', 'Why'], rows),
  };
}
