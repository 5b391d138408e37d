import type { Plan } from '../../gate/evidence.js';
import { seedCountOf } from '../../gate/plan.js';
import { countedSeeds } from '../../gate/seeds/sampling.js';
import type { ScenarioDecision } from '../../gate/scenario.js';
import { formatDuration } from '../../shared/duration.js';
import { describeInterval } from './phrases.js';

/** What the seeds so far show of a scenario, and what comes next. `plan` has the seeds that are about to be run. */
export function describeProgress({ rules, sides, soFar }: ScenarioDecision, plan: Plan, secondsLeft: number): string {
  const sampling = sides?.sampling;
  if (!sampling) return '';
  const added = seedCountOf(plan) - sampling.known - sampling.fresh;
  const kind = plan.freshSeeds.length > sampling.fresh ? 'fresh' : 'known';
  const done = `${countedSeeds(sampling)} ${sampling.fresh > 0 ? 'fresh' : 'known'} seeds done`;
  const unit = rules.strict.objective?.unit ?? null;
  let seen = sampling.isTied ? ', all tied' : '';
  if (!sampling.isTied && soFar?.sample && sampling.fresh > 0) seen = `, ${describeInterval(soFar, unit)} so far`;
  const time = plan.secondsPerSeed === null ? '' : `, about ${formatDuration(added * plan.secondsPerSeed)}`;
  return `${rules.name}: ${done}${seen}. Adding ${added} ${kind} seeds${time}; ${formatDuration(secondsLeft)} of the budget is left.`;
}
