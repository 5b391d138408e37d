// What evidence of versions 1 and 2 lacks, worked out as it is loaded.
import { MAX_CASES } from '../config/cases.js';
import type { Scenario } from '../config/types.js';
import { gridPointsOfVersion2 } from '../config/version-2-ids.js';
import type { Change, Evidence, Plan, RunSet } from './evidence.js';
import { caseFilesOf } from './plan.js';
import { parseConfigs } from './configs.js';

/** Those releases stored no plan. Their verdicts rested on the seeds 1, 2, 3 and so on, so these count as the fresh ones. */
export function withPlans(evidence: Evidence): Evidence {
  const { base, head } = parseConfigs(evidence.configs);
  const scenarios = evidence.scenarios.map((measured) => {
    const written = [head, base].flatMap(
      (config) => config?.scenarios.find(({ name }) => name === measured.name) ?? [],
    );
    const points = pointsOfVersion2(written, evidence.change);
    return { ...measured, runSets: measured.runSets.map((runSet) => ({ ...runSet, plan: planOf(runSet, points) })) };
  });
  return { ...evidence, scenarios };
}

function pointsOfVersion2(scenarios: Scenario[], { caseFiles = [] }: Change): Plan['points'] {
  const points = scenarios.flatMap((scenario) =>
    gridPointsOfVersion2(scenario, caseFilesOf(scenario, caseFiles, 'head')),
  );
  return [...new Map(points.map(({ id, values }) => [id, { id, values }])).values()];
}

function planOf({ cases }: RunSet, points: Plan['points']): Plan {
  let seeds = 0;
  for (const { id } of cases) seeds = Math.max(seeds, Number(/(?:^|-)seed(\d+)$/.exec(id)?.[1] ?? 0));
  const freshSeeds = Array.from({ length: Math.min(seeds, MAX_CASES) }, (_, index) => index + 1);
  return { points, knownSeeds: 0, freshSeeds, end: 'one-batch', secondsPerSeed: null };
}
