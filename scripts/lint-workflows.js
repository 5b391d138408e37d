// Runs actionlint on every workflow that the project holds, shows in its docs or writes with `simgate init`.
// Given files, it checks only those. It needs actionlint on the PATH; SIMGATE_DIST names a bundle other than dist/.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { globSync } from 'tinyglobby';
import { parse, stringify } from 'yaml';

const root = fileURLToPath(new URL('..', import.meta.url));
const dist = process.env.SIMGATE_DIST ?? path.join(root, 'dist');
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'simgate-workflows-'));
process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));

const SIMGATE = /(?<=uses: )\S+\/simgate@\S+/g;
const YAML_BLOCK = /^( *)```ya?ml\n([^]*?)^\1```/gm;
const LOG = 'time,height\n0.5,0\n1,2\n';
const INIT_PROJECTS = {
  'any project': { 'sim.csv': LOG },
  'Node with tests': { 'sim.csv': LOG, 'sim.mjs': '// sim.csv', 'package.json': '{"dependencies":{"a":"1"}}' },
  Python: { 'sim.csv': LOG, 'sim.py': '# sim.csv', 'requirements.txt': 'numpy' },
  SimLoop: { 'TeamCode/build/sim/sim.csv': LOG, gradlew: '', 'TeamCode/build.gradle': 'simloop' },
  'WPILib in a folder': { 'my robot/sim.csv': LOG, 'my robot/gradlew': '', 'my robot/build.gradle': 'GradleRIO' },
};

function write(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
}

function repository(name, files) {
  const folder = path.join(scratch, name);
  write(folder, files);
  execFileSync('git', ['init', '-q'], { cwd: folder, stdio: 'pipe' });
  return folder;
}

/** A file or a block of the docs as a workflow, with what an excerpt leaves out filled in. Null for other YAML. */
function asWorkflow(place, text) {
  if (!/^\s*(- )?(uses|runs-on):/m.test(text)) return null;
  const yaml = parse(text);
  if (yaml.on && yaml.jobs) return { place, text };
  const job = { 'runs-on': 'ubuntu-latest', ...(Array.isArray(yaml) ? { steps: yaml } : yaml) };
  const rest = yaml.jobs ? yaml : { jobs: job.steps ? { excerpt: job } : yaml };
  return { place, text: stringify({ on: 'pull_request', ...rest }), excerpt: true };
}

function workflowsIn(file) {
  const text = fs.readFileSync(path.resolve(root, file), 'utf8').replaceAll('\r\n', '\n');
  if (!file.endsWith('.md')) return [asWorkflow(file, text)];
  const lineOf = (index) => text.slice(0, index).split('\n').length;
  return [...text.matchAll(YAML_BLOCK)].map((block) => asWorkflow(`${file}:${lineOf(block.index)}`, block[2]));
}

function writtenByInit([name, files]) {
  const cwd = repository(name, files);
  const flags = name.includes('tests') ? ['--tests', 'npm test'] : [];
  const log = Object.keys(files).filter((file) => file.endsWith('.csv'));
  execFileSync(process.execPath, [path.join(dist, 'cli/index.js'), 'init', ...log, ...flags], { cwd, stdio: 'pipe' });
  return { place: `init (${name})`, text: fs.readFileSync(path.join(cwd, '.github/workflows/simgate.yml'), 'utf8') };
}

/** Each of these would let a pull request be merged without a verdict, or leave it waiting for ever. */
function* gateFaults({ on, jobs }) {
  for (const [id, job] of Object.entries(jobs)) {
    for (const step of (job.steps ?? []).filter(({ uses }) => uses === './')) {
      if (step.if !== '${{ !cancelled() }}') yield 'the simgate step needs if: ${{ !cancelled() }}';
      // A job that only reports has to run after the jobs that it needs have failed.
      if (job.if && !(job.needs && job.if === '${{ !cancelled() }}')) yield `the job ${id} must have no if:`;
      if ((job.name ?? id) === (step.with?.['check-name'] ?? 'simgate')) yield `the job ${id} has the check's name`;
      if (on.pull_request !== undefined && !on.pull_request?.types?.includes('edited')) yield 'it must run on edited';
      if (Object.values(on).some((event) => event?.paths ?? event?.['paths-ignore'])) yield 'it has a path filter';
    }
  }
}

/** A build that hangs would use up six hours of a team's free minutes, and one without a cache downloads all again. */
function* costFaults({ jobs }) {
  for (const [id, { steps = [], ...job }] of Object.entries(jobs)) {
    const uses = (action) => steps.some((step) => step.uses?.startsWith(action));
    if (!job['timeout-minutes']) yield `the job ${id} needs timeout-minutes`;
    if (uses('actions/setup-java') && !uses('gradle/actions/setup-gradle')) yield `the job ${id} needs Gradle's cache`;
  }
}

const given = process.argv.slice(2).map((file) => path.resolve(file));
const held = globSync(['*.md', '{.github,docs,examples}/**/*.{md,yml,yaml}'], { cwd: root, dot: true });
const workflows = [
  ...(given.length > 0 ? given : held).flatMap(workflowsIn).filter(Boolean),
  ...(given.length > 0 ? [] : Object.entries(INIT_PROJECTS).map(writtenByInit)),
];

// actionlint knows the inputs and outputs of a local action only, so simgate is made one.
const action = fs.readFileSync(path.join(root, 'action.yml'), 'utf8');
const cwd = repository('lint', { 'action.yml': action, [parse(action).runs.main]: '' });
let failed = 0;
for (const { place, text, excerpt } of workflows) {
  const local = text.replace(SIMGATE, './');
  write(cwd, { '.github/workflows/lint.yml': local });
  // An excerpt may name steps and jobs that it does not show.
  const ignore = excerpt ? ['-ignore', 'is not defined in object type \\{\\}', '-ignore', 'which does not exist'] : [];
  const lint = spawnSync('actionlint', ['-no-color', ...ignore], { cwd, encoding: 'utf8' });
  if (lint.error) {
    console.error(`Cannot run actionlint (${lint.error.code}). Install it and put it on the PATH.`);
    process.exit(2);
  }
  const faults = lint.status === 0 ? [...gateFaults(parse(local))] : [lint.stdout + lint.stderr];
  if (lint.status === 0 && !excerpt) faults.push(...costFaults(parse(local)));
  console.log(faults.length === 0 ? `ok    ${place}` : `FAIL  ${place}\n${faults.join('\n')}`);
  if (faults.length > 0) failed++;
}
console.log(`${workflows.length} workflows, ${failed} with faults`);
process.exitCode = failed > 0 ? 1 : 0;
