import { posix } from 'node:path';
import { PLAIN_CASE, runsEachCase } from '../../config/cases.js';
import type { Finding, NoComparison } from '../../gate/findings.js';
import { formatAmount, formatPair, withUnit } from '../../shared/numbers.js';
import type { ScenarioContext, Wording, Words } from './clause.js';
import * as say from './phrases.js';
import { unchecked } from './runs.js';

const GAIN_NEXT = 'Improve a score, or judge this change without require-improvement.';

const BASE_FLAWS = {
  violated: 'The base violates a guardrail. That it holds now may be luck, so the scores are still compared.',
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
  'command-failed': ({ verdict, failure, where, onBase }, context) => {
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
    return {
      brief: `${step === 'setup' ? 'setup' : name} ${ending}`,
      reason: `On the change, "${command}" ${ending}${say.inRun(isOfAll && where ? { ...where, case: PLAIN_CASE } : where)}. ${because}`,
      next: `Read the end of its output${verdict === 'revert' ? ' and fix the cause, or undo the change' : ', and make the command pass'}.${replay}`,
      detail: output,
      line: lineOf('run'),
    };
  },
  'no-log': ({ reason, where, cases }, context) => ({
    brief: `${context.name} left no log to score`,
    reason: say.sentence(`On the change${say.inRun(where)}, ${reason}`) + say.inCases(cases),
    next: `Make the command write exactly one whole log where the config says, every time.${say.howToReplay(context, where.case.id)}`,
    line: context.lineOf('log'),
  }),
  'objective-undefined': ({ verdict, reason, where, cases, onBase }, context) => ({
    brief: `${context.name} never reaches its objective`,
    reason: `${say.sentence(`The objective has no value${say.inRun(where)}: ${reason}`)}${say.inCases(cases)} ${say.describeOnBase(onBase, 'On the base it has one.')}`,
    next:
      (verdict === 'revert'
        ? 'Make the robot reach its objective again.'
        : 'Make the robot reach its objective; a change that does is kept. Or correct the objective in the config.') +
      say.howToReplay(context, where?.case.id),
    line: context.lineOf('objective'),
  }),
  'score-unknown': ({ score, ignoresSeeds }, { name, lineOf }) => ({
    brief: `the score of ${name} is unknown`,
    reason: `The score is unknown: ${say.whyUnknown(score)}`,
    next: `${ignoresSeeds ? 'Hand the seed to the random numbers of the simulation' : 'Log what the score reads, or correct it in the config'}. An unknown score never passes.`,
    line: lineOf('objective'),
  }),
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
  repaired: ({ base }, { name }) => ({
    brief: `${name} works`,
    reason: `On the base ${say.describeFault(base)}, and the change scores.`,
  }),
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
  'gain-not-shown': () => ({
    brief: 'no gain is shown',
    reason: 'An improvement is required, and none is shown.',
    next: GAIN_NEXT,
  }),
} satisfies Partial<Wording>;

function compared(finding: Finding<'compared'>, { name, unit, lineOf }: ScenarioContext): Words {
  const { verdict, comparison, baseFlaw, seedsToDecide } = finding;
  const { base, head, improvement, outcome, sample } = comparison;
  const move = say.describeComparison(comparison, unit);
  const [size, tolerance] = formatPair(Math.abs(improvement), comparison.tolerance).map((number) =>
    withUnit(number, say.unitOfChange(base, head, unit)),
  );
  const worse = `${name} is worse by ${size}: ${move}`;
  const doubt = `${name} may be worse${comparison.tolerance === 0 ? '' : ` than the tolerance of ${tolerance} allows`}, and the seeds cannot tell: ${move}`;
  const flaw = baseFlaw ? ` ${BASE_FLAWS[baseFlaw]}` : '';
  const line = lineOf('objective');
  if (verdict !== 'keep' && outcome === 'undecided') {
    const estimate = seedsToDecide
      ? ` It would take ${say.aboutSeeds(Math.max(seedsToDecide, 1.2 * sample!.differences.length))} to decide.`
      : '';
    const next = `Improve the change, or first merge a change that only raises max-seeds. To accept it as it is, ${say.HOW_TO_REBASELINE}.`;
    return { brief: `${name} is undecided, ${move}`, reason: `${doubt}.${estimate}${flaw}`, next, line };
  }
  if (verdict !== 'keep') {
    return {
      brief: `${name} got worse, ${move}`,
      reason: (comparison.tolerance === 0 ? `${worse}.` : `${worse}, and the tolerance is ${tolerance}.`) + flaw,
      next: `Improve the change or undo it. If the loss is intended, ${say.HOW_TO_REBASELINE}.`,
      line,
    };
  }
  const level = head.metric === null ? '' : ` at ${formatAmount(head.metric, unit)}`;
  const reasons = {
    worse: `${worse}, which the rebaseline accepts.`,
    undecided: `${doubt}. The rebaseline accepts it.`,
    tolerated: `${sample ? `${name} is no worse: ${move}` : worse}, within the tolerance of ${tolerance}.`,
    equal: `${name} scores the same as the base${level}${sample ? `, with each of ${sample.differences.length} seeds` : ''}.`,
    gain: `${name} is better by ${size}: ${move}, which is less than a milestone.`,
    milestone: `${name} is better by ${size}: ${move}.`,
  };
  return {
    brief: outcome === 'equal' ? `${name} unchanged${level}` : `${name} ${move}`,
    reason: reasons[outcome] + flaw,
  };
}

function whyNotCompared(why: NoComparison, name: string): Words {
  switch (why.kind) {
    case 'incomparable': {
      const cause = why.part === 'invalid-base' ? "the base's config is invalid" : `its ${why.part} changed`;
      return { brief: `${name} cannot be compared`, reason: `The scores of ${name} cannot be compared: ${cause}.` };
    }
    case 'unknown':
      return {
        brief: `the base of ${name} has no score`,
        reason: `The base's score is unknown: ${say.whyUnknown(why.score)}`,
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
