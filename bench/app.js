// The App under load, from its bundle, against the GitHub on loopback: node bench/app.js [SEED]
import { createHash, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import {
  AppProcess,
  STORED_EVIDENCE,
  evidenceOf,
  payloadOf,
  testMerge,
  until,
  uploadEvidence,
} from '../test/support/app.js';
import { LoopbackGitHub } from '../test/support/github/server.js';

const PULLS = 100;
const DUPLICATES_PER_PULL = 2;
const FAILING_SHARE = 0.1;
/** Things happen during the first two thirds of this time, and each delivery is late by up to a third. */
const SENDING_SECONDS = 45;
const MOST_SETTLING_SECONDS = 600;
const BARS = { milliseconds: 100, mebibytes: 200 };

const FACTS = 'facts:\n  review: { approvals: 1 }\n  build: { check: build }\n';
const LABEL = { name: 'simgate:rebaseline' };
/** Each differs from a milestone in one thing, so that a delivery which is lost leaves a wrong check. */
const KINDS = [
  { conclusion: 'success' },
  { conclusion: 'failure', behaviour: { seconds: 1.5 } },
  { conclusion: 'success', behaviour: { seconds: 1.5 }, labeller: 'mentor' },
  { conclusion: 'failure', behaviour: { peak: 31 }, labeller: 'mentor' },
  { conclusion: 'failure', build: 'failure' },
  { conclusion: 'action_required', reviewer: 'visitor' },
  { conclusion: 'action_required', noEvidence: true },
];

const dist = process.env.SIMGATE_DIST ?? fileURLToPath(new URL('../dist', import.meta.url));
const seed = process.argv[2] ?? '1';
let draws = 0;
const random = () => createHash('sha256').update(`${seed} ${draws++}`).digest().readUInt32BE() / 2 ** 32;

const github = await LoopbackGitHub.start();
const { repo } = github;

function commitRules() {
  const files = {
    'simgate.yml': JSON.parse(STORED_EVIDENCE).configs.base + FACTS,
    '.github/workflows/simgate.yml': 'mode: measure\n',
  };
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(repo.git.dir, name)), { recursive: true });
    fs.writeFileSync(path.join(repo.git.dir, name), text);
  }
  repo.git.sync('add', '-A');
  repo.git.sync('commit', '-q', '-m', 'Add the rules');
  return repo.sha('main');
}

/** A pull request's life as steps. Each changes GitHub, and returns the event that tells of it. */
function storyOf(base, index, kind) {
  const { behaviour, labeller = 'visitor', reviewer = 'mentor', build = 'success', noEvidence } = kind;
  const head = repo.git.sync('commit-tree', `${base}^{tree}`, '-p', base, '-m', `Change ${index}`);
  const evidence = evidenceOf(repo, { base, head, tested: testMerge(repo, base, head), ...behaviour });
  const event = (name, action, fields) => [name, payloadOf(repo, name, action, fields)];
  let pull, run;
  const opening = [
    () => {
      pull = repo.addPull({ head, branch: `change-${index}`, fork: index % 2 ? `fork-${index}` : undefined });
      return event('pull_request', 'opened', { pull_request: pull });
    },
    () => event('workflow_run', 'requested', { workflow_run: (run = repo.addWorkflowRun({ pull, status: 'queued' })) }),
    () => event('workflow_run', 'in_progress', { workflow_run: Object.assign(run, { status: 'in_progress' }) }),
  ];
  const inAnyOrder = [
    () => {
      if (!noEvidence) uploadEvidence(repo, run, evidence);
      Object.assign(run, { status: 'completed', conclusion: noEvidence ? 'failure' : 'success' });
      return event('workflow_run', 'completed', { workflow_run: run });
    },
    () => {
      const docs = repo.addWorkflowRun({ pull, name: 'docs', path: '.github/workflows/docs.yml' });
      return event('workflow_run', 'completed', { workflow_run: docs });
    },
    () =>
      event('check_run', 'completed', {
        check_run: repo.addCheckRun({ head_sha: head, name: 'build', conclusion: build }),
      }),
    () => event('pull_request_review', 'submitted', { pull_request: pull, review: repo.addReview(pull, reviewer) }),
    () => {
      repo.addLabel(pull, LABEL.name, labeller);
      return event('pull_request', 'labeled', { pull_request: pull, label: LABEL });
    },
  ];
  return { head, conclusion: kind.conclusion, opening, inAnyOrder };
}

/** When each step happens and each delivery is sent, earliest first. */
function timelineOf(stories, send) {
  const shuffled = (items) =>
    items
      .map((item) => [random(), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  const moments = stories.flatMap(({ opening, inAnyOrder }) => {
    const steps = [...opening, ...shuffled(inAnyOrder)];
    const times = steps.map(() => (random() * SENDING_SECONDS * 2) / 3).sort((a, b) => a - b);
    const doubled = shuffled(steps).slice(0, DUPLICATES_PER_PULL);
    return steps.flatMap((step, index) => {
      const guid = randomUUID();
      let event;
      const delivery = () => ({ at: times[index] + (random() * SENDING_SECONDS) / 3, act: () => send(event, guid) });
      return [
        { at: times[index], act: () => (event = step()) },
        delivery(),
        ...(doubled.includes(step) ? [delivery()] : []),
      ];
    });
  });
  return moments.sort((a, b) => a.at - b.at);
}

const checksOn = (sha) => repo.checkRuns.filter((run) => run.head_sha === sha && run.app.id === github.app.id);
const isRight = ({ head, conclusion }) =>
  checksOn(head).every((check) => check.conclusion) && checksOn(head).at(-1)?.conclusion === conclusion;

/** Only Linux tells another process's peak. */
function peakMebibytes({ child }) {
  if (process.platform !== 'linux') return NaN;
  return Number(/VmHWM:\s*(\d+)/.exec(fs.readFileSync(`/proc/${child.pid}/status`, 'utf8'))[1]) / 1024;
}

/** The requests that each event of one pull request costs when nothing fails. */
async function costsOf(app, { opening, inAnyOrder: [measured, , built, reviewed] }) {
  const cost = async (step) => {
    const before = github.requests.length;
    await github.app.deliver(...step());
    await app.idle();
    return github.requests.length - before;
  };
  const pending = await cost(opening[0]);
  for (const step of [...opening.slice(1), built]) await cost(step);
  return { pending, verdict: await cost(measured), again: await cost(reviewed) };
}

let app;
try {
  const base = commitRules();
  const stories = Array.from({ length: PULLS }, (_, index) => storyOf(base, index, KINDS[index % KINDS.length]));
  app = await AppProcess.start(github, dist);
  await app.idle();
  const costs = await costsOf(app, storyOf(base, PULLS, KINDS[0]));
  repo.pulls[0].state = 'closed';
  github.requests.length = 0;
  github.faults.share(FAILING_SHARE, { seed });

  const sending = [];
  const peaks = [];
  const timeline = timelineOf(stories, (event, guid) => sending.push(github.app.deliver(...event, { guid })));
  const restarted = sleep(SENDING_SECONDS * 500).then(async () => {
    peaks.push(peakMebibytes(app));
    await app.stop('SIGKILL');
    app = await AppProcess.start(github, dist);
  });
  const start = performance.now();
  for (const { at, act } of timeline) {
    const early = start + at * 1000 - performance.now();
    if (early > 0) await sleep(early);
    act();
  }
  const deliveries = await Promise.all(sending);
  await restarted;
  const isSettled = async () => {
    await sleep(250);
    const { busy, later } = await app.health();
    return app.logged('recovered').length > 0 && busy + later === 0;
  };
  const settled = await until('the App has no work left', isSettled, MOST_SETTLING_SECONDS).catch(() => false);
  const seconds = (performance.now() - start) / 1000;
  peaks.push(peakMebibytes(app));

  const times = deliveries
    .filter(({ status }) => status === 'OK')
    .map(({ duration }) => duration * 1000)
    .sort((a, b) => a - b);
  const percentile = (share) => times[Math.ceil(share * times.length) - 1];
  const right = stories.filter(isRight).length;
  const peak = Math.max(...peaks);
  const failed = github.requests.filter(({ fault }) => fault).length;
  const rows = [
    ['Measure', 'Result', 'Bar'],
    ['---', '---', '---'],
    [
      'Deliveries sent (unanswered while the App was down)',
      `${deliveries.length} (${deliveries.length - times.length})`,
      '',
    ],
    ['API requests (made to fail)', `${github.requests.length} (${failed})`, ''],
    ['Commits whose newest check is right, with none left unfinished', `${right} of ${PULLS}`, 'all'],
    ['Time to answer, median', `${percentile(0.5).toFixed(1)} ms`, ''],
    ['Time to answer, 99th percentile', `${percentile(0.99).toFixed(1)} ms`, `${BARS.milliseconds} ms`],
    ['Peak memory', Number.isNaN(peak) ? 'not measured' : `${peak.toFixed(0)} MiB`, `${BARS.mebibytes} MiB`],
    [
      `Time until no work is left (deliveries take ${SENDING_SECONDS} s)`,
      settled ? `${seconds.toFixed(0)} s` : 'never',
      '',
    ],
    ['API requests for a pending check', costs.pending, ''],
    ['API requests for a verdict, with a `check` and an `approvals` fact', costs.verdict, ''],
    ['API requests to judge again after an approval', costs.again, ''],
  ];
  console.log(rows.map((row) => `| ${row.join(' | ')} |`).join('\n'));
  console.log(`\nSeed ${seed}; Node ${process.version}; ${os.availableParallelism()} cores of ${os.cpus()[0]?.model}.`);
  for (const violation of github.violations) console.error(`A request broke GitHub's contract: ${violation}`);
  const passed = settled && right === PULLS && github.violations.length === 0;
  process.exitCode = passed && percentile(0.99) <= BARS.milliseconds && !(peak >= BARS.mebibytes) ? 0 : 1;
} finally {
  await app?.stop();
  await github.close();
}
