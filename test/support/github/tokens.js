import { randomBytes, verify } from 'node:crypto';
import { Refusal } from './replies.js';

/**
 * @typedef {object} Caller
 * @property {'installation' | 'person' | 'jwt' | 'runtime'} kind
 * @property {Record<string, 'read' | 'write'>} [permissions]
 * @property {{ login: string, type: string }} [user]
 * @property {{ id: number, slug: string }} [app]
 * @property {import('./state.js').Repository[]} [repos] What it can reach; by default all.
 * @property {number} [expires]
 */

export const ACTIONS_APP = { id: 15368, slug: 'github-actions', name: 'GitHub Actions' };
const SCOPES = ['actions', 'checks', 'contents', 'issues', 'pull_requests', 'statuses'];
const every = (level) => Object.fromEntries(SCOPES.map((scope) => [scope, level]));
const HOUR = 3_600_000;

export const userOf = (login) => ({ login, type: login.endsWith('[bot]') ? 'Bot' : 'User' });

export class Tokens {
  /** @type {Map<string, Caller>} Every token that was issued, so that a test can look for leaks or revoke one. */
  issued = new Map();

  constructor(github) {
    this.github = github;
  }

  forWorkflow(permissions = every('write')) {
    return this.forInstallation(ACTIONS_APP, permissions);
  }

  /** The token of a fork's run. */
  forFork() {
    return this.forWorkflow(every('read'));
  }

  forInstallation(app, permissions, repos) {
    const expires = Date.now() + this.github.clockAhead + HOUR;
    return this.#issue('ghs_', {
      kind: 'installation',
      app,
      user: userOf(`${app.slug}[bot]`),
      permissions,
      repos,
      expires,
    });
  }

  forPerson(login, permissions = every('write')) {
    return this.#issue('ghp_', { kind: 'person', user: userOf(login), permissions });
  }

  /** ACTIONS_RUNTIME_TOKEN: a JWT whose claims the toolkit reads. */
  forRuntime(job) {
    const parts = [{ alg: 'none' }, { scp: `Actions.Results:${job.run.id}:${this.github.nextId()}` }];
    const claims = parts.map((part) => `${Buffer.from(JSON.stringify(part)).toString('base64url')}.`).join('');
    return this.#issue(claims, { kind: 'runtime', ...job });
  }

  /** @returns {Caller} */
  identify(authorization = '') {
    const token = authorization.replace(/^(token|bearer) /i, '');
    const now = Date.now() + this.github.clockAhead;
    const caller = this.issued.get(token);
    if (caller && !(caller.expires < now)) return caller;
    if (/^bearer /i.test(authorization) && isJwtOf(this.github.app, token))
      return { kind: 'jwt', app: this.github.app.identity };
    throw new Refusal(401, 'Bad credentials');
  }

  #issue(prefix, caller) {
    const token = prefix + randomBytes(24).toString('hex');
    this.issued.set(token, caller);
    return token;
  }
}

function isJwtOf(app, token) {
  const [header, claims, signature] = token.split('.');
  if (
    !signature ||
    !verify('sha256', Buffer.from(`${header}.${claims}`), app.publicKey, Buffer.from(signature, 'base64url'))
  )
    return false;
  const [{ alg }, { iss, iat, exp }] = [header, claims].map((part) => JSON.parse(Buffer.from(part, 'base64url')));
  const now = Date.now() / 1000;
  return (
    alg === 'RS256' &&
    [String(app.id), app.clientId].includes(String(iss)) &&
    iat <= now &&
    now < exp &&
    exp <= now + 600
  );
}

export function hasRight({ permissions }, right) {
  const [scope, level] = right.split(':');
  return permissions !== undefined && (scope === 'metadata' || [level, 'write'].includes(permissions[scope]));
}

export function requireRight(caller, needs) {
  if (needs === 'nothing') return;
  if (needs === 'jwt' || needs === 'runtime') {
    if (caller.kind !== needs) throw new Refusal(401, `This needs a ${needs} token`);
  } else if (!needs.split('|').some((right) => hasRight(caller, right === 'token' ? 'metadata' : right))) {
    throw new Refusal(403, 'Resource not accessible by integration');
  }
}
