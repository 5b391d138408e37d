// Workflow runs and their artifacts.
import { Refusal, Reply, created, found, matching, page } from '../replies.js';
import { blobUrl } from './results.js';

const read = (handle) => ({ needs: 'actions:read', handle });
const runOf = ({ repo, params }) => found(repo.workflowRuns.find(({ id }) => id === Number(params.run_id)));
const artifactOf = ({ repo, params }) => found(repo.artifacts.find(({ id }) => id === Number(params.artifact_id)));

function listRuns(call) {
  const { branch, status } = call.query;
  const workflow = call.params.workflow_id;
  const runs = call.repo.workflowRuns
    .filter((run) => run.listed !== false)
    .filter(matching({ ...call.query, head_branch: branch }, 'head_sha', 'head_branch', 'event'))
    .filter((run) => !status || [run.status, run.conclusion].includes(status))
    .filter((run) => !workflow || [String(run.workflow_id), run.path.split('/').at(-1)].includes(workflow));
  return page(call, runs.reverse(), 'workflow_runs');
}

const listArtifacts = (call, artifacts) =>
  page(call, artifacts.filter(matching(call.query, 'name')).reverse(), 'artifacts');

export const routes = {
  'GET /repos/{owner}/{repo}/actions/runs': read(listRuns),
  'GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/runs': read(listRuns),
  'GET /repos/{owner}/{repo}/actions/runs/{run_id}': read(runOf),
  'POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun': {
    needs: 'actions:write',
    handle(call) {
      const run = runOf(call);
      if (run.status !== 'completed') throw new Refusal(403, 'This workflow is already running');
      Object.assign(run, {
        status: 'queued',
        conclusion: null,
        run_attempt: run.run_attempt + 1,
        run_started_at: call.github.now(),
      });
      return created({});
    },
  },
  'GET /repos/{owner}/{repo}/actions/artifacts': read((call) => listArtifacts(call, call.repo.artifacts)),
  'GET /repos/{owner}/{repo}/actions/runs/{run_id}/artifacts': read((call) => {
    const { id } = runOf(call);
    return listArtifacts(
      call,
      call.repo.artifacts.filter((artifact) => artifact.workflow_run.id === id),
    );
  }),
  'GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}': read(artifactOf),
  'GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}/{archive_format}': read((call) => {
    const { id, expired } = artifactOf(call);
    if (expired) throw new Refusal(410, 'Artifact has expired');
    return new Reply(302, undefined, { location: blobUrl(call.github, `artifact-${id}`) });
  }),
};
