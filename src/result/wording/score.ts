import { posix } from 'node:path';
import { PLAIN_CASE, runsEachCase } from '../../config/cases.js';
import type { Comparison } from '../../gate/compare.js';
import type { Finding, NoComparison } from '../../gate/findings.js';
import type { GuardrailResult } from '../../score/types.js';
import { formatAmount, formatPair, withUnit } from '../../shared/numbers.js';
import { listed } from '../../shared/words.js';
import type { ScenarioContext, Wording, Words } from './types.js';
import * as say from './phrases.js';
import { unchecked } from './runs.js';
import { bothRates, describeRate, moreSeedsOr, shownRates, whatWouldDecide } from './seeds.js';

const GAIN_NEXT = 'Improve a score, or judge this change without require-improvement.';

const WHY_INCOMPARABLE = {
  objective: "the objective's expression changed",
  command: 'its command or the setup changed',
  cases: "the base has none of the change's cases",
  harness: "the base's robot has no score on the change's harness",
  signals: 'a signal is pointed at a key that only one side logs, while the other key is logged by both',
  'invalid-base': "the base's config is invalid",
};

const BASE_FLAWS = {
  violated: 'The base violates a guardrail with some seeds, so the scores are compared on the others.',
  unreproduced: "The base's runs did not reproduce.",
};

export const SCORE = {
  'no-evidence': (_, { name }) => ({
    brief: `no evidence for ${name}`,
    reason: `No job measured the scenario ${name}: its shard is missing.`,
    next: 'Replay again, and see that some job names this scenario and runs to its end.',
  }),
  'no-cases': (_, { name, lineOf }) => ({
    brief: `${name} has no case`,
    reason: `A files pattern under the cases of ${name} matches no file of the change, so there is nothing to run.`,
    next: 'Commit the files, or correct the pattern.',
    line: lineOf('cases'),
  }),
  'not-replayed': (_, { name }) => ({
    brief: `${name} was not replayed`,
    reason: `${name} was not replayed, since the change does not compile.`,
  }),
  'command-failed': ({ verdict, failure, logged, where, onBase }, context) => {
    const { name, path, lineOf, scenario } = context;
    const { step, command, ending, output, compileError: error } = failure;
    const because = say.describeOnBase(onBase, 'On the base it passes.');
    if (error) {
      const brief = `does not compile: ${posix.basename(error.file)}:${error.line}: ${error.message}`;
      const file = posix.join(posix.dirname(path), error.file);
      return {
        brief: `the change ${brief}`,
        reason: `${say.sentence(`The change ${brief}`)} ${because}`,
        next: `Correct line ${error.line} of ${file}.`,
        detail: output,
        ...(file.startsWith('../') ? { line: lineOf('run') } : { file, line: error.line }),
      };
    }
    // Setup, and a command for all cases, fail for every case at once, and nothing shows which is the cause.
    const isOfAll = step === 'setup' || !runsEachCase(scenario!);
    const replay = say.howToReplay(context, where?.case.id, isOfAll ? 'all' : 'one');
    const violated = logged?.find(({ status }) => status === 'violated');
    return {
      brief: `${step === 'setup' ? 'setup' : name} ${ending}${violated ? `, and ${violated.name} ${violated.brief}` : ''}`,
      reason: `On the change, "${command}" ${ending}${say.inRun(isOfAll && where ? { ...where, case: PLAIN_CASE } : where)}. ${because}${whatItLogged(logged, where?.case.id)}`,
      next: `Read the end of its output${verdict === 'revert' ? ' and fix the cause, or undo the change' : ', and make the command pass'}.${replay}`,
      detail: output,
      line: lineOf('run'),
    };
  },
  'removed-value-fails': ({ failure: { command, ending, output }, values }, { name, lineOf }) => ({
    brief: `${name} ${ending}`,
    reason:
      `On the change, "${command}" ${ending}. It was asked to run ${listed(values.map(({ value }) => value))}, which ` +
      'the change removes from the cases, and that may be the cause.',
    next: `To run only the cases that the change keeps, ${say.HOW_TO_ACCEPT_RULES}.`,
    detail: output,
    line: lineOf('cases'),
  }),
  'no-log': ({ reason, where, cases }, context) => ({
    brief: `${context.name} left no log to score`,
    reason: say.sentence(`On the change${say.inRun(where)}, ${reason}`) + say.inCases(cases),
    next: `Make the command write exactly one whole log where the config says, every time.${say.howToReplay(context, where.case.id)}`,
    line: context.lineOf('log'),
  }),
  'objective-undefined': ({ verdict, reason, where, cases, onBase, rate }, context) => {
    const rates = rate ? ` ${bothRates(rate, context.sampling)}` : '';
    const remedy = rate
      ? 'If it may fail now and then, give the objective an or-else, which is a rule change.'
      : 'Or correct the objective in the config.';
    const mend =
      verdict === 'revert'
        ? 'Make the robot reach its objective again.'
        : `Make the robot reach its objective; a change that does is kept. ${remedy}`;
    return {
      brief: `${context.name} never reaches its objective`,
      reason: `${say.sentence(`The objective has no value${say.inRun(where)}: ${reason}`)}${say.inCases(cases)}${rates} ${say.describeOnBase(onBase, 'On the base it has one.')}`,
      next: mend + say.howToReplay(context, where?.case.id),
      line: context.lineOf('objective'),
    };
  },
  'score-unknown': ({ score }, { name, lineOf }) => ({
    brief: `the score of ${name} is unknown`,
    reason: `The score is unknown: ${say.whyUnknown(score)}`,
    next: 'Log what the score reads, or correct it in the config. An unknown score never passes.',
    line: lineOf('objective'),
  }),
  'or-else-too-good': ({ finished }, { name, unit, scenario, lineOf }) => {
    const [orElse, metric] = formatPair(scenario?.objective?.orElse ?? NaN, finished.metric).map((it) =>
      withUnit(it, unit),
    );
    const run = `the ${finished.side === 'head' ? 'change' : 'base'} finished${finished.case && ` the case ${finished.case}`}`;
    return {
      brief: `the or-else of ${name} is better than a finished run`,
      reason: `The score is unknown: a run that does not finish counts as ${orElse}, and ${run} with ${metric}. A robot would gain by giving up.`,
      next: `Set or-else to the worst that a run can be, ${metric} or worse.`,
      line: lineOf('objective'),
    };
  },
  'score-unchecked': unchecked,
  'new-scenario': (_, { name }) => ({
    brief: `${name} is new`,
    reason: 'The base does not have this scenario, so this score is its first.',
  }),
  'not-compared': ({ verdict, why }, { name }) => {
    const words = whyNotCompared(why, name);
    if (verdict !== 'keep')
      return { ...words, next: `To accept the change without a comparison, ${say.HOW_TO_REBASELINE}.` };
    const reason = `${words.reason} The rebaseline accepts the change without a comparison.`;
    return { brief: 'accepted as the new baseline', reason };
  },
  'no-worse': (finding, { name }) => ({ brief: `${name} is no worse`, reason: againstWorstRun(finding, 'no worse') }),
  repaired: ({ base, rate, comparison }, { name, unit, sampling }) => {
    if (!rate || !comparison) {
      return { brief: `${name} works`, reason: `On the base ${say.describeFault(base)}, and the change scores.` };
    }
    const others = `On the other seeds it went from ${say.describeComparison(comparison, unit, 'to')}.`;
    return { brief: `${name} is repaired, ${describeRate(rate)}`, reason: `${bothRates(rate, sampling)} ${others}` };
  },
  compared,
  'best-moved': ({ recorded, replayed }, { unit }) => ({
    brief: 'the best beats its own record',
    reason:
      `The best now beats its own record (${say.describeMove(recorded, replayed, unit)}), so something outside the ` +
      'commits has changed, such as a file under `carry`.',
    next: 'Put that back, or begin a new loop.',
  }),
  'no-gain': () => ({
    brief: 'no scenario improved',
    reason: 'An improvement is required, and no scenario gained.',
    next: GAIN_NEXT,
  }),
  'gain-not-shown': ({ moreSeeds }, { name, sampling, scenario }) => {
    const [brief, reason] = ['no gain is shown', 'An improvement is required, and none is shown.'];
    if (!moreSeeds || !sampling || !scenario) return { brief, reason, next: GAIN_NEXT };
    return {
      brief,
      reason: `${reason} The seeds suggest one in ${name}. ${whatWouldDecide(moreSeeds, sampling, scenario)}`,
      next: `${moreSeedsOr('judge this change without require-improvement', moreSeeds, sampling)}.`,
    };
  },
} satisfies Partial<Wording>;

function compared(finding: Finding<'compared'>, context: ScenarioContext): Words {
  const { comparison, baseFlaw } = finding;
  const isInDoubt =
    comparison.outcome === 'undecided' && (finding.verdict !== 'keep' || context.sampling?.isProvisional);
  const words = isInDoubt ? undecided(finding, context) : decided(finding, context);
  return {
    ...words,
    brief: words.brief + shownRates(context.rates),
    reason: words.reason + (baseFlaw ? ` ${BASE_FLAWS[baseFlaw]}` : ''),
  };
}

/** The size of the change and the tolerance, with the digits that tell them apart. */
function amountsOf({ base, head, improvement, tolerance }: Comparison, unit: string | null): string[] {
  return formatPair(Math.abs(improvement), tolerance).map((number) =>
    withUnit(number, say.unitOfChange(base, head, unit)),
  );
}

function decided({ verdict, comparison }: Finding<'compared'>, { name, unit, lineOf }: ScenarioContext): Words {
  const { head, outcome, sample } = comparison;
  const move = say.describeComparison(comparison, unit);
  const [size, tolerance] = amountsOf(comparison, unit);
  const worse = `${name} is worse by ${size}: ${move}`;
  if (verdict !== 'keep') {
    return {
      brief: `${name} got worse, ${move}`,
      reason: comparison.tolerance === 0 ? `${worse}.` : `${worse}, and the tolerance is ${tolerance}.`,
      next: `Improve the change or undo it. If the loss is intended, ${say.HOW_TO_REBASELINE}.`,
      line: lineOf('objective'),
    };
  }
  const level = head.metric === null ? '' : ` at ${formatAmount(head.metric, unit)}`;
  const reasons = {
    worse: `${worse}, which the rebaseline accepts.`,
    undecided: `${name} may be worse, and the seeds cannot tell: ${move}. The rebaseline accepts it.`,
    tolerated: `${sample ? `${name} is no worse: ${move}` : worse}, within the tolerance of ${tolerance}.`,
    equal: `${name} scores the same as the base${level}${sample ? `, with each of ${sample.differences.length} seeds` : ''}.`,
    gain: `${name} is better by ${size}: ${move}, which is less than a milestone.`,
    milestone: `${name} is better by ${size}: ${move}.`,
  };
  return { brief: outcome === 'equal' ? `${name} unchanged${level}` : `${name} ${move}`, reason: reasons[outcome] };
}

function undecided(finding: Finding<'compared'>, { name, unit, lineOf, sampling, scenario }: ScenarioContext): Words {
  const { comparison, moreSeeds, widerTolerance } = finding;
  const move = say.describeComparison(comparison, unit);
  const [size, tolerance] = amountsOf(comparison, unit);
  const line = lineOf('objective');
  if (sampling?.isProvisional) {
    const looks = `${name} looks ${comparison.improvement > 0 ? 'better' : 'worse'}`;
    return { brief: `${looks}, ${move}`, reason: `${looks} by ${size}, but the seeds do not show it: ${move}.`, line };
  }
  const beyond = comparison.tolerance === 0 ? '' : ` than the tolerance of ${tolerance} allows`;
  const estimate = moreSeeds && sampling && scenario ? ` ${whatWouldDecide(moreSeeds, sampling, scenario)}` : '';
  const otherWay = widerTolerance
    ? `widen the tolerance to ${formatAmount(roundedUp(widerTolerance), unit)}, which is a rule change`
    : 'improve the change';
  const mend = moreSeeds && sampling ? moreSeedsOr(otherWay, moreSeeds, sampling) : 'Improve the change';
  return {
    brief: `${name} is undecided, ${move}`,
    reason: `${name} may be worse${beyond}, and the seeds cannot tell: ${move}.${estimate}`,
    next: `${mend}. To accept the change as it is, ${say.HOW_TO_REBASELINE}.`,
    line,
  };
}

/** To two digits. */
function roundedUp(value: number): number {
  const step = 10 ** (Math.floor(Math.log10(value)) - 1);
  return Math.ceil(value / step) * step;
}

function whyNotCompared(why: NoComparison, name: string): Words {
  switch (why.kind) {
    case 'incomparable': {
      const cause = WHY_INCOMPARABLE[why.part];
      return { brief: `${name} cannot be compared`, reason: `The scores of ${name} cannot be compared: ${cause}.` };
    }
    case 'unknown':
      return {
        brief: `the base of ${name} has no score`,
        reason: `The base's score is unknown: ${say.whyUnknown(why.score)}`,
      };
    case 'violated':
      return {
        brief: `the base of ${name} has no score`,
        reason: `On the base ${say.describeFault(why.score)}, and the seeds are too few to show that the change repairs it.`,
      };
    case 'unreproduced':
      return { brief: `the base of ${name} did not reproduce`, reason: againstWorstRun(why, 'worse') };
    default:
      return {
        brief: `the base of ${name} does not run`,
        reason: `${say.whyNoBase(why)} That is the base's problem, not the change's, but there is nothing to compare with.`,
        detail: why.kind === 'failed' ? why.failure.output : null,
      };
  }
}

function againstWorstRun(base: Omit<NoComparison & { kind: 'unreproduced' }, 'kind'>, words: string): string {
  const noisy = `The base did not reproduce: ${say.describeMismatch(base.mismatch)}.`;
  if (base.worst === null) return noisy;
  const [own, theirs] = formatPair(base.total, base.worst);
  return `${noisy} The change's total of ${own} is ${words} than its worst, ${theirs}.`;
}

/** A sentence with a space before it, or nothing if the failed command left no whole log. */
function whatItLogged(guardrails: GuardrailResult[] | undefined, id = ''): string {
  if (!guardrails) return '';
  const log = id === '' ? 'the log that it left' : `the log that it left of the case ${id}`;
  const violated = guardrails.filter(({ status }) => status === 'violated');
  const shown = listed(violated.map(({ name, reason }) => `${name} ${reason}`));
  return ` In ${log}, ${shown || 'no guardrail is violated'}.`;
}
