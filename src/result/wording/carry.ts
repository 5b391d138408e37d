import type { IgnoredFiles } from '../../gate/evidence.js';
import type { Finding } from '../../gate/findings.js';
import { listed } from '../../shared/words.js';

/** For a command that may have failed only because a checkout has no ignored files. */
export function adviceToCarry(finding: Finding, ignored: IgnoredFiles | undefined): string | null {
  if (!ignored || finding.verdict === 'keep' || !isOfFailedCommand(finding)) return null;
  const lack = 'Commands run in a checkout, which lacks the files that git ignores';
  if (ignored.named.length > 0)
    return `${lack}. If it needs ${listed(ignored.named)}, list that under \`carry\` in the config.`;
  // On the base it ran without them.
  if (finding.verdict === 'revert') return null;
  return `${lack} (here ${listed(ignored.all)}). If it needs one, list that under \`carry\` in the config.`;
}

function isOfFailedCommand(finding: Finding): boolean {
  if (finding.code === 'fact-failed') return finding.fact.source === 'run' || finding.fact.source === 'junit';
  if (finding.code === 'not-compared') return finding.why.kind === 'failed' || finding.why.kind === 'no-log';
  return finding.code === 'command-failed' || finding.code === 'no-log';
}
