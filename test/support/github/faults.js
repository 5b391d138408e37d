import { createHash } from 'node:crypto';
import { Reply } from './replies.js';

/**
 * @typedef {object} Rule
 * @property {string | RegExp | ((request: any) => boolean)} [route] A route's key, or a test of it; by default any.
 * @property {keyof typeof KINDS | number} [kind] A number refuses with that status before anything is done.
 * @property {(request: any) => unknown} [before] Awaited first: to hold a request, or to let a rival get in ahead.
 * @property {number} [times] How often it strikes; by default once.
 * @property {number} [after] How many matching requests pass first.
 */

const RATE_LIMIT = { message: 'API rate limit exceeded for installation.' };
const SECONDARY_RATE_LIMIT = { message: 'You have exceeded a secondary rate limit.' };
const badGateway = () => new Reply(502, { message: 'Server Error' });

/** Each gives the reply, or null to drop the connection. `answer` does what the request asks. */
const KINDS = {
  'server-error': badGateway,
  'rate-limit': () =>
    new Reply(403, RATE_LIMIT, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': Math.floor(Date.now() / 1000) }),
  'secondary-rate-limit': () => new Reply(429, SECONDARY_RATE_LIMIT, { 'retry-after': '1' }),
  'lost-request': () => null,
  'lost-reply': (answer) => answer().then(() => null),
  'error-after-write': (answer) => answer().then(badGateway),
  /** A read gets what that address answered the time before, if it was read before. */
  stale: (answer, earlier) => earlier ?? answer(),
};

export class Faults {
  #rules = [];
  #share = null;
  #draws = 0;
  #earlier = new Map();

  /** @param {Rule} rule */
  add(rule) {
    this.#rules.push({ times: 1, after: 0, ...rule });
  }

  /** Fails this share of all requests, or of those that `route` picks, each in one of `kinds`. */
  share(share, { seed = 1, route, kinds = ['server-error', 'rate-limit', 'secondary-rate-limit', 'lost-reply'] } = {}) {
    this.#share = { share, seed, route, kinds };
  }

  clear() {
    this.#rules = [];
    this.#share = null;
  }

  async apply(request, address, answer) {
    const { kind, before } = this.#ruleFor(request) ?? { kind: this.#draw(request) };
    await before?.(request);
    if (kind) request.fault = kind;
    const remembering = async () => {
      const reply = await answer();
      if (request.method === 'GET') this.#earlier.set(address, reply);
      return reply;
    };
    if (typeof kind === 'number') return new Reply(kind, { message: `Failed with ${kind}` });
    return kind
      ? KINDS[kind](remembering, request.method === 'GET' ? this.#earlier.get(address) : null)
      : remembering();
  }

  #ruleFor(request) {
    return this.#rules.find(
      (rule) => rule.times > 0 && picks(rule.route, request) && rule.after-- <= 0 && rule.times--,
    );
  }

  #draw(request) {
    if (!this.#share || !picks(this.#share.route, request)) return undefined;
    const { share, seed, kinds } = this.#share;
    const random = createHash('sha256').update(`${seed} ${this.#draws++}`).digest();
    return random.readUInt32BE(0) / 2 ** 32 < share ? kinds[random[4] % kinds.length] : undefined;
  }
}

function picks(route, request) {
  if (typeof route === 'function') return route(request);
  return route === undefined || (route.test ? route.test(request.route) : route === request.route);
}
