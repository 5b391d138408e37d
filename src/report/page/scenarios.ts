// The part of a page that is drawn from logs: for each scenario, a choice among its cases and the figures of each.
import { text } from '../blocks.js';
import { clip } from '../escape.js';
import { html, htmlBlock } from '../html-page.js';
import { fitFigures, type Figure } from './figure.js';
import { figuresOf, type DrawnCase } from './figures.js';

export interface DrawnScenario {
  name: string;
  /** Whether its part of the page starts open, where there are several. */
  isOpen: boolean;
  /** HTML that comes before its cases. */
  opening: string;
  cases: ChoosableCase[];
}

export interface ChoosableCase extends DrawnCase {
  /** Its id, and what it is, such as "the worst case of reef". */
  id: string;
  role: string;
  /** Which run is drawn; null where there is only one. */
  caption: string | null;
}

/** With uPlot and the text, these keep the page under 2 MB whatever the size of the logs. */
const FIGURE_BYTES = 1_400_000;
const FIGURES = { page: 360, case: 120 };
/** Past the first few, a scenario gets one case and no picture of its seeds. The worst come first. */
const SCENARIOS = { inFull: 16, atAll: 120 };
const LONGEST_NAME = 300;

const CONTROLS = [
  ['in', '+', 'Zoom in'],
  ['out', '−', 'Zoom out'],
  ['earlier', '←', 'Earlier'],
  ['later', '→', 'Later'],
  ['reset', 'Reset', 'Show everything'],
].map(
  ([action, face, name]) =>
    `<button type="button" data-action="${action}" aria-label="${name}" title="${name}">${face}</button>`,
);

/** `links` lead to the scenarios, and are empty if there is only one. */
export function scenariosHtml(wanted: DrawnScenario[]): { links: string; body: string } {
  const all = wanted
    .slice(0, SCENARIOS.atAll)
    .map((it, index) => (index < SCENARIOS.inFull ? it : { ...it, opening: '', cases: it.cases.slice(0, 1) }));
  const caseCount = all.reduce((sum, { cases }) => sum + cases.length, 0);
  const most = Math.max(1, Math.min(FIGURES.case, Math.floor(FIGURES.page / caseCount)));
  const scenarios = all.map((scenario) => ({
    ...scenario,
    name: html(clip(scenario.name, LONGEST_NAME)),
    cases: scenario.cases.map((one) => ({ ...one, ...figuresOf(one, most) })).filter((one) => one.wanted > 0),
  }));
  const fitted = fitFigures(
    scenarios.flatMap(({ cases }) => cases.flatMap(({ figures }) => figures)),
    FIGURE_BYTES - Buffer.byteLength(scenarios.map(({ opening }) => opening).join('')),
  );
  const drawn = scenarios.filter(({ opening, cases }) => opening !== '' || cases.length > 0);
  const isAlone = drawn.length < 2;
  const parts = drawn.map(({ name, isOpen, opening, cases }, index) => {
    const groups = cases.map((one, position) => groupHtml(name, one, fitted, position > 0));
    const inside = [opening, choiceHtml(cases, index), ...groups].filter(Boolean).join('\n');
    if (isAlone) return `<div class="scenario">\n${inside}\n</div>`;
    return `<details class="scenario" id="scenario-${index}"${isOpen ? ' open' : ''}>\n<summary>Plots of ${name}</summary>\n${inside}\n</details>`;
  });
  if (wanted.length > all.length) parts.push(omission(wanted.length - all.length));
  const links = drawn.map(({ name }, index) => `<a href="#scenario-${index}">${name}</a>`);
  return { links: isAlone ? '' : `<nav aria-label="Plots">Plots: ${links.join(' ')}</nav>`, body: parts.join('\n') };
}

function omission(count: number): string {
  return htmlBlock(text(`${count} more did not fit on the page.`));
}

function choiceHtml(cases: ChoosableCase[], scenario: number): string {
  if (cases.length < 2) return '';
  const options = cases.map(
    ({ id, role }, index) =>
      `<label><input type="radio" name="case-${scenario}"${index === 0 ? ' checked' : ''}> <b>${html(id)}</b> ${html(clip(role, LONGEST_NAME))}</label>`,
  );
  return `<fieldset class="cases"><legend>The case to plot</legend>\n${options.join('\n')}\n</fieldset>`;
}

/** Figures that share a cursor and a zoom. `name` is HTML. */
function groupHtml(
  name: string,
  { caption, figures, wanted }: ChoosableCase & { figures: Figure[]; wanted: number },
  fitted: Map<Figure, string>,
  isHidden: boolean,
): string {
  const kept = figures.flatMap((one) => fitted.get(one) ?? []);
  return [
    `<section class="group"${isHidden ? ' hidden' : ''}>`,
    `<header><h2>Signals of ${name}</h2><div class="controls">${CONTROLS.join('')}</div>`,
    `<p class="origin">${caption ? `${html(clip(caption, LONGEST_NAME))} · ` : ''}<a href="#">Back to the top</a></p></header>`,
    `<div class="figures">\n${kept.join('\n')}\n</div>`,
    kept.length < wanted ? omission(wanted - kept.length) : '',
    '</section>',
  ].join('\n');
}
