import fs from 'node:fs';
import path from 'node:path';
import { expect } from '@jest/globals';
import { folder, node, root } from '../support/product.js';
import { testWith } from '../support/tools.js';

const WORKFLOW = fs.readFileSync(path.join(root, 'examples/slide/.github/workflows/simgate.yml'), 'utf8');

function lint(name: string, text: string) {
  const file = path.join(folder(), name);
  fs.writeFileSync(file, text);
  return node(path.join(root, 'scripts/lint-workflows.js'), [file]);
}

testWith('actionlint')('the lint passes the example', async () => {
  expect(await lint('a.yml', WORKFLOW)).toMatchObject({ code: 0, stdout: expect.stringContaining('1 workflows') });
});

testWith('actionlint').each([
  ['facts:', 'fact:', 'input "fact" is not defined'],
  ['${{ !cancelled() }}', 'success()', 'needs if:'],
  ['  replay:', '  simgate:', "has the check's name"],
  ['    runs-on', "    if: github.actor != 'bot'\n    runs-on", 'must have no if:'],
  ['    timeout-minutes: 60\n', '', 'needs timeout-minutes'],
  [' edited,', '', 'must run on edited'],
  ['    types', '    paths: [robot/**]\n    types', 'path filter'],
])('the lint fails if %s becomes %j', async (right, wrong, message) => {
  const { code, stdout } = await lint('a.yml', WORKFLOW.replace(right, wrong));
  expect(stdout).toContain(message);
  expect(code).toBe(1);
});

testWith('actionlint')('the lint reads a step that the docs show, and no other YAML', async () => {
  const step = '- uses: OWNER/simgate@v1\n  if: ${{ !cancelled() }}\n  with:\n    enforced: false\n';
  const { stdout } = await lint('a.md', `\`\`\`yaml\nversion: 1\n\`\`\`\n\n\`\`\`yaml\n${step}\`\`\`\n`);
  expect(stdout).toMatch(/a\.md:5\n.*input "enforced" is not defined[^]*1 workflows, 1 with faults/);
});
