// Runs a job of an example workflow, with the inputs and no more than the rights that its file gives it.
import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { root } from '../support/product.js';
import type { Team, WorkflowEvent } from '../support/runner.js';

export const FOLDER = path.join(root, 'examples/workflows');

export const workflow = (file: string) => parse(fs.readFileSync(path.join(FOLDER, file), 'utf8'));
export const isOurs = (step: any) => step.uses === 'OWNER/simgate@v1';

export function runJob(
  team: Team,
  event: WorkflowEvent,
  file: string,
  id: string,
  { matrix = '', tests = 'success' } = {},
) {
  const { jobs, permissions } = workflow(file);
  const { steps, strategy, permissions: rights = permissions } = jobs[id];
  const fill = (text: string) =>
    text.replace(/\$\{\{ (\w+).*?}}/g, (_, from) =>
      from === 'matrix' ? matrix : from === 'strategy' ? strategy.matrix.shard.length : tests,
    );
  const inputs = Object.entries<string>(steps.find(isOurs).with).map(([name, text]) => [name, fill(text)]);
  const granted = Object.entries(rights).map(([scope, level]) => [scope.replace('-', '_'), level]);
  return team.step(event, {
    inputs: Object.fromEntries(inputs),
    token: rights === 'read-all' ? team.github.tokens.forFork() : team.github.token(Object.fromEntries(granted)),
    checkout: steps.some((step: any) => step.uses?.startsWith('actions/checkout')) ? event.sha : null,
    services: true,
  });
}
