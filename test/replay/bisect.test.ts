import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { bisect } from '../../src/replay/bisect.js';

/** Bisects `count` commits, of which all from `firstBad` on are bad. */
async function search(count: number, firstBad: number, builds: (index: number) => boolean) {
  const commits = Array.from({ length: count }, (_, index) => ({ sha: String(index), subject: '', merge: false }));
  const stateOf = (index: number) => (builds(index) ? (index >= firstBad ? 'bad' : 'good') : 'skip');
  const culprit = await bisect(commits, true, async ({ sha }) => stateOf(Number(sha)));
  return { suspects: culprit.commits.map(({ sha }) => Number(sha)), tried: culprit.tried };
}

test('a long stretch of commits that do not build is not tried one by one', async () => {
  const { suspects, tried } = await search(64, 55, (index) => index < 20 || index > 44);
  expect(suspects).toEqual([55]);
  expect(tried).toBeLessThanOrEqual(8);
});

test('the suspects are the first bad commit, and only those that hide it', async () => {
  const history = fc.array(fc.boolean(), { minLength: 1, maxLength: 30 });
  const property = fc.asyncProperty(history, fc.nat(), async (builds, pick) => {
    const firstBad = pick % builds.length;
    const { suspects } = await search(builds.length, firstBad, (index) => builds[index]!);
    expect(suspects).toContain(firstBad);
    expect(suspects.slice(0, -1).filter((index) => builds[index])).toEqual([]);
  });
  await fc.assert(property, { seed: 1 });
});
