import { stringify } from 'yaml';
import { textOf, type Project } from './project.js';

export const WORKFLOW_FILE = '.github/workflows/simgate.yml';
export const JOB = 'replay';
export const PLACEHOLDER_ACTION = 'OWNER/simgate@v1';

export interface WorkflowOptions {
  project: Project;
  /** The project's folder from the repository's root; empty if they are the same. */
  subfolder: string;
  branch: string;
  action: string;
  run: string | null;
}

/** It has no step for the tests: simgate runs them, as the config's fact. */
export function workflowText(options: WorkflowOptions): string {
  const { subfolder, branch, action } = options;
  const inFolder = (step: object): object =>
    subfolder && 'run' in step ? { ...step, 'working-directory': subfolder } : step;
  const steps = [
    { uses: 'actions/checkout@v6', with: { 'persist-credentials': false, ...lfs(options.project) } },
    ...toolSteps(options).map(inFolder),
    { uses: action, if: '${{ !cancelled() }}', ...(subfolder && { with: { config: `${subfolder}/simgate.yml` } }) },
  ];
  return `name: Simulation

# Add no path filter, and no "if:" on the job: GitHub takes a skipped job for a passed one.
on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled] # for a new base, and simgate's labels
  merge_group:
  push:
    branches: ${stringify([branch], { collectionStyle: 'flow', flowCollectionPadding: false, lineWidth: 0 })}
permissions:
  contents: read
  checks: write
  pull-requests: read
  actions: read
  statuses: write

jobs:
  ${JOB}: # make this job required
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
${stringify(steps, { lineWidth: 0 }).replace(/^(?=.)/gm, '      ')}`;
}

function lfs({ folder }: Project): object {
  return textOf(folder, ['.gitattributes']).includes('filter=lfs') ? { lfs: true } : {};
}

function toolSteps({ project, run }: WorkflowOptions): object[] {
  if (project.gradle) {
    return [
      { uses: 'actions/setup-java@v5', with: { distribution: 'temurin', 'java-version': project.gradle.jdk } },
      { name: 'Cache Gradle and the libraries', uses: 'gradle/actions/setup-gradle@v5' },
      // A gradlew that was committed on Windows is not executable.
      { run: 'chmod +x gradlew' },
    ];
  }
  if (!run?.startsWith('python')) return [];
  const requirements = textOf(project.folder, ['requirements.txt']).trim() !== '';
  return [
    { uses: 'actions/setup-python@v6', with: { 'python-version': '3.x' } },
    ...(requirements ? [{ run: 'pip install -r requirements.txt' }] : []),
  ];
}

/** Whether `uses:` takes it: a repository with a tag or commit, or a folder of the user's own repository. */
export function isActionName(name: string): boolean {
  return /^([\w.-]+\/[\w./-]+@[\w./-]+|\.\/[\w./-]*)$/.test(name);
}
