// The services that @actions/artifact and @actions/cache call, and the blob storage behind them.
import { Refusal, Reply, demand, found } from '../replies.js';

const SERVICE = 'POST /twirp/github.actions.results.api.v1';

/**
 * The variables that lead a job of `run` to this GitHub. `ref` is the scope of the caches that it saves; it also restores
 * those of the default branch.
 */
export function runnerEnv(github, run, { repo = github.repo, ref = refOf(repo, run), readOnlyCache = false } = {}) {
  return {
    GITHUB_REPOSITORY: repo.fullName,
    GITHUB_RUN_ID: String(run.id),
    GITHUB_RUN_ATTEMPT: String(run.run_attempt),
    GITHUB_API_URL: github.url,
    GITHUB_GRAPHQL_URL: `${github.url}/graphql`,
    // The toolkit takes any other loopback name for GitHub Enterprise Server, where it refuses to upload.
    GITHUB_SERVER_URL: github.url.replace('127.0.0.1', 'github.localhost'),
    ACTIONS_RESULTS_URL: `${github.url}/`,
    ACTIONS_CACHE_SERVICE_V2: 'true',
    ACTIONS_RUNTIME_TOKEN: github.tokens.forRuntime({ repo, run, attempt: run.run_attempt, ref, readOnlyCache }),
  };
}

function refOf(repo, run) {
  const pull = run.event.startsWith('pull_request') && repo.pulls.find(({ head }) => head.sha === run.head_sha);
  return pull ? `refs/pull/${pull.number}/merge` : `refs/heads/${run.head_branch}`;
}

export const blobUrl = (github, name) =>
  `${github.url}/blobs/results/${encodeURIComponent(name)}?sig=loopback-signature`;

const twirp = (handle) => ({ needs: 'runtime', rest: false, handle });
const storage = (handle) => ({ needs: 'nothing', rest: false, handle });
const uploadName = ({ run, attempt }, name) => `upload-${run.id}-${attempt}-${name}`;
const artifactsOf = ({ repo, run }) => repo.artifacts.filter((artifact) => artifact.workflow_run.id === run.id);
const artifactOf = ({ caller, body }) => found(artifactsOf(caller).findLast(({ name }) => name === body.name));
const cacheOf = ({ caller, body }) =>
  caller.repo.caches.find(
    ({ ref, key, version }) => ref === caller.ref && key === body.key && version === body.version,
  );

export const routes = {
  [`${SERVICE}.ArtifactService/CreateArtifact`]: twirp(({ github, caller, body }) => {
    if (artifactsOf(caller).some(({ name, attempt = 1 }) => name === body.name && attempt === caller.attempt)) {
      throw new Refusal(409, 'an artifact with this name already exists on the workflow run');
    }
    caller.expiries = { ...caller.expiries, [body.name]: body.expires_at };
    return { ok: true, signed_upload_url: blobUrl(github, uploadName(caller, body.name)) };
  }),
  [`${SERVICE}.ArtifactService/FinalizeArtifact`]: twirp(({ github, caller, body }) => {
    const upload = found(github.blobs.get(uploadName(caller, body.name)));
    demand(upload.bytes.length === Number(body.size), 'the size is not that of the upload');
    upload.artifact ??= caller.repo.addArtifact(caller.run, body.name, upload.bytes, {
      type: upload.type,
      attempt: caller.attempt,
      expires_at: caller.expiries[body.name],
    });
    return { ok: true, artifact_id: String(upload.artifact.id) };
  }),
  [`${SERVICE}.ArtifactService/ListArtifacts`]: twirp(({ caller, body }) => ({
    artifacts: artifactsOf(caller)
      .filter(({ id, name }) => name === (body.name_filter ?? name) && id === Number(body.id_filter ?? id))
      .map(({ id, name, size_in_bytes, created_at, digest }) => ({
        workflow_run_backend_id: body.workflow_run_backend_id,
        workflow_job_run_backend_id: body.workflow_job_run_backend_id,
        database_id: String(id),
        size: String(size_in_bytes),
        name,
        created_at,
        digest,
      })),
  })),
  [`${SERVICE}.ArtifactService/GetSignedArtifactURL`]: twirp((call) => ({
    signed_url: blobUrl(call.github, `artifact-${artifactOf(call).id}`),
  })),
  [`${SERVICE}.ArtifactService/DeleteArtifact`]: twirp((call) => {
    const { artifacts } = call.caller.repo;
    const [{ id }] = artifacts.splice(artifacts.indexOf(artifactOf(call)), 1);
    return { ok: true, artifact_id: String(id) };
  }),

  [`${SERVICE}.CacheService/CreateCacheEntry`]: twirp((call) => {
    const { github, caller, body } = call;
    if (caller.readOnlyCache) return { ok: false, message: 'cache write denied: this run may only read the cache' };
    if (cacheOf(call)) throw new Refusal(409, 'cache entry with the same key, version, and scope already exists');
    const blob = `cache-${github.nextId()}`;
    caller.repo.caches.push({ ref: caller.ref, key: body.key, version: body.version, blob, complete: false });
    return { ok: true, signed_upload_url: blobUrl(github, blob) };
  }),
  [`${SERVICE}.CacheService/FinalizeCacheEntryUpload`]: twirp((call) => {
    found(cacheOf(call)).complete = true;
    return { ok: true, entry_id: String(call.github.nextId()) };
  }),
  [`${SERVICE}.CacheService/GetCacheEntryDownloadURL`]: twirp(({ github, caller: { repo, ref }, body }) => {
    const [hit] = [ref, `refs/heads/${repo.defaultBranch}`].flatMap((scope) => {
      const newest = repo.caches
        .filter((cache) => cache.complete && cache.ref === scope && cache.version === body.version)
        .reverse();
      const starting = [body.key, ...(body.restore_keys ?? [])].flatMap((start) =>
        newest.filter(({ key }) => key.startsWith(start)),
      );
      return [...newest.filter(({ key }) => key === body.key), ...starting];
    });
    return hit ? { ok: true, matched_key: hit.key, signed_download_url: blobUrl(github, hit.blob) } : { ok: false };
  }),

  'PUT /blobs/results/{name}': storage(({ github, params, query, headers, body = Buffer.alloc(0) }) => {
    const blocks = github.blobs.get(params.name)?.blocks ?? new Map();
    const joined = () =>
      Buffer.concat([...body.toString().matchAll(/<Latest>(.*?)</g)].map(([, id]) => blocks.get(id)));
    const type = headers['x-ms-blob-content-type'];
    if (query.comp === 'block') github.blobs.set(params.name, { blocks: blocks.set(query.blockid, body) });
    else github.blobs.set(params.name, { blocks, type, bytes: query.comp === 'blocklist' ? joined() : body });
    return new Reply(201);
  }),
  'GET /blobs/results/{name}': storage(({ github, params }) => {
    const { bytes, type = 'application/octet-stream' } = found(github.blobs.get(params.name));
    return new Reply(200, bytes, { 'content-type': type });
  }),
};
