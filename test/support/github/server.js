import { EventEmitter, once } from 'node:events';
import http from 'node:http';
import { buffer } from 'node:stream/consumers';
import { App } from './app.js';
import { Faults } from './faults.js';
import { contractBreaches } from './openapi.js';
import { Refusal, Reply, Violation, demand, found } from './replies.js';
import { routes as actions } from './routes/actions.js';
import { routes as apps } from './routes/apps.js';
import { routes as checks } from './routes/checks.js';
import { routes as contents } from './routes/contents.js';
import { routes as gitData } from './routes/git-data.js';
import { routes as graphql } from './routes/graphql.js';
import { routes as issues } from './routes/issues.js';
import { routes as pulls } from './routes/pulls.js';
import { routes as results } from './routes/results.js';
import { Repository } from './state.js';
import { Tokens, requireRight } from './tokens.js';

/**
 * @typedef {object} Call
 * @property {LoopbackGitHub} github
 * @property {Repository} repo For a path with {owner} and {repo}.
 * @property {import('./tokens.js').Caller} caller
 * @property {URL} url
 * @property {Record<string, string>} params
 * @property {Record<string, string>} query
 * @property {import('node:http').IncomingHttpHeaders} headers
 * @property {any} body Parsed JSON; for a PUT to blob storage, the bytes.
 *
 * @typedef {object} Route Its key is the method and the path as in the OpenAPI description.
 * @property {string} needs A right such as "checks:write" (several joined by "|"), "jwt", "runtime", "token" or "nothing".
 * @property {boolean} [rest] False for what the description does not cover.
 * @property {(call: Call) => unknown} handle
 */

/** Parameters that may hold slashes, encoded or not. */
const WITH_SLASHES = ['path', 'ref', 'basehead', 'branch'];

/** Emits "request" with each entry of `requests`, once it has been handled. */
export class LoopbackGitHub extends EventEmitter {
  url = '';
  /** @type {Repository[]} */
  repos = [];
  /** @type {{ route: string, method: string, path: string, query: any, body: any, login?: string, status?: number, fault?: string | number }[]} */
  requests = [];
  /** @type {string[]} */
  violations = [];
  /** Blob storage: by name, `{ bytes, type, blocks }`. */
  blobs = new Map();
  tokens = new Tokens(this);
  faults = new Faults();
  app = new App(this);
  /** Milliseconds by which GitHub's clock is ahead. */
  clockAhead = 0;

  #routes = new Map();
  #lastId = 1000;
  #lastTime = 0;
  #server = http.createServer((request, response) => this.#serve(request, response));

  /** @param {ConstructorParameters<typeof Repository>[1]} [repository] */
  static async start(repository) {
    const github = new LoopbackGitHub();
    for (const routes of [actions, apps, checks, contents, gitData, graphql, issues, pulls, results])
      github.addRoutes(routes);
    await once(github.#server.listen(0, '127.0.0.1'), 'listening');
    github.url = `http://127.0.0.1:${github.#server.address().port}`;
    github.addRepo(repository);
    return github;
  }

  async close() {
    this.#server.close().closeAllConnections();
    for (const repo of this.repos) repo.git.dispose();
  }

  /** The first repository. */
  get repo() {
    return this.repos[0];
  }

  addRepo(options) {
    this.repos.push(new Repository(this, options));
    return this.repos.at(-1);
  }

  /** @param {Record<string, Route>} routes One with the key of an earlier route replaces it. */
  addRoutes(routes) {
    for (const [key, route] of Object.entries(routes)) {
      const source = key.replace(
        /{(\w+)}/g,
        (_, name) => `(?<${name}>${WITH_SLASHES.includes(name) ? '.+' : '[^/]+'})`,
      );
      this.#routes.set(key, { ...route, key, pattern: new RegExp(`^${source}$`) });
    }
  }

  /** A workflow's token: by default with every right, otherwise with just those given, such as `{ checks: 'write' }`. */
  token(permissions) {
    return this.tokens.forWorkflow(permissions);
  }

  /** @param {import('./faults.js').Rule} rule */
  fail(rule) {
    this.faults.add(rule);
  }

  /** The requests to one route, by its key or a RegExp. */
  requestsTo(route) {
    return this.requests.filter((request) => (route.test ? route.test(request.route) : request.route === route));
  }

  nextId() {
    return ++this.#lastId;
  }

  /** GitHub stamps whole seconds. Here no two stamps are equal, so that what happens later is later. */
  now() {
    this.#lastTime = Math.max(this.#lastTime + 1000, Date.now() + this.clockAhead);
    return new Date(this.#lastTime).toISOString().replace(/\.\d+/, '');
  }

  async #serve(request, response) {
    const bytes = await buffer(request).catch(() => null);
    if (!bytes) return;
    const url = new URL(request.url, this.url);
    const path = url.pathname.replace(/^\/api(\/v3|(?=\/graphql))/, '');
    const line = `${request.method} ${path}`;
    const [route] = [...this.#routes.values()]
      .filter(({ pattern }) => pattern.test(line))
      .sort((a, b) => b.key.length - a.key.length);
    const entry = {
      route: route?.key ?? line,
      method: request.method,
      path,
      query: Object.fromEntries(url.searchParams),
    };
    this.requests.push(entry);

    const answer = async () => {
      try {
        demand(route, 'the GitHub on loopback has no such route');
        const result = await route.handle(this.#admit(route, entry, url, request.headers, bytes));
        const reply = result instanceof Reply ? result : new Reply(200, result);
        if (Buffer.isBuffer(reply.body) || reply.body === undefined) return reply;
        return new Reply(reply.status, JSON.parse(JSON.stringify(reply.body)), reply.headers);
      } catch (error) {
        if (error instanceof Violation) this.violations.push(`${line}: ${error.message}`);
        else if (!(error instanceof Refusal)) this.violations.push(`${line} broke its route: ${error.stack}`);
        return new Reply(error.status ?? 400, { message: error.message, msg: error.message });
      }
    };
    const reply = await this.faults.apply(entry, `${url} ${request.headers.accept}`, answer);
    entry.status = reply?.status;
    this.emit('request', entry);
    if (!reply) return void response.destroy();
    const body = Buffer.isBuffer(reply.body) ? reply.body : (JSON.stringify(reply.body) ?? '');
    const headers = { 'content-type': 'application/json; charset=utf-8', 'content-length': Buffer.byteLength(body) };
    response.writeHead(reply.status, { ...headers, ...reply.headers }).end(body);
  }

  /** @returns {Call} */
  #admit(route, entry, url, headers, bytes) {
    const groups = Object.entries(route.pattern.exec(`${entry.method} ${entry.path}`).groups ?? {});
    const params = Object.fromEntries(groups.map(([name, value]) => [name, decodeURIComponent(value)]));
    if (headers['content-type'] === 'application/x-www-form-urlencoded')
      entry.body = Object.fromEntries(new URLSearchParams(`${bytes}`));
    else if (bytes.length > 0) entry.body = route.key.startsWith('PUT /blobs') ? bytes : JSON.parse(bytes);
    const { query, body } = entry;
    const breaches = route.rest === false ? [] : contractBreaches(route.key, { ...query, ...params }, body);
    demand(breaches.length === 0, breaches.join('; '));

    const caller = route.needs === 'nothing' ? undefined : this.tokens.identify(headers.authorization);
    entry.login = caller?.user?.login;
    const fullName = `${params.owner}/${params.repo}`.toLowerCase();
    const reachable = caller?.repos ?? this.repos;
    const repo = params.repo && found(reachable.find((each) => each.fullName.toLowerCase() === fullName));
    requireRight(caller, route.needs);
    return { github: this, repo, caller, url, params, query, headers, body };
  }
}
