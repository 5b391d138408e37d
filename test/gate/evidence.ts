import { EVIDENCE_VERSION } from '../../src/gate/evidence.js';

export const COMMIT = { sha: 'c'.repeat(40), subject: 'Raise the gain', merge: false };

/** The evidence of a change of one commit, short of its scenarios. */
export function emptyEvidence(texts: object, change = {}, more = {}): any {
  return {
    version: EVIDENCE_VERSION,
    baseSha: 'b'.repeat(40),
    headSha: COMMIT.sha,
    testedSha: COMMIT.sha,
    dirty: false,
    configs: texts,
    change: {
      commits: [COMMIT],
      commitCount: 1,
      files: [{ path: 'Slide.java', status: 'edited' }],
      fileCount: 1,
      watched: true,
      harness: [],
      unmatched: [],
      ...change,
    },
    baseProblem: null,
    requireImprovement: false,
    supplied: [],
    commands: [],
    replays: [],
    culprit: null,
    ...more,
  };
}

/** What fails, and what became of the score: "guardrail-violated/same-fault score-unchecked/violated". */
export function codesOf(findings: any[], { clauses }: any) {
  return findings
    .filter(({ verdict }, index) => verdict !== 'keep' || clauses[index].kind === 'score')
    .map(codeOf)
    .join(' ');
}

function codeOf({ code, onBase, why, comparison, mismatch, fact, lacksBase }: any) {
  const detail =
    onBase?.kind ?? why?.part ?? why?.kind ?? why ?? comparison?.outcome ?? mismatch?.cause ?? fact?.onBase;
  return [code, detail, lacksBase && 'no-base'].filter(Boolean).join('/');
}
