import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseEvidence } from '../../src/gate/evidence-file.js';
import { judge } from '../../src/result/judge.js';
import { UserError } from '../../src/shared/errors.js';
import { toJson } from '../../src/shared/json.js';
import { STORED_EVIDENCE } from '../support/app.js';

test('evidence with any one value replaced is refused or judged, and never crashes the gate', () => {
  const places = (value: any): [any, string][] =>
    Object.entries(value ?? {}).flatMap(([key, item]) => [
      [value, key] as [any, string],
      ...(typeof item === 'object' && key !== 'traces' ? places(item) : []),
    ]);
  const odd = fc.constantFrom(null, undefined, -1, 0, 9, 'NaN', '', 'base', [], {}, true);
  const property = fc.property(fc.nat(), odd, (index, value) => {
    const evidence = parseEvidence(STORED_EVIDENCE, 'It');
    const all = places(evidence);
    const [holder, key] = all[index % all.length]!;
    holder[key] = value;
    try {
      expect(['keep', 'revert', 'blocked']).toContain(judge(parseEvidence(toJson(evidence), 'It')).verdict);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
    }
  });
  fc.assert(property, { seed: 6, numRuns: 400 });
});
