import { parseConfig } from '../config/parse.js';
import { spellGuardrail, withAdditions } from '../config/rule-changes.js';
import type { ConfigTexts } from '../gate/evidence.js';
import type { Result } from '../result/types.js';
import { fitted, text, type Report, type Section } from './blocks.js';
import { shownRun } from './cases.js';
import { differencesHtml } from './differences.js';
import { clip } from './escape.js';
import { figuresOf, type Figure, type Logs } from './figures.js';
import { figure, figureGroup, html, htmlBlock, htmlPage } from './html-page.js';
import type { WrittenRule } from './guardrails.js';
import type { Context } from './lead.js';
import { footerOf, outlineOf } from './outline.js';
import { ruleOf } from './overlays.js';
import { derivedSignalsOf, type PlottedRules } from './plots.js';

type ScenarioLogs = { scenario: string } & Logs;
type RulesByName = (scenario: string) => PlottedRules | null;

/** With uPlot, these keep the page under 2 MB whatever the size of the logs. */
const TEXT_BYTES = 400_000;
const FIGURE_BYTES = 1_400_000;
const POINTS = 40_000;
const FIGURES = 120;
const LONGEST_NAME = 300;

/** The page of `--html`. A scenario whose logs are missing is drawn from the Result's own traces. */
export function renderHtml(result: Result, logs: ScenarioLogs[], configs: ConfigTexts, context: Context = {}): string {
  const rules = rulesOf(result, configs);
  const writtenRule: WrittenRule = (scenario, guardrail) => {
    const rule = ruleOf(rules(scenario), guardrail);
    return rule ? spellGuardrail(rule) : null;
  };
  const outline = outlineOf(result, { ...context, writtenRule }, 'page');
  const sections = outline.sections.filter(({ blocks }) => blocks.some(({ kind }) => kind !== 'pictures'));
  const figures = figuresHtml(result, logs, rules);
  const body = fitted({ ...outline, sections }, TEXT_BYTES + Buffer.byteLength(figures), (report) =>
    [
      leadHtml(report, footerOf(result)),
      ...report.sections.filter(({ folded }) => !folded).map(sectionHtml),
      figures,
      ...report.sections.filter(({ folded }) => folded).map(sectionHtml),
    ].join('\n'),
  );
  return htmlPage(outline.title, body, ['plots.js', 'field.js']);
}

function leadHtml({ title, tone, lead }: Report, footer: string): string {
  const top = `<p class="origin">simgate · ${html(footer)}</p>\n<h1>${html(title)}</h1>`;
  return `<header class="lead ${tone}">\n${top}\n${lead.map(htmlBlock).join('\n')}\n</header>`;
}

function sectionHtml({ title, folded, blocks }: Section): string {
  const body = blocks.map(htmlBlock).join('\n');
  return folded
    ? `<details>\n<summary>${html(title)}</summary>\n${body}\n</details>`
    : `<section>\n<h2>${html(title)}</h2>\n${body}\n</section>`;
}

function figuresHtml(result: Result, logs: ScenarioLogs[], rules: RulesByName): string {
  const replayed = result.scenarios
    .filter(({ base, head }) => base ?? head)
    .sort((a, b) => Number(a.verdict === 'keep') - Number(b.verdict === 'keep'));
  const shown = replayed.slice(0, FIGURES);
  const room = { figures: Math.floor(FIGURES / shown.length), points: POINTS / shown.length };
  let bytes = 0;
  const fits = (figure: string): boolean => (bytes += Buffer.byteLength(figure)) <= FIGURE_BYTES;
  const groups = shown.flatMap((scenario) => {
    const files = logs.find((entry) => entry.scenario === scenario.name) ?? { base: null, head: null };
    const { figures, wanted } = figuresOf(scenario, rules(scenario.name), files, room);
    const name = clip(scenario.name, LONGEST_NAME);
    const differences = [differencesHtml(scenario)].filter((one) => one && fits(one));
    const kept = figures.map(figureHtml).filter(fits);
    const run = shownRun(scenario);
    const rest = kept.length < wanted ? [htmlBlock(text(`${wanted - kept.length} more did not fit on the page.`))] : [];
    return [
      ...differences.map((one) => `<section>\n<h2>Seeds of ${html(name)}</h2>\n${one}\n</section>`),
      ...(wanted > 0 ? [figureGroup(`Signals of ${name}`, run && `In ${run}`, kept), ...rest] : []),
    ];
  });
  return groups.join('\n');
}

function figureHtml({ name, key, notes, drawing }: Figure): string {
  const limits = 'bounds' in drawing ? drawing.bounds.map(({ label }) => `<span>┅ ${html(label)}</span>`) : [];
  const caption = [
    `<h3>${html(clip(name, LONGEST_NAME))}</h3> <code>${html(clip(key, LONGEST_NAME))}</code>`,
    ...notes.map(({ text: words, tone }) => `<p class="${tone ?? 'note'}">${html(clip(words, LONGEST_NAME))}</p>`),
    ...(limits.length > 0 ? [`<p class="limit">${limits.join('')}</p>`] : []),
  ];
  return figure('lines' in drawing ? 'plot' : 'field', caption.join(''), drawing);
}

/** The rules that judged a scenario: the base's with the change's additions, or the change's own after a rebaseline. */
function rulesOf({ rebaseline }: Result, configs: ConfigTexts): RulesByName {
  const sides = [configs.base, configs.head].map((source) => {
    const parsed = source === null ? null : parseConfig(source);
    return parsed?.kind === 'valid' ? parsed.config.scenarios : [];
  });
  return (name) => {
    const [base, head] = sides.map((scenarios) => scenarios.find((scenario) => scenario.name === name));
    const inForce = [rebaseline?.kind === 'accepted' && head ? [] : (base ?? []), head ?? []].flat();
    const [first, second] = inForce;
    if (!first) return null;
    const signals = inForce.flatMap((scenario) => [...scenario.signals, ...derivedSignalsOf(scenario)]);
    if (!second) return { ...first, signals };
    const added = second.zones.filter(
      (zone) => !first.zones.some(({ corners }) => String(corners) === String(zone.corners)),
    );
    return { ...withAdditions(first, second), signals, zones: [...first.zones, ...added] };
  };
}
