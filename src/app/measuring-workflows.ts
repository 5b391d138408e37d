// A run without evidence matters only if its workflow should have left some.
import type { GitHubRepo } from '../github/client.js';
import { readFileAt } from '../github/repository.js';
import type { WorkflowRun } from '../github/runs.js';

const MEASURE_INPUT = /^[^#\n]*\bmode['"]?\s*:\s*['"]?measure\b/im;
const MEASURE_NAME = /simgate|measur|simulat|replay/i;

/** Tells whether a run is of a workflow that measures, as that of `judged` is. It reads each workflow once. */
export function measuringWorkflows(
  github: GitHubRepo,
  defaultBranch: string,
  judged?: WorkflowRun,
): (run: WorkflowRun) => Promise<boolean> {
  const known = new Map<string, boolean>(judged ? [[judged.path, true]] : []);
  return async (run) => {
    const measures = known.get(run.path) ?? (await hasMeasureStep(github, run, defaultBranch));
    known.set(run.path, measures);
    return measures;
  };
}

/** A test merge takes the workflow from the base where the head has an older one or none. */
async function hasMeasureStep(github: GitHubRepo, run: WorkflowRun, defaultBranch: string): Promise<boolean> {
  // GitHub can add the ref, as in build.yml@main.
  const file = run.path.replace(/(?<=\.ya?ml)@.*/, '');
  let found = false;
  for (const ref of [run.head_sha, defaultBranch]) {
    const text = await readFileAt(github, ref, file);
    if (text !== null && MEASURE_INPUT.test(text)) return true;
    found ||= text !== null;
  }
  // An organisation's required workflow lives in another repository, which leaves only its name to go by.
  return !found && MEASURE_NAME.test(`${run.name} ${run.path}`);
}
