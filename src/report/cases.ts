// What a report says of a scenario's cases: those that fail, the grid, and how much the seeds can show.
import type { CaseResult, Result, ScenarioResult } from '../result/types.js';
import { fromRoot, replayCommand } from '../result/wording/phrases.js';
import { rarityHiddenBy } from '../score/seed-counts.js';
import { entryOf } from '../shared/maps.js';
import { difference, formatChange, formatPair, meanOf, withUnit } from '../shared/numbers.js';
import { counted, listed } from '../shared/words.js';
import { SIDES, table, text, type Block, type Cell, type Section } from './blocks.js';
import { labelOf } from './title.js';

/** Of the failing cases that share a fault, so many are in plain sight; of all the others, so many are folded away. */
const FAILING = { open: 5, folded: 200 };
const MOST_FAULTS = 5;
/** The grid of recorded matches can have thousands of points. */
const GRID_ROWS = { text: 20, page: 400 };

interface Fault {
  /** The guardrails that these cases break. */
  names: string;
  /** Whether each of them has a `share` that allows it. */
  isAllowed: boolean;
  ids: string[];
}

/** The failing cases by what they break, with the case of the plots first. */
function faultsOf({ head, cases, shown }: ScenarioResult): Fault[] {
  const failing = (head?.guardrails ?? []).map((guardrail) => ({ ...guardrail, ids: new Set(guardrail.failing) }));
  const faults = new Map<string, Fault>();
  for (const { id } of cases.toSorted((a, b) => Number(b.id === shown?.case) - Number(a.id === shown?.case))) {
    const broken = failing.filter(({ ids }) => ids.has(id));
    if (broken.length === 0) continue;
    const names = broken.map(({ name }) => name).join(', ');
    const isAllowed = broken.every(({ status }) => status === 'holds');
    entryOf(faults, names, () => ({ names, isAllowed, ids: [] })).ids.push(id);
  }
  return [...faults.values()].sort((a, b) => Number(a.isAllowed) - Number(b.isAllowed));
}

/** The first few with their commands, and then the rest. */
export function failingSections(result: Result): Section[] {
  const all = result.scenarios.flatMap((scenario) => faultsOf(scenario).map((fault) => ({ ...fault, scenario })));
  const count = all.reduce((sum, { ids }) => sum + ids.length, 0);
  const [open, folded]: [Block[], Block[]] = [[], []];
  let [room, more] = [FAILING.folded, 0];
  for (const [index, { scenario, names, isAllowed, ids }] of all.entries()) {
    const label = [labelOf(result, scenario), names].filter(Boolean).join(': ');
    const commands = (some: string[]): Block => ({
      kind: 'command',
      text: some.map((id) => replayCommand(scenario.name, id, result.config)).join('\n'),
    });
    const first = index < MOST_FAULTS ? ids.slice(0, FAILING.open) : [];
    const next = ids.slice(first.length, first.length + room);
    const which = first.length < ids.length ? `one of the first ${first.length}` : ids.length > 1 ? 'one' : 'it';
    const words = `${failsIn(ids, scenario)}${isAllowed ? ', which its share allows' : ''}. To replay ${which}${fromRoot(result.config)}:`;
    if (first.length > 0) open.push(text(words, label), commands(first));
    if (next.length > 0) folded.push(text('', label), commands(next));
    room -= next.length;
    more += ids.length - first.length;
  }
  const unlisted = more - (FAILING.folded - room);
  if (unlisted > 0) folded.push(text(`And ${unlisted} more, which the JSON lists.`));
  return [
    { title: `Failing cases: ${count}`, folded: all.every(({ isAllowed }) => isAllowed), blocks: open },
    { title: counted(more, 'more failing case'), folded: true, gist: '--html and --json list them.', blocks: folded },
  ];
}

/** "fails in 3 of 120 cases". A violation that settles the verdict stops the other cases. */
function failsIn(ids: string[], { cases }: ScenarioResult): string {
  const run = cases.filter(({ head }) => head !== null).length;
  const of = run < cases.length ? `the ${counted(run, 'case')} run, of ${cases.length}` : counted(run, 'case');
  return `fails in ${ids.length} of ${of}`;
}

/** For a report of three lines: the cases that a `share` lets fail. */
export function allowedFailures({ scenarios, config }: Result): string[] {
  return scenarios.flatMap((scenario) =>
    faultsOf(scenario).map(({ names, ids }) => {
      const command = replayCommand(scenario.name, ids[0], config);
      return `${names} ${failsIn(ids, scenario)}, as its share allows: ${listed(ids)} (${command})`;
    }),
  );
}

/** What so many seeds cannot show. */
export function hiddenBySeeds(seeds: number): string {
  return `${seeds} clean seeds can hide a fault that strikes 1 run in ${rarityHiddenBy(seeds)}`;
}

/** A row for each grid point, with its mean over the seeds. Where not all fit, the failing and the worst stay. */
export function gridSection(result: Result, medium: keyof typeof GRID_ROWS): Section {
  const blocks = result.scenarios.flatMap((scenario) => {
    const axes = Object.keys(scenario.cases[0]?.values ?? {}).filter((name) => name !== 'seed');
    if (axes.length === 0) return [];
    const points = pointsOf(scenario, axes);
    const most = GRID_ROWS[medium];
    if (points.length > most) points.sort((a, b) => b.failing - a.failing || a.gain - b.gain);
    const notes = [
      scenario.seeds === null ? '' : `Each score is the mean over ${scenario.seeds} seeds.`,
      points.length > most ? `The worst ${most} of ${points.length} grid points; the JSON has all.` : '',
    ].join(' ');
    const label = labelOf(result, scenario);
    const rows = points.slice(0, most).map(({ cells }) => cells);
    const header = [axes.join(', '), 'Base', 'Head', 'Change', 'Failing'];
    return [...(label || notes.trim() ? [text(notes.trim(), label)] : []), ...table(header, rows)];
  });
  const isLong = blocks.some((block) => block.kind === 'table' && block.rows.length > GRID_ROWS.text);
  return { title: 'The grid', folded: medium === 'text' || isLong, blocks };
}

function pointsOf(scenario: ScenarioResult, axes: string[]): { failing: number; gain: number; cells: Cell[] }[] {
  const { objective, seeds } = scenario;
  const points = new Map<string, CaseResult[]>();
  for (const one of scenario.cases) {
    const key = JSON.stringify(axes.map((name) => one.values[name]));
    entryOf(points, key, () => []).push(one);
  }
  const faults = new Map(faultsOf(scenario).flatMap((fault) => fault.ids.map((id) => [id, fault])));
  const unit = objective?.unit ?? null;
  return [...points.values()].map((cases) => {
    // A mean is never taken over the cases that happened to finish, and a score that did not reproduce is not shown.
    const [base = NaN, head = NaN] = SIDES.map((side) =>
      scenario[side]?.reproduced === false ? NaN : meanOf(cases.map((one) => one[side]?.metric ?? NaN)),
    );
    const scores = formatPair(base, head).map((number, index) => {
      if (!objective || !scenario[SIDES[index]!]) return '';
      if (number !== 'NaN') return withUnit(number, unit);
      return cases.some((one) => one[SIDES[index]!] === null) ? (seeds ? 'not all run' : 'not run') : 'no score';
    });
    const moved = difference(head, base);
    const gain = (objective?.direction === 'minimize' ? -moved : moved) || 0;
    // One point's seeds get no test of their own, so its move is not called a gain or a loss.
    const way = seeds ? '' : gain > 0 ? ', better' : ', worse';
    const change = formatChange(moved, unit, 3) + way;
    const failed = cases.flatMap(({ id }) => faults.get(id) ?? []);
    const tone = failed.every(({ isAllowed }) => isAllowed) ? 'warning' : 'bad';
    const cells: Cell[] = [
      axes.map((name) => cases[0]!.values[name]).join(', '),
      ...scores,
      Number.isNaN(moved) ? '' : moved === 0 ? 'none' : change,
      failed[0] ? { text: seeds ? `${failed.length} of ${cases.length} seeds` : failed[0].names, tone } : '',
    ];
    return { failing: failed.length, gain, cells };
  });
}

/** Which run the plots and the differing keys are of; null where there is no choice. */
export function shownRun({ shown, reproduce, head }: ScenarioResult): string | null {
  if (!shown) return null;
  const { repeat, baseRepeat = repeat } = shown;
  const namesRun = reproduce.kind === 'noisy' || head?.reproduced === false || Math.max(repeat, baseRepeat) > 1;
  const run = baseRepeat === repeat ? `run ${repeat}` : `run ${repeat} of the head and run ${baseRepeat} of the base`;
  return [shown.case && `the case ${shown.case}`, namesRun && run].filter(Boolean).join(', ') || null;
}
