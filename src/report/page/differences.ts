// The paired differences as a picture: a dot for each seed, their interval, and the tolerance.
import type { ScenarioResult } from '../../result/types.js';
import { describeGains } from '../../result/wording/phrases.js';
import { formatAmount, roundStepOf } from '../../shared/numbers.js';
import { rangeOf } from '../charts.js';
import { html } from '../html-page.js';
import { unitOfGain } from '../scores.js';

const COLUMNS = 40;
const MOST_STACKED = 12;
/** In pixels. */
const DOT = 9;

/** Positions are percentages, so the picture fits any width without a script. Empty if no seed moved. */
export function differencesHtml(scenario: ScenarioResult): string {
  const { differences, interval, improvement } = scenario;
  const tolerance = scenario.tolerance ?? 0;
  if (!interval?.every(Number.isFinite) || improvement === null || !differences.some((it) => it.improvement)) return '';
  const gains = differences.map((it) => it.improvement);
  const { min, max } = rangeOf([0, -tolerance, ...interval, ...gains]) ?? { min: 0, max: 0 };
  const shareOf = (gain: number): number => (max > min ? (gain - min) / (max - min) : 0.5);
  const at = (gain: number): string => `${(8 + 84 * shareOf(gain)).toFixed(2)}%`;
  const unit = unitOfGain(scenario);
  const spelled = (gain: number): string => html(describeGains([gain, gain], unit));

  const columns = Array.from({ length: COLUMNS + 1 }, (): typeof differences => []);
  for (const seed of differences) columns[Math.round(shareOf(seed.improvement) * COLUMNS)]?.push(seed);
  const tallest = Math.max(...columns.map(({ length }) => length));
  const perDot = Math.ceil(tallest / MOST_STACKED);
  const floor = 12 + DOT * Math.max(4, Math.ceil(tallest / perDot));
  const dots = columns.flatMap((column) =>
    column
      .filter((_, index) => index % perDot === 0)
      .map(
        ({ seed, improvement: gain }, row) =>
          `<circle cx="${at(gain)}" cy="${floor - DOT * (row + 0.5)}" r="3.5"><title>seed ${seed}: ${spelled(gain)}</title></circle>`,
      ),
  );
  const [bar, axis] = [floor + 14, floor + 28];
  const upright = (name: string, gain: number): string =>
    `<line class="${name}" x1="${at(gain)}" x2="${at(gain)}" y1="4" y2="${axis}"/>`;
  const ticks = ticksOf(min, max).map(
    (gain) =>
      `${upright('grid', gain)}<text x="${at(gain)}" y="${axis + 15}" text-anchor="middle">${tickLabelOf(gain)}</text>`,
  );
  const [low, high] = interval;
  return `<figure class="differences"><figcaption><h3>The change on each seed</h3>
<p>The head against the base on the same seed; to the right is better. A dot is ${perDot > 1 ? `up to ${perDot} seeds` : 'a seed'}.</p></figcaption>
<svg height="${axis + 20}" role="img" aria-label="The change on each seed, its interval and the tolerance">
<rect width="${at(-tolerance)}" y="4" height="${axis - 4}"/>${ticks.join('')}${upright('zero', 0)}${upright('tolerance', -tolerance)}
${dots.join('')}
<g class="interval"><line x1="${at(low)}" x2="${at(high)}" y1="${bar}" y2="${bar}"/><ellipse cx="${at(improvement)}" cy="${bar}" rx="2" ry="8"/></g>
</svg>
<p class="legend"><span><b class="interval">━ mean</b>${spelled(improvement)}</span>
<span><b class="interval">interval</b>${html(describeGains(interval, unit))}</span>
<span><b class="tolerance">┅ tolerance</b>a loss of ${html(formatAmount(tolerance, unit, 3))}</span></p></figure>`;
}

function tickLabelOf(gain: number): string {
  if (gain === 0) return '0';
  return gain > 0 ? `gain ${gain}` : `loss ${-gain}`;
}

/** At most five round numbers. */
function ticksOf(min: number, max: number): number[] {
  if (max === min) return [min];
  const step = roundStepOf((max - min) / 4.5);
  const first = Math.ceil(min / step);
  const length = Math.floor(max / step) - first + 1;
  return Array.from({ length }, (_, index) => Number(((first + index) * step).toPrecision(12)));
}
