// Check runs and commit statuses.
import { Refusal, created, demand, found, matching, page } from '../replies.js';
import { isSha } from '../git.js';
import { ACTIONS_APP } from '../tokens.js';

const OUTPUT_BYTES = 65_535;
const ANNOTATION_BYTES = 65_536;
const ANNOTATION_TITLE_CHARACTERS = 255;

/** The limits that the OpenAPI description leaves out. */
function holdLimits({ status, conclusion, completed_at, output = {} }) {
  demand(conclusion !== 'stale', 'only GitHub sets the conclusion stale');
  demand(!['waiting', 'requested', 'pending'].includes(status), `only GitHub Actions sets the status ${status}`);
  demand(conclusion || (status !== 'completed' && !completed_at), 'a completed run needs a conclusion');
  demand(
    Object.keys(output).length === 0 || (output.title && output.summary !== undefined),
    'output needs a title and a summary',
  );
  for (const field of ['summary', 'text']) {
    demand(Buffer.byteLength(output[field] ?? '') <= OUTPUT_BYTES, `${field} is over ${OUTPUT_BYTES} bytes`);
  }
  for (const note of output.annotations ?? []) {
    demand(note.path && note.message, 'an annotation needs a path and a message');
    demand(note.start_line >= 1 && note.end_line >= note.start_line, 'an annotation’s lines count from 1');
    demand(note.start_line === note.end_line || !(note.start_column || note.end_column), 'columns need one line');
    demand([...(note.title ?? '')].length <= ANNOTATION_TITLE_CHARACTERS, 'an annotation’s title is too long');
    demand(
      [note.message, note.raw_details ?? ''].every((text) => Buffer.byteLength(text) <= ANNOTATION_BYTES),
      'an annotation is over 64 KB',
    );
  }
}

function write({ github, caller }, run, { output, ...fields }) {
  if (caller.app?.id !== run.app.id)
    throw new Refusal(403, 'Invalid app_id: a check run can only be changed by the App that made it');
  // GitHub documents no way to reopen a completed run, and says to answer a re-request with a new one.
  demand(!run.conclusion || fields.conclusion || !fields.status, 'a completed check run cannot be reopened');
  Object.assign(run, fields);
  if (fields.conclusion) Object.assign(run, { status: 'completed', completed_at: fields.completed_at ?? github.now() });
  if (output) {
    const { annotations = [], ...words } = output;
    run.annotations.push(...annotations);
    run.output = { ...run.output, ...words, annotations_count: run.annotations.length };
  }
  return shown(run);
}

/** The API does not give a run's annotations or buttons back with it. */
const shown = (run) => ({
  ...run,
  annotations: undefined,
  actions: undefined,
  created_at: undefined,
  updated_at: undefined,
});
const runOf = ({ repo, params }) => found(repo.checkRuns.find(({ id }) => id === Number(params.check_run_id)));
const shaOf = async ({ repo, params }) => (isSha(params.ref) ? params.ref : found(await repo.git.resolve(params.ref)));

function listRuns(call, runs) {
  const { check_name, app_id, filter = 'latest' } = call.query;
  const superseded = (run) =>
    runs.some(({ id, name, check_suite }) => id > run.id && name === run.name && check_suite.id === run.check_suite.id);
  const listed = runs
    .filter((run) => filter === 'all' || !superseded(run))
    .filter(matching({ ...call.query, name: check_name }, 'name', 'status'))
    .filter((run) => !app_id || run.app.id === Number(app_id));
  return page(call, listed.toReversed().map(shown), 'check_runs');
}

async function statusesOf(call) {
  const sha = await shaOf(call);
  return call.repo.statuses.filter((status) => status.sha === sha).reverse();
}

export const routes = {
  'POST /repos/{owner}/{repo}/check-runs': {
    needs: 'checks:write',
    handle(call) {
      if (!call.caller.app) throw new Refusal(403, 'You must authenticate via a GitHub App.');
      demand(isSha(call.body.head_sha), 'head_sha is not a full hash');
      holdLimits(call.body);
      const { head_sha } = call.body;
      const { app } = call.caller;
      // A job's check run joins the suite of the commit's oldest workflow run, whichever run the job is in.
      const suite = app.id === ACTIONS_APP.id && call.repo.workflowRuns.find((run) => run.head_sha === head_sha)?.id;
      return created(write(call, call.repo.addCheckRun({ head_sha, app, suite: suite || '' }), call.body));
    },
  },
  'PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}': {
    needs: 'checks:write',
    handle(call) {
      holdLimits(call.body);
      return write(call, runOf(call), call.body);
    },
  },
  'GET /repos/{owner}/{repo}/check-runs/{check_run_id}': { needs: 'checks:read', handle: (call) => shown(runOf(call)) },
  'GET /repos/{owner}/{repo}/check-runs/{check_run_id}/annotations': {
    needs: 'checks:read',
    handle: (call) => page(call, runOf(call).annotations),
  },
  'GET /repos/{owner}/{repo}/commits/{ref}/check-runs': {
    needs: 'checks:read',
    async handle(call) {
      const sha = await shaOf(call);
      return listRuns(
        call,
        call.repo.checkRuns.filter((run) => run.head_sha === sha),
      );
    },
  },
  'GET /repos/{owner}/{repo}/check-suites/{check_suite_id}/check-runs': {
    needs: 'checks:read',
    handle: (call) =>
      listRuns(
        call,
        call.repo.checkRuns.filter((run) => run.check_suite.id === Number(call.params.check_suite_id)),
      ),
  },
  'POST /repos/{owner}/{repo}/statuses/{sha}': {
    needs: 'statuses:write',
    handle({ repo, params, body: { context, state, ...fields } }) {
      demand((fields.description ?? '').length <= 140, 'a description is over 140 characters');
      demand(!/[\uD800-\uDFFF]/.test(fields.description ?? ''), 'a description has a character of four bytes');
      return created(repo.addStatus(params.sha, context, state, fields));
    },
  },
  'GET /repos/{owner}/{repo}/commits/{ref}/statuses': {
    needs: 'statuses:read',
    handle: async (call) => page(call, await statusesOf(call)),
  },
  'GET /repos/{owner}/{repo}/commits/{ref}/status': {
    needs: 'statuses:read',
    async handle(call) {
      const newest = (await statusesOf(call)).filter(
        (status, _, all) => all.find(({ context }) => context === status.context) === status,
      );
      const some = (...states) => newest.some(({ state }) => states.includes(state));
      const state = some('error', 'failure')
        ? 'failure'
        : some('pending') || newest.length === 0
          ? 'pending'
          : 'success';
      return page(call, newest, 'statuses', {
        state,
        sha: await shaOf(call),
        commit_url: '',
        repository: call.repo.json(),
      });
    },
  },
};
