import type { RuleChange } from '../config/types.js';
import { runsInReplay } from '../facts/run.js';
import type { Replay } from '../gate/evidence.js';
import type { Clause, FactResult, Result, ScenarioResult } from '../result/types.js';
import { commandLine, configFlag } from '../result/wording/phrases.js';
import type { Divergence } from '../log/run.js';
import { formatNumber } from '../shared/numbers.js';
import { counted, listed, shortSha } from '../shared/words.js';
import { VERDICT_TONES, table, text, type Block, type Cell, type Report, type Section } from './blocks.js';
import { leadOf, leftOut, notWatched, warningsOf, type Context } from './lead.js';
import { allowedFailures, failingSections, gridSection, hiddenBySeeds, shownRun } from './cases.js';
import { picturesOf } from './charts.js';
import { guardrailSection } from './guardrails.js';
import { scoreSection, unchangedScores, type BestOnRecord } from './scores.js';
import { inScenario, labelOf, titleOf } from './title.js';

const FACT_TONES = { holds: 'good', failed: 'bad', unknown: 'warning' } as const;

/** What a report says, in the order in which a reader needs it. */
export function outlineOf(result: Result, context: Context = {}, medium: 'text' | 'page' = 'text'): Report {
  const sections = [
    rulesSection(result),
    scoreSection(result, context.record ?? []),
    gridSection(result, medium),
    guardrailSection(result.scenarios, context.writtenRule),
    ...failingSections(result),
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
    sections: sections.filter(({ blocks }) => blocks.length > 0),
  };
}

/** The second of an unchanged robot's three lines. */
export function unchangedLine(result: Result, record: BestOnRecord[] = []): string {
  const guardrails = result.scenarios.flatMap(({ head }) => head?.guardrails ?? []);
  const over = guardrails.filter(({ status }) => status === 'over-budget').length;
  const checked = [
    ...(guardrails.length > 0 ? [counted(guardrails.length - over, 'guardrail holds', 'guardrails hold')] : []),
    ...(over > 0 ? [`${over} still over budget`] : []),
    ...(result.facts.length > 0 ? [counted(result.facts.length, 'fact holds', 'facts hold')] : []),
    ...result.facts.flatMap(({ tests }) => (tests?.skipped ? `${counted(tests.skipped, 'test')} skipped` : [])),
  ];
  const sentences = [
    unchangedScores(result, record),
    checked.join(', '),
    ...allowedFailures(result),
    ...new Set(result.scenarios.flatMap(({ seeds }) => (seeds === null ? [] : hiddenBySeeds(seeds)))),
    ...warningsOf(result).map((warning) => `Warning: ${warning.replace(/\.$/, '')}`),
    leftOut(result),
    ...notWatched(result),
    'Nothing to fix',
  ];
  return `${sentences.filter(Boolean).join('. ')}.`;
}

/** Both hashes, and what the answer cost. */
export function footerOf(result: Result): string {
  const base = result.baseSha === null ? 'No base' : `Base ${shortSha(result.baseSha)}`;
  const merge = result.testedSha === result.headSha ? '' : ` (test merge ${shortSha(result.testedSha)})`;
  const dirty = result.dirty ? ' with uncommitted changes' : '';
  const logs = result.logFolder === undefined ? '' : ` · logs in ${result.logFolder}`;
  return `${base}, head ${shortSha(result.headSha)}${merge}${dirty} · ${costOf(result.replays)}${logs}`;
}

function rulesSection({ ruleChanges, ruleAdditions, rebaseline }: Result): Section {
  const row = (effect: Cell) => (it: RuleChange) => [it.rule, it.old ?? 'none', it.new ?? 'none', effect];
  const rows = [
    ...ruleChanges.map(row(rebaseline?.kind === 'accepted' ? 'accepted' : { text: 'blocks', tone: 'warning' })),
    ...ruleAdditions.map(row('applies at once')),
  ];
  const counts = [
    ...(ruleChanges.length > 0 ? [`${ruleChanges.length} changed`] : []),
    ...(ruleAdditions.length > 0 ? [`${ruleAdditions.length} added or tightened`] : []),
  ];
  return {
    title: `Rules: ${counts.join(', ')}`,
    folded: ruleChanges.length === 0,
    blocks: table(['Rule', 'Old', 'New', 'Effect'], rows),
  };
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
    blocks: result.scenarios.flatMap((scenario) => behaviourBlocks(scenario, runLabelOf(result, scenario))),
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
  const run = shownRun(scenario);
  return [labelOf(result, scenario), run && `In ${run}`].filter(Boolean).join('. ') || undefined;
}

function pictureSection(result: Result): Section {
  const blocks = result.scenarios.flatMap((scenario): Block[] => {
    const pictures = picturesOf(scenario);
    return pictures.length > 0 ? [{ kind: 'pictures', label: runLabelOf(result, scenario), pictures }] : [];
  });
  return { title: 'Signals', folded: true, blocks };
}

/** What does not hold is in the lead, and the facts and guardrails that were judged have tables of their own. */
function clauseSection(result: Result): Section {
  const clauses = result.clauses.filter(
    ({ verdict, kind, reached }) => verdict === 'keep' && !(reached && (kind === 'facts' || kind === 'guardrails')),
  );
  const why = (clause: Clause): string => inScenario(result, clause, clause.reason);
  const rows = clauses.map((clause): Cell[] => [
    clause.kind,
    clause.reached ? { text: 'holds', tone: 'good' } : 'not reached',
    why(clause),
  ]);
  const isNews = ({ reached, kind, scenario }: Clause): boolean =>
    reached && !(kind === 'score' && result.scenarios.some(({ name, milestone }) => name === scenario && milestone));
  return {
    title: 'Other clauses',
    folded: true,
    gist: clauses.filter(isNews).map(why).join(' '),
    blocks: table(['Clause', 'Status', 'Why'], rows),
  };
}

function replaySection(replays: Replay[]): Section {
  // A command for each of a thousand cases makes one row.
  const sums = new Map<string, Replay>();
  for (const [index, replay] of replays.entries()) {
    const key = JSON.stringify(replay.cases ? { ...replay, cases: 0, seconds: 0 } : index);
    const { cases = 0, seconds = 0 } = sums.get(key) ?? {};
    sums.set(key, { ...replay, cases: cases + (replay.cases ?? 0), seconds: seconds + replay.seconds });
  }
  const rows = [...sums.values()].map(({ side, step, names, number, cases, cached, seconds }) => [
    [step !== 'run' && step, listed(names), number && `run ${number}`, cases && `(${counted(cases, 'case')})`]
      .filter(Boolean)
      .join(' '),
    step === 'bisect' ? '' : side,
    cached ? `cached (took ${secondsOf(seconds)})` : secondsOf(seconds),
  ]);
  const gist = rows.map(([step, side, time]) => `${side} ${step}: ${time}`.trim()).join('; ');
  return { title: 'What ran', folded: true, gist, blocks: table(['Step', 'Side', 'Time'], rows) };
}

function costOf(replays: Replay[]): string {
  const ran = replays.filter(({ cached }) => !cached);
  const count = ran.filter(({ step }) => step === 'run' || step === 'bisect').length;
  const time = secondsOf(ran.reduce((sum, { seconds }) => sum + seconds, 0));
  const cost = count > 0 ? `${counted(count, 'replay')} in ${time}` : 'nothing was replayed';
  const reused = replays.reduce((sum, { cached, cases = 1 }) => sum + (cached ? cases : 0), 0);
  return reused > 0 ? `${cost}, ${counted(reused, 'run')} from the cache` : cost;
}

function secondsOf(seconds: number): string {
  const whole = Math.round(seconds);
  return whole < 60 ? `${formatNumber(seconds, 2)} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`;
}

function localBlocks(result: Result): Block[] {
  const place = result.dirty ? 'with the same uncommitted changes' : 'in a clone that has both commits';
  return [text(`From the repository's root, ${place}:`), { kind: 'command', text: localCommand(result) }];
}

/** The commands that give the same verdict from the root of a clone, one on each line. */
export function localCommand(result: Result): string {
  const { baseSha, headSha, testedSha } = result;
  const words = [
    ...(baseSha === null ? [] : ['--base', baseSha]),
    ...(result.dirty ? [] : ['--head', testedSha]),
    ...configFlag(result.config),
    ...(result.leftOut.length > 0 ? result.scenarios.flatMap(({ name }) => ['--scenario', name]) : []),
    ...result.facts.flatMap((fact) =>
      runsInReplay(fact.source) ? [] : ['--fact', `${fact.name}=${wordFor(fact, result)}`],
    ),
    ...(result.rebaseline?.kind === 'accepted' ? ['--rebaseline'] : []),
    ...(result.requireImprovement ? ['--require-improvement'] : []),
  ];
  const check = commandLine(['check', ...words]);
  // A test merge is on no branch, so a clone does not have it.
  return testedSha === headSha ? check : `git fetch origin ${testedSha}\n${check}`;
}

/** A check that fails on the base too only blocks, but a fact handed in as failed always reverts. */
function wordFor({ status }: FactResult, { verdict }: Result): string {
  return status === 'holds' ? 'passed' : status === 'failed' && verdict === 'revert' ? 'failed' : 'skipped';
}
