import type { FactCause, FactOnBase, FactReading, NamedTest, TestCounts } from '../../facts/types.js';
import { counted, listed } from '../../shared/words.js';
import type { FactResult } from '../types.js';
import type { Wording } from './types.js';
import { SAME_FAULT, sentence } from './phrases.js';

const ON_BASE: Record<FactOnBase, string> = {
  holds: 'On the base it passes.',
  failed: SAME_FAULT,
  unknown: 'It could not be tried on the base, so nothing shows that the change is the cause.',
  'not-asked': 'The base was not tested, so it may fail there too.',
};

export const FACTS = {
  'facts-hold': ({ count }) =>
    count === 0
      ? { brief: 'no facts', reason: 'No fact is declared or supplied.' }
      : { brief: 'every fact holds', reason: `${counted(count, 'fact holds', 'facts hold')}.` },
  'fact-unknown': ({ fact }) => {
    const { reason, brief = `is unknown (${reason})`, advice } = wordsOn(fact);
    return {
      brief: `${fact.name} ${brief}`,
      reason: `${sentence(`The fact ${fact.name} is unknown: ${reason}`)} An unknown fact never passes.`,
      next: advice,
    };
  },
  'fact-failed': ({ fact }) => {
    const { reason, detail } = wordsOn(fact);
    return {
      brief: `${fact.name} failed`,
      reason: `${sentence(`The fact ${fact.name} is false: ${reason}`)} ${aboutBase(fact)}`,
      detail,
      next: `Make ${fact.name} pass.`,
    };
  },
} satisfies Partial<Wording>;

export function factResultOf(fact: FactReading): FactResult {
  const { name, status, source, tests, caveat } = fact;
  const { reason } = wordsOn(fact);
  return {
    name,
    status,
    source,
    reason: caveat ? `${reason}, but ${caveat}` : reason,
    ...(tests && { tests }),
    ...(caveat && { caveat }),
  };
}

interface FactWords {
  reason: string;
  /** If it is unknown: what follows its name in a title, and what to do. */
  brief?: string;
  advice?: string;
  /** If it is false. */
  detail?: string;
}

function wordsOn({ name, source, cause }: FactReading): FactWords {
  switch (cause.kind) {
    case 'supplied':
      return {
        reason: cause.word === '' ? 'supplied empty' : `supplied as ${cause.word}`,
        brief: cause.word.toLowerCase() || 'has no value',
        advice: `Run ${name} to the end, then run this check again.`,
      };
    case 'not-supplied': {
      const slip = cause.nearName === null ? '' : ` A fact named ${cause.nearName} was supplied; the names must match.`;
      const flag = `--fact ${name}=passed`;
      if (source !== 'supplied')
        return { reason: 'only GitHub knows it', advice: `If it holds, say so with ${flag}.${slip}` };
      return { reason: 'not supplied', advice: `Hand it in: ${flag}, or the Action's facts input.${slip}` };
    }
    case 'looked-up':
      return {
        reason: cause.reason,
        advice:
          source === 'approvals'
            ? 'Ask someone with write access to approve the newest commit.'
            : `Wait for the check that ${name} reads to finish, then run this check again.`,
      };
    case 'not-run':
      return {
        reason: source === 'junit' ? 'its tests were not run' : 'its command was not run',
        advice: 'Replay again.',
      };
    case 'command-passed':
      return { reason: `"${cause.command}" passed` };
    case 'command-failed':
      return { reason: `"${cause.failure.command}" ${cause.failure.ending}`, detail: cause.failure.output };
    case 'no-results': {
      const step =
        cause.command === null ? 'Run the tests in an earlier step' : `Check that "${cause.command}" runs the tests`;
      const advice = `${step}, and that junit names the XML files that they leave.`;
      return { reason: cause.reason, brief: 'has no results', advice };
    }
    case 'tests':
      return wordsOnTests(cause);
    case 'ignored-files': {
      const [clean, own] = cause.failsWithout ? ['fails', 'passes'] : ['passes', 'fails'];
      const files = `ignored files such as ${listed(cause.files)}`;
      return {
        reason: `it ${clean} in a clean checkout, and ${own} in your folder, which holds ${files}`,
        brief: `${clean} only without ${files}`,
        advice: 'List the files that it needs under "carry", and replay again.',
      };
    }
  }
}

function wordsOnTests({ tests, skipping }: FactCause & { kind: 'tests' }): FactWords {
  const { passed, failed, failing, newlySkipped, deleted } = tests;
  if (failed > 0) {
    const lines = failing.map(({ name, message }) => (message ? `${name}: ${message}` : name));
    if (failed > failing.length) lines.push(`and ${failed - failing.length} more`);
    return { reason: `${listed(namesOf(failing), 3, failed)} failed (${countsOf(tests)})`, detail: lines.join('\n') };
  }
  const skips = newlySkipped ? labelled('newly skipped', newlySkipped) : labelled('skipped', skipping);
  const reason = [countsOf(tests), ...skips, ...labelled('deleted', deleted ?? [])].join('; ');
  if (passed > 0) return { reason: deleted ? reason : `${reason}; not compared with the base's` };
  const advice = 'Enable a test, or correct the filter that leaves them all out.';
  return { reason: `no test ran (${reason})`, brief: 'ran no test', advice };
}

function aboutBase({ source, onBase, tests }: FactReading & { status: 'failed' }): string {
  if (onBase !== 'holds' || source !== 'junit') return ON_BASE[onBase];
  if (!tests?.newlyFailing?.length) return 'On the base that does not happen.';
  return `Only the change fails ${listed(namesOf(tests.newlyFailing))}.`;
}

function labelled(label: string, tests: NamedTest[]): string[] {
  return tests.length > 0 ? [`${label}: ${listed(namesOf(tests), 5)}`] : [];
}

function namesOf(tests: NamedTest[]): string[] {
  return tests.map(({ name }) => name);
}

function countsOf({ passed, failed, skipped }: TestCounts): string {
  const counts = [`${counted(passed, 'test')} passed`];
  if (failed > 0) counts.push(`${failed} failed`);
  if (skipped > 0) counts.push(`${skipped} skipped`);
  return counts.join(', ');
}
