// The table of a scenario's grid: a row for each grid point, with its mean over the seeds.
import type { CaseResult, Result, ScenarioResult } from '../result/types.js';
import { entryOf } from '../shared/maps.js';
import { difference, formatChange, formatPair, meanOf, withUnit } from '../shared/numbers.js';
import { counted } from '../shared/words.js';
import { SIDES, table, text, type Cell, type Medium, type Section } from './blocks.js';
import { isAllowed } from './cases.js';
import { labelOf, scenariosInDetail } from './title.js';

interface PointRow {
  failing: number;
  gain: number;
  cells: Cell[];
}

/** The grid of recorded matches can have thousands of points. */
const MOST_ROWS: Record<Medium, number> = { text: 20, page: 400 };

/** Where not all rows fit, the failing and the worst stay. */
export function gridSection(result: Result, medium: Medium): Section {
  const blocks = scenariosInDetail(result).flatMap((scenario) => {
    const { axes } = scenario;
    const points = rowsOf(scenario);
    if (points.length < 2) return [];
    const most = MOST_ROWS[medium];
    if (points.length > most) points.sort((a, b) => b.failing - a.failing || a.gain - b.gain);
    const notes = [
      noteOnSeeds(scenario),
      points.length > most ? `The worst ${most} of ${points.length} grid points; the JSON has all.` : '',
    ].join(' ');
    const label = labelOf(result, scenario);
    const rows = points.slice(0, most).map(({ cells }) => cells);
    const header = [axes.join(', '), 'Base', 'Head', 'Change', 'Failing'];
    return [...(label || notes.trim() ? [text(notes.trim(), label)] : []), ...table(header, rows)];
  });
  const isLong = blocks.some((block) => block.kind === 'table' && block.rows.length > MOST_ROWS.text);
  return { title: 'The grid', folded: isLong, blocks };
}

function noteOnSeeds({ sampling }: ScenarioResult): string {
  if (!sampling) return '';
  const { known, fresh } = sampling;
  if (fresh === 0) return `Each score is the mean over ${known} seeds.`;
  return `Each score is the mean over ${fresh} fresh seeds.${known > 0 ? ' Failures are counted on the known ones too.' : ''}`;
}

function rowsOf(scenario: ScenarioResult): PointRow[] {
  const points = new Map<string, { name: string; cases: CaseResult[] }>();
  for (const one of scenario.cases) {
    const values = scenario.axes.map((name) => one.values[name]);
    entryOf(points, JSON.stringify(values), () => ({ name: values.join(', '), cases: [] })).cases.push(one);
  }
  const failures = scenario.failures.map((failure) => ({
    name: failure.guardrail ?? 'the objective',
    ids: new Set(failure.cases),
    isAllowed: isAllowed(scenario, failure),
  }));
  return [...points.values()].map(({ name, cases }) => {
    const failing = cases.filter(({ id }) => failures.some(({ ids }) => ids.has(id)));
    const broken = failures.filter(({ ids }) => failing.some(({ id }) => ids.has(id)));
    const run = cases.filter(({ head }) => head !== null).length;
    const words = scenario.seeds
      ? `${failing.length} of ${counted(run, 'seed')}`
      : broken.map((it) => it.name).join(', ');
    const tone = broken.every((it) => it.isAllowed) ? 'warning' : 'bad';
    const { gain, cells } = scoresOf(scenario, scenario.sampling?.fresh ? cases.filter(({ fresh }) => fresh) : cases);
    return { failing: failing.length, gain, cells: [name, ...cells, failing.length > 0 ? { text: words, tone } : ''] };
  });
}

/** The cells for the base, the head and the change. */
function scoresOf(scenario: ScenarioResult, cases: CaseResult[]): Omit<PointRow, 'failing'> {
  const { objective, seeds } = scenario;
  if (!objective) return { gain: 0, cells: ['', '', ''] };
  // A mean is never taken over the cases that happened to finish, and a score that did not reproduce is not shown.
  const [base = NaN, head = NaN] = SIDES.map((side) =>
    scenario[side]?.reproduced === false ? NaN : meanOf(cases.map((one) => one[side]?.metric ?? NaN)),
  );
  const numbers = formatPair(base, head);
  const scores = SIDES.map((side, index) => {
    const number = numbers[index] ?? 'NaN';
    if (!scenario[side]) return '';
    if (number !== 'NaN') return withUnit(number, objective.unit);
    if (cases.every((one) => one[side] === null)) return 'not run';
    return cases.some((one) => one[side] === null) ? 'not all run' : 'no score';
  });
  const moved = difference(head, base);
  if (Number.isNaN(moved)) return { gain: 0, cells: [...scores, ''] };
  if (moved === 0) return { gain: 0, cells: [...scores, 'none'] };
  const gain = objective.direction === 'minimize' ? -moved : moved;
  const change = formatChange(moved, objective.unit, 3);
  // One point's seeds get no test of their own, so its move is not called a gain or a loss.
  return { gain, cells: [...scores, seeds ? change : `${change}, ${gain > 0 ? 'better' : 'worse'}`] };
}
