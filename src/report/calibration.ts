// What `simgate calibrate` prints of one scenario.
import type { Scenario } from '../config/types.js';
import { percent } from '../result/wording/seeds.js';
import type { Calibration } from '../score/calibration.js';
import { MOST_SEEDS_ESTIMATED } from '../score/statistics.js';
import type { FailingCases } from '../score/why.js';
import { formatAmount, formatNumber } from '../shared/numbers.js';
import { listed } from '../shared/words.js';
import { table, text, type Block, type Report, type Section } from './blocks.js';
import { describeCount, distinctFailures, whyOf } from './why.js';

export interface CalibratedScenario extends Calibration {
  /** For each guardrail that failed: a share that the robot would pass, if there is one. */
  guardrails: (Calibration['guardrails'][number] & { shareToAsk?: number })[];
  failures: FailingCases[];
  runsAreAlike: boolean;
  /** Whether that is so for every scenario of its command. */
  ignoresSeeds: boolean;
}

export function calibrationReportOf(scenario: Scenario, found: CalibratedScenario): Report {
  const { metric, seeds } = found;
  const over = `${seeds} ${scenario.seeds === null ? 'runs' : 'seeds'}`;
  const spread = metric && `${amountOf(scenario, metric.mean)}, spread ${amountOf(scenario, metric.spread, 2)}, over `;
  const title = `${scenario.name}: ${spread ?? ''}${over}`;
  if (found.runsAreAlike) {
    const tone = found.ignoresSeeds ? 'warning' : 'good';
    return { title, tone, lead: [text(whyAlike(scenario, found))], sections: [guardrailSection(found)] };
  }
  const sections = [guardrailSection(found), toleranceSection(scenario, found), raritySection(found)];
  return {
    title,
    tone: 'good',
    lead: leadOf(scenario, found),
    sections: sections.filter(({ blocks }) => blocks.length > 0),
  };
}

function amountOf({ objective }: Scenario, value: number, digits = 4): string {
  return formatAmount(value, objective?.unit ?? null, digits);
}

function whyAlike({ seeds }: Scenario, { ignoresSeeds }: CalibratedScenario): string {
  if (seeds === null) {
    return 'Every run was the same, so a check needs no tolerance. To see how the robot copes with noise, add seeds.';
  }
  if (!ignoresSeeds) return 'Every seed gave the same run, so a check judges it as one run.';
  return 'Every seed gave the same run, so a check would block. Hand the seed to the random numbers of the simulation.';
}

function leadOf(scenario: Scenario, { metric, withoutValue, failures }: CalibratedScenario): Block[] {
  const lines: string[] = [];
  if (metric) {
    lines.push(
      `From ${amountOf(scenario, metric.min)} to ${amountOf(scenario, metric.max)}. The spread is the standard deviation.`,
    );
  }
  for (const failure of distinctFailures(failures)) lines.push(`${describeCount(failure)}. ${whyOf(failure)}`.trim());
  if (withoutValue.length > 0) {
    lines.push(`The objective has no value in ${withoutValue[0] || 'some runs'}, for one. Give it an or-else.`);
  }
  if (scenario.seeds === null) {
    lines.push('The runs differ. Add seeds, with reproduce: sampled if no seed can pin the simulation down.');
  }
  return lines.map((line) => text(line));
}

function guardrailSection({ guardrails }: CalibratedScenario): Section {
  const rows = guardrails.map(({ name, share, shareToAsk, failing }) => [
    name,
    percent(share),
    shareToAsk === undefined ? '' : `share: ${Math.round(100 * shareToAsk)}%`,
    listed(failing.filter(Boolean)),
  ]);
  const blocks = table(['Guardrail', 'Holds in', 'Would pass', 'Not in'], rows);
  if (guardrails.some(({ shareToAsk }) => shareToAsk !== undefined)) {
    blocks.push(
      text('Each share is a margin below what these seeds show. More seeds show a higher one: try --seeds 500.'),
    );
  }
  return { title: 'Guardrails', folded: false, blocks };
}

function toleranceSection(scenario: Scenario, { tolerances }: CalibratedScenario): Section {
  const rows = tolerances.map(({ tolerance, amount, seeds, minutes }) => {
    const cost = seeds < MOST_SEEDS_ESTIMATED ? [String(seeds), formatNumber(minutes, 2)] : ['too many', ''];
    return [tolerance, amountOf(scenario, amount, 2), ...cost];
  });
  const method = text(
    'A change without effect that draws all its luck anew takes about so many fresh seeds to be kept.',
  );
  const blocks = rows.length > 0 ? [...table(['Tolerance', 'Is', 'Seeds', 'Minutes a check'], rows), method] : [];
  return { title: 'Tolerance', folded: false, blocks };
}

function raritySection({ rarities, seeds, hiddenRarity }: CalibratedScenario): Section {
  const rows = rarities.map((it) => [`1 run in ${it.rarity}`, String(it.seeds)]);
  const hidden = text(`${seeds} clean seeds can hide a fault that strikes 1 run in ${hiddenRarity}.`);
  return {
    title: 'Rare faults',
    folded: false,
    blocks: [...table(['A fault of', 'Seeds to see it 19 times in 20'], rows), hidden],
  };
}
