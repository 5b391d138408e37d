import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, expect, test } from '@jest/globals';
import { connect } from '../../src/action/job.js';
import { concludeCheck, startCheck } from '../../src/github/check-run.js';
import { Transport } from '../../src/github/client.js';

type Answer = (response: http.ServerResponse) => void;

const JSON_TYPE = { 'content-type': 'application/json' };
const REPORT = { conclusion: 'success', title: 'Keep', summary: '' } as const;
const CHECK = { id: 1, url: null, annotations: 0 };

const reply =
  (status: number, body: object = { message: 'No' }, headers = {}): Answer =>
  (response) =>
    response.writeHead(status, { ...JSON_TYPE, ...headers }).end(JSON.stringify(body));

const breaksOff: Answer = (response) =>
  response.writeHead(200, { 'content-length': 99 }).write('half', () => response.destroy());

const servers: http.Server[] = [];
afterAll(() => servers.forEach((server) => server.close().closeAllConnections()));

/** A server that gives these answers in turn, and then the last one for ever. */
async function serve(...answers: Answer[]) {
  const times: number[] = [];
  const server = http.createServer((_request, response) =>
    answers[Math.min(times.push(Date.now()), answers.length) - 1]!(response),
  );
  servers.push(server.listen(0, '127.0.0.1'));
  await once(server, 'listening');
  const apiUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const repo = connect(apiUrl, 'token', { owner: 'team', repo: 'robot' });
  const reviews = () => repo.octokit.paginate('GET /repos/team/robot/pulls/1/reviews');
  return { apiUrl, repo, reviews, times };
}

test.each(['json', 'zip'])('a %s reply that breaks off is read again, and is never an empty one', async (type) => {
  const headers = { 'content-type': `application/${type}`, 'content-length': 100 };
  const broken: Answer = (response) => response.writeHead(200, headers).write('[{', () => response.destroy());
  expect(await (await serve(broken, reply(200, [{ id: 1 }]))).reviews()).toEqual([{ id: 1 }]);
  await expect((await serve(broken)).reviews()).rejects.toThrow('could not be reached');
});

test.each([403, 429])('retry-after on a %i is obeyed by reads and writes, whatever the message', async (status) => {
  const limited = reply(status, { message: 'Slow down' }, { 'retry-after': '1' });
  const { repo, reviews, times } = await serve(limited, reply(200, []), limited, reply(200, { id: 1 }));
  await reviews();
  await concludeCheck(repo, CHECK, REPORT);
  expect(times).toHaveLength(4);
  expect(Math.min(times[1]! - times[0]!, times[3]! - times[2]!)).toBeGreaterThan(950);
});

test('a bare 429 does not leave a check running', async () => {
  const { repo, times } = await serve(reply(429), reply(200, { id: 1 }));
  await concludeCheck(repo, CHECK, REPORT);
  expect(times).toHaveLength(2);
});

test.each([403, 404])('a plain %i is asked once', async (status) => {
  const { reviews, times } = await serve(reply(status));
  await expect(reviews()).rejects.toMatchObject({ status });
  expect(times).toHaveLength(1);
});

test("while GitHub is down, a write's retries do not multiply those of its look-up", async () => {
  const { repo, times } = await serve(reply(502));
  const target = { name: 'simgate', headSha: 'a'.repeat(40), externalId: 'one' };
  await expect(startCheck(repo, target, REPORT)).rejects.toThrow('GitHub answered 502');
  expect(times).toHaveLength(5);
});

test('a write whose reply breaks off is not repeated', async () => {
  const { apiUrl, times } = await serve(breaksOff);
  await expect(new Transport().fetch(apiUrl, { method: 'POST' })).rejects.toThrow();
  expect(times).toHaveLength(1);
});

test('a long rate limit holds back every request, and a missing right does not', async () => {
  const limit = { 'x-ratelimit-remaining': 0, 'x-ratelimit-reset': Math.round(Date.now() / 1000) + 1800 };
  const { apiUrl, times } = await serve(reply(403), reply(403, {}, limit));
  const transport = new Transport();
  expect((await transport.fetch(apiUrl, { method: 'GET' })).status).toBe(403);
  for (const method of ['GET', 'POST']) await expect(transport.fetch(apiUrl, { method })).rejects.toThrow('rate limit');
  expect(times).toHaveLength(2);
  expect(transport.pausedSeconds).toBeGreaterThan(1600);
});
