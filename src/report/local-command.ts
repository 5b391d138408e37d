// The command that gives a check's verdict on a reader's own machine.
import { runsInReplay } from '../facts/run.js';
import type { FactResult, Result } from '../result/types.js';
import { commandLine, configFlag } from '../result/wording/phrases.js';
import { text, type Block } from './blocks.js';

export function localBlocks(result: Result): Block[] {
  const place = result.dirty ? 'with the same uncommitted changes' : 'in a clone that has both commits';
  return [text(`From the repository's root, ${place}:`), { kind: 'command', text: localCommand(result) }];
}

/** The commands that give the same verdict from the root of a clone, one on each line. */
export function localCommand(result: Result): string {
  const { baseSha, headSha, testedSha } = result;
  const words = [
    ...(baseSha === null ? [] : ['--base', baseSha]),
    ...(result.dirty ? [] : ['--head', testedSha]),
    ...configFlag(result.config),
    ...(result.leftOut.length > 0 ? result.scenarios.flatMap(({ name }) => ['--scenario', name]) : []),
    ...result.facts.flatMap((fact) =>
      runsInReplay(fact.source) ? [] : ['--fact', `${fact.name}=${wordFor(fact, result)}`],
    ),
    ...(result.acceptRules?.kind === 'accepted' ? ['--accept-rules'] : []),
    ...(result.rebaseline?.kind === 'accepted' ? ['--rebaseline'] : []),
    ...(result.requireImprovement ? ['--require-improvement'] : []),
  ];
  const check = commandLine(['check', ...words]);
  // A test merge is on no branch, so a clone does not have it.
  return testedSha === headSha ? check : `git fetch origin ${testedSha}\n${check}`;
}

/** A check that fails on the base too only blocks, but a fact handed in as failed always reverts. */
function wordFor({ status }: FactResult, { verdict }: Result): string {
  if (status === 'holds') return 'passed';
  return status === 'failed' && verdict === 'revert' ? 'failed' : 'skipped';
}
