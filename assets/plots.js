// Draws each figure.plot of the page with uPlot. Its data is the type Plot of src/report/page/plots.ts.

const HEIGHT = 210;
const FONT = 'system-ui, sans-serif';
/** The widest that a digit of an axis is, in pixels. */
const DIGIT = 7.5;
const LINES = { reference: { width: 1.75, dash: [6, 4] }, base: { width: 3 }, head: { width: 1.75 } };

/** Read at each draw, so that a redraw follows the light or dark theme. */
const colour = (name) => () => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
const digits = (value, count = 7) => String(Number(value.toPrecision(count)));
const element = (tag, fields) => Object.assign(document.createElement(tag), fields);
const timeAt = (chart) => (chart.cursor.left < 0 ? null : chart.posToVal(chart.cursor.left, 'x'));

/** The caption names them, since labels on the plot would overlap where two lie close. */
function drawLimitsAndMarks(chart, { limits, marks }) {
  const { ctx, bbox } = chart;
  const px = uPlot.pxRatio;
  const [leftOf, topOf] = ['x', 'y'].map((scale) => (value) => chart.valToPos(value, scale, true));
  ctx.save();
  ctx.beginPath();
  ctx.rect(bbox.left - 5 * px, bbox.top, bbox.width + 10 * px, bbox.height);
  ctx.clip();
  Object.assign(ctx, { lineWidth: px, strokeStyle: colour('bad')() });
  ctx.setLineDash([5 * px, 4 * px]);
  for (const { axis, at } of limits) {
    ctx.beginPath();
    if (axis === 'time') for (const top of [bbox.top, bbox.top + bbox.height]) ctx.lineTo(leftOf(at), top);
    else for (const left of [bbox.left, bbox.left + bbox.width]) ctx.lineTo(left, topOf(at));
    ctx.stroke();
  }
  for (const { spans, time, value, tone } of marks) {
    ctx.fillStyle = colour(tone)();
    // Faint, so that a spike shows through.
    ctx.globalAlpha = 0.16;
    for (const [from, to] of spans) {
      ctx.fillRect(leftOf(from), bbox.top, Math.max(2 * px, leftOf(to) - leftOf(from)), bbox.height);
    }
    if (time === null) continue;
    ctx.globalAlpha = 0.45;
    ctx.fillRect(leftOf(time) - px / 2, bbox.top, px, bbox.height);
    ctx.globalAlpha = 1;
    if (value === null) continue;
    ctx.beginPath();
    ctx.arc(leftOf(time), topOf(value), 4.5 * px, 0, 2 * Math.PI);
    ctx.fill();
  }
  ctx.restore();
}

const AXIS = {
  stroke: colour('muted'),
  font: `12px ${FONT}`,
  grid: { stroke: colour('grid'), width: 1 },
  ticks: { show: false },
};

/** The whole run shows its limits; a zoomed view fits what is in it. */
function valueRange({ limits, states }, zoomed, least, most) {
  // Each state has a row of its own, with its line near the bottom and its name above that.
  if (states) return [-0.15, states.length - 0.15];
  const levels = limits.filter(({ axis }) => axis === 'value' && !zoomed).map(({ at }) => at);
  const values = [least, most, ...levels].filter(Number.isFinite);
  const [min, max] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 1];
  const air = (max - min || Math.abs(max) || 1) * 0.1;
  return [min - air, max + air];
}

/** The sample whose value holds at a time, however near the next one is. Null outside the samples. */
function indexHeldAt(times, time) {
  return time < times[0] || time > times.at(-1) ? null : times.findLastIndex((at) => at <= time);
}

function optionsOf(plot, view) {
  const { states, times, isThinned } = plot;
  // Between the samples of a thinned line nothing is known, so the legend gives a sample with its own time.
  const timeOf = (chart, index) => (isThinned && index !== null ? `${times[index]} s` : view.spell(timeAt(chart)));
  const widthOf = (labels) => DIGIT * Math.max(0, ...labels.map(({ length }) => length));
  return {
    height: HEIGHT,
    legend: { markers: { width: 0 } },
    padding: [8, () => view.tickWidth() / 2, 0, 0],
    scales: {
      x: { time: false, range: () => view.shown },
      y: { range: (_, least, most) => valueRange(plot, view.isZoomed(), least, most) },
    },
    axes: [
      {
        ...AXIS,
        size: 26,
        space: () => view.tickWidth() + 16,
        values: (_, ticks) => ticks.map((x) => `${digits(x, 15)} s`),
      },
      {
        ...AXIS,
        size: (_, labels) => Math.max(48, view.tickWidth() / 2, 12 + widthOf(labels ?? [])),
        values: (_, ticks) => ticks.map((y) => (states ? '' : digits(y))),
        ...(states && { splits: () => [...states.keys()] }),
      },
    ],
    series: [
      { label: 'time', value: (chart, _, __, index) => timeOf(chart, index) },
      ...plot.lines.map(({ role }) => ({
        label: role,
        class: role,
        stroke: colour(role),
        ...LINES[role],
        // A value holds right up to the next, or to where a gap begins. The samples of a thinned number are only joined.
        paths: isThinned && !states ? uPlot.paths.linear() : uPlot.paths.stepped({ align: 1, alignGaps: 1 }),
        points: { show: false },
        value: (_, value) => (value === null ? '–' : (states?.[value] ?? digits(value))),
      })),
    ],
    cursor: {
      y: false,
      points: { show: false },
      dataIdx: (_, __, nearest, time) => (isThinned ? nearest : indexHeldAt(times, view.round(time))),
      sync: { key: view.key, filters: { pub: (type) => type === 'mousemove' || type === 'mouseleave' } },
      drag: { setScale: false },
      bind: { dblclick: () => () => view.act('reset') },
    },
    hooks: {
      draw: [(chart) => drawLimitsAndMarks(chart, plot)],
      setCursor: [(chart) => chart.setLegend(), (chart) => view.point(view.round(timeAt(chart)))],
      setSelect: [
        (chart) => {
          const { left, width } = chart.select;
          chart.setSelect({ width: 0 }, false);
          if (width > 4) view.show(chart.posToVal(left, 'x'), chart.posToVal(left + width, 'x'));
        },
      ],
    },
  };
}

/** The stretch of time that a group's plots show, and their cursor. */
class View {
  charts = [];

  constructor(group, key, plots) {
    const ends = plots.flatMap(({ times }) => [times[0], times.at(-1)]).filter(Number.isFinite);
    const [start, end] = [Math.min(...ends), Math.max(...ends)];
    const air = start === end ? 0.5 : 0;
    Object.assign(this, { group, key, whole: [start - air, end + air] });
    this.shown = this.whole;
    // The buttons zoom towards the first violation until the reader points at something else.
    const [mark] = plots.flatMap(({ marks }) => marks);
    this.focus = mark?.time ?? mark?.spans[0]?.[0] ?? null;
  }

  isZoomed() {
    return this.shown !== this.whole;
  }

  /** A time, as finely as the zoom can tell it. */
  spell(time) {
    const decimals = Math.ceil(2.5 - Math.log10(this.shown[1] - this.shown[0]));
    return time === null ? '–' : `${time.toFixed(Math.max(0, decimals))} s`;
  }

  /** The time that the legend spells, so that the values beside it are those of that very time. */
  round(time) {
    return time === null ? null : parseFloat(this.spell(time));
  }

  /** The widest that a label of the time axis gets at this zoom. */
  tickWidth() {
    return DIGIT * Math.max(...this.shown.map((time) => this.spell(time).length));
  }

  /** Puts every plot's cursor at a time that was picked elsewhere. */
  moveTo(time) {
    for (const chart of this.charts) chart.setCursor({ left: time === null ? -10 : chart.valToPos(time, 'x'), top: 0 });
  }

  point(time) {
    this.group.dispatchEvent(new CustomEvent('cursor', { detail: time }));
  }

  show(from, to) {
    const [start, end] = this.whole;
    const width = Math.max(to - from, (end - start) / 1e5);
    const min = Math.max(start, Math.min(from, end - width));
    this.shown = width >= (end - start) * 0.999 ? this.whole : [min, min + width];
    for (const chart of this.charts) chart.setScale('x', { min: this.shown[0], max: this.shown[1] });
    this.group.dispatchEvent(new CustomEvent('span', { detail: this.isZoomed() ? this.shown : null }));
    for (const button of this.group.querySelectorAll('[data-action]')) {
      button.disabled = button.dataset.action !== 'in' && !this.isZoomed();
    }
  }

  act(action) {
    const [min, max] = this.shown;
    const half = (max - min) / 2;
    const centre = this.focus !== null && this.focus >= min && this.focus <= max ? this.focus : min + half;
    const targets = {
      in: [centre - half / 2, centre + half / 2],
      out: [min - half, max + half],
      earlier: [min - half, max - half],
      later: [min + half, max + half],
      reset: this.whole,
    };
    this.show(...targets[action]);
  }
}

/** Writes each state's whole name on the plot, and returns what gives the height at which none overlap. */
function nameStates(chart, states) {
  const list = chart.under.appendChild(element('div', { className: 'states' }));
  const names = states.toReversed().map((textContent) => element('span', { textContent }));
  for (const name of names) list.appendChild(element('div')).append(name);
  return () => Math.max(HEIGHT, 34 + states.length * (8 + Math.max(...names.map((name) => name.offsetHeight))));
}

function draw(figure, plot, view) {
  const box = figure.appendChild(element('div', { className: 'drawing' }));
  const data = [plot.times, ...plot.lines.map(({ values }) => values)];
  const chart = new uPlot({ ...optionsOf(plot, view), width: box.clientWidth }, data, box);
  const heightOf = plot.states ? nameStates(chart, plot.states) : () => HEIGHT;
  const fit = () => {
    if (box.clientWidth === 0) return;
    const size = { width: box.clientWidth, height: heightOf() };
    if (size.width !== chart.width || size.height !== chart.height) chart.setSize(size);
  };
  // The names of states wrap anew only once the plot has its new width.
  const observer = new ResizeObserver(() => requestAnimationFrame(fit));
  for (const resized of [box, chart.under]) observer.observe(resized);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => chart.redraw(false));
  // uPlot follows only a mouse.
  chart.over.addEventListener('pointermove', ({ pointerType, offsetX, offsetY }) => {
    if (pointerType !== 'mouse') chart.setCursor({ left: offsetX, top: offsetY }, true, true);
  });
  chart.over.addEventListener('pointerup', ({ offsetX }) => (view.focus = chart.posToVal(offsetX, 'x')));
  return chart;
}

function drawGroup(group, index) {
  const figures = [...group.querySelectorAll('figure.plot')];
  const plots = figures.map((figure) => JSON.parse(figure.querySelector('script').textContent));
  if (plots.length === 0) return group.querySelector('header .controls').remove();
  const view = new View(group, `group-${index}`, plots);
  view.charts = figures.map((figure, position) => draw(figure, plots[position], view));
  view.act('reset');
  group.addEventListener('point', ({ detail }) => view.moveTo(detail));
  for (const button of group.querySelectorAll('[data-action]')) {
    button.addEventListener('click', () => view.act(button.dataset.action));
  }
}

// A group is drawn when it is first shown, since a page can hold hundreds of plots.
const undrawn = new Set(document.querySelectorAll('.group'));

function drawShownGroups() {
  for (const group of undrawn) {
    if (group.closest('[hidden], details:not([open])')) continue;
    undrawn.delete(group);
    drawGroup(group, undrawn.size);
  }
}

drawShownGroups();
// After choices.js has shown the group.
for (const type of ['change', 'pageshow']) addEventListener(type, drawShownGroups);
addEventListener('toggle', drawShownGroups, { capture: true });
