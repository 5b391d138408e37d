// What an App calls as itself, and its registration.
import { Refusal, Reply, created, found, link, page } from '../replies.js';
import { hasRight } from '../tokens.js';

const asApp = (handle) => ({ needs: 'jwt', handle });
const deliveryOf = ({ github, params }) =>
  found(github.app.deliveries.find(({ id }) => id === Number(params.delivery_id)));
const appJson = ({ app, url }) => ({
  ...app.identity,
  client_id: app.clientId,
  permissions: app.permissions,
  html_url: `${url}/apps/${app.slug}`,
});

export const routes = {
  'GET /app': asApp(({ github }) => appJson(github)),
  'GET /app/installations': asApp((call) => page(call, call.github.app.installations)),
  'GET /repos/{owner}/{repo}/installation': asApp(({ github, repo }) => github.app.installationOf(repo)),
  'POST /app/installations/{installation_id}/access_tokens': asApp(({ github, params, body = {} }) => {
    const { app, tokens } = github;
    const { account } = found(app.installations.find(({ id }) => id === Number(params.installation_id)));
    const { permissions = app.permissions, repositories: names, repository_ids: ids } = body;
    if (!Object.entries(permissions).every((right) => hasRight(app, right.join(':')))) {
      throw new Refusal(422, 'The permissions requested are not granted to this installation.');
    }
    const asked = (repo) => (!names && !ids) || names?.includes(repo.name) || ids?.includes(repo.id);
    const token = tokens.forInstallation(
      app.identity,
      permissions,
      github.repos.filter((repo) => repo.owner === account.login && asked(repo)),
    );
    const expires_at = new Date(tokens.issued.get(token).expires).toISOString();
    return created({ token, expires_at, permissions, repository_selection: names || ids ? 'selected' : 'all' });
  }),
  'GET /installation/repositories': {
    needs: 'token',
    handle: (call) =>
      page(
        call,
        (call.caller.repos ?? call.github.repos).map((repo) => repo.json()),
        'repositories',
      ),
  },
  'GET /user': {
    needs: 'token',
    handle({ caller }) {
      if (caller.kind !== 'person') throw new Refusal(403, 'Resource not accessible by integration');
      return caller.user;
    },
  },

  // Newest first, and paged by a cursor.
  'GET /app/hook/deliveries': asApp(({ github, url, query: { cursor = Infinity, per_page = 30, status } }) => {
    const older = github.app.deliveries
      .filter((each) => each.id < cursor && (!status || (each.status === 'OK') === (status === 'success')))
      .reverse();
    const shown = older.slice(0, per_page).map((delivery) => ({ ...delivery, request: undefined }));
    return new Reply(
      200,
      shown,
      older.length > shown.length ? { link: link(url, 'next', 'cursor', shown.at(-1).id) } : {},
    );
  }),
  'GET /app/hook/deliveries/{delivery_id}': asApp(deliveryOf),
  'POST /app/hook/deliveries/{delivery_id}/attempts': asApp((call) => {
    const { event, guid, request } = deliveryOf(call);
    void call.github.app.deliver(event, request.payload, { guid, redelivery: true });
    return new Reply(202, {});
  }),

  // A person who clicks "Create GitHub App" at once.
  'POST /settings/apps/new': {
    needs: 'nothing',
    rest: false,
    handle({ github, query, body }) {
      const manifest = JSON.parse(body.manifest);
      const location = `${manifest.redirect_url}?code=${github.app.register(manifest)}&state=${query.state}`;
      return new Reply(302, undefined, { location });
    },
  },
  'POST /app-manifests/{code}/conversions': {
    needs: 'nothing',
    handle({ github, params }) {
      const { app } = github;
      app.permissions = { metadata: 'read', ...found(app.manifests.get(params.code)).default_permissions };
      app.manifests.delete(params.code);
      return created({
        ...appJson(github),
        pem: app.privateKey,
        webhook_secret: app.webhookSecret,
        client_secret: 'loopback-client-secret',
      });
    },
  },
};
