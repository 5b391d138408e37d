import path from 'node:path';
import { EVIDENCE_VERSION, type ConfigTexts, type Evidence } from '../gate/evidence.js';
import { parseConfigs, rulebookOf, type Configs, type Exam, type Rulebook } from '../gate/rulebook.js';
import { takeCarried } from './files.js';
import { describeChange, type ChangeDescription } from './change.js';
import { Examiner } from './examiner.js';
import type { ReplayOptions } from './options.js';
import type { Scratch } from './scratch.js';
import { StoredRuns } from './stored-runs.js';
import { Workplace, type Surroundings } from './workplace.js';

/** One check of one change: what is known before any command runs, and the parts that run them. */
export interface Inquiry {
  around: Surroundings;
  texts: ConfigTexts;
  configs: Configs;
  survey: ChangeDescription;
  /** The rules that the evidence will be judged by; then, if a rebaseline may come or go, those of the other case. */
  rulebooks: [Rulebook, ...Rulebook[]];
  stored: StoredRuns;
  base: Workplace | null;
  examiner: Examiner;
}

export async function openInquiry(options: ReplayOptions, texts: ConfigTexts, scratch: Scratch): Promise<Inquiry> {
  const { repository, baseSha, testedSha, place } = options;
  const configs = parseConfigs(texts);
  const survey = await describeChange(options, texts, configs, scratch.folder());
  const rulebooks = rulebooksOf(options, configs, survey);
  const carry = [configs.base, configs.head].flatMap((config) => config?.carry ?? []);
  const around: Surroundings = {
    options,
    scratch,
    carried: await takeCarried(repository, carry, path.posix.dirname(texts.path), scratch.folder()),
    scenarios: scenariosOf(rulebooks.flatMap(({ exams }) => exams)),
    replays: [],
  };
  const stored = new StoredRuns(around);
  const head = new Workplace(around, 'head', testedSha, place === 'checkout' ? 'checkout' : 'own-folder');
  const base = baseSha === null ? null : new Workplace(around, 'base', baseSha, 'checkout');
  const examiner = new Examiner(around, configs, stored, head, base);
  return { around, texts, configs, survey, rulebooks, stored, base, examiner };
}

/** What the runs so far show: enough for a verdict, without what only a report needs. */
export function evidenceOf({ around, texts, survey, rulebooks, examiner }: Inquiry): Evidence {
  const { baseSha, testedSha, headSha = testedSha, place, circumstances, supplied = [] } = around.options;
  const names = new Set(rulebooks.flatMap(({ exams }) => exams).map(({ name }) => name));
  return {
    version: EVIDENCE_VERSION,
    baseSha,
    headSha,
    testedSha,
    dirty: place === 'working-tree' && survey.uncommitted.length > 0,
    configs: texts,
    change: survey.change,
    baseProblem: examiner.baseProblem,
    requireImprovement: circumstances?.requireImprovement ?? false,
    supplied,
    commands: examiner.commands,
    scenarios: [...names].map((name) => examiner.notebookOf(name).bareEvidence()),
    replays: around.replays,
    culprit: null,
  };
}

function rulebooksOf(options: ReplayOptions, configs: Configs, { change }: ChangeDescription): Inquiry['rulebooks'] {
  const { rebaseline, scenarios: named = [] } = options.circumstances ?? {};
  const rulebookIf = (accepted: boolean): Rulebook => {
    const rulebook = rulebookOf(configs, change.harness, accepted);
    return { ...rulebook, exams: rulebook.exams.filter(({ name }) => named.length === 0 || named.includes(name)) };
  };
  const accepted = rebaseline?.kind === 'accepted';
  return [rulebookIf(accepted), ...(options.prepareRebaseline ? [rulebookIf(!accepted)] : [])];
}

function scenariosOf(exams: Exam[]): Surroundings['scenarios'] {
  return {
    head: exams.map(({ head }) => head.scenario),
    // A timeout that the change raises is raised for the base too; one that it lowers must not fail the base.
    base: exams.flatMap(({ base, head }) =>
      base ? [base.scenario, { ...base.scenario, timeoutSeconds: head.scenario.timeoutSeconds }] : [],
    ),
  };
}
