// Draws each figure.plot of the page with uPlot. Its data is the type Plot of src/report/plots.ts.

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

/** All lines on one x axis. A value holds until the next, so both sides have one wherever the cursor is. */
function aligned(lines) {
  const xs = [...new Set(lines.flatMap(({ x }) => x))].sort((a, b) => a - b);
  const held = ({ x, y }) => {
    let index = -1;
    return xs.map((at) => {
      while (x[index + 1] <= at) index++;
      return at > x.at(-1) ? null : (y[index] ?? null);
    });
  };
  return [xs, ...lines.map(held)];
}

/** The caption names them, since labels on the plot would overlap where two lie close. */
function drawBoundsAndFaults(chart, { bounds, faults }) {
  const { ctx, bbox } = chart;
  const px = uPlot.pxRatio;
  ctx.save();
  ctx.beginPath();
  ctx.rect(bbox.left - 5 * px, bbox.top, bbox.width + 10 * px, bbox.height);
  ctx.clip();
  Object.assign(ctx, { lineWidth: px, strokeStyle: colour('bad')() });
  ctx.setLineDash([5 * px, 4 * px]);
  for (const { y } of bounds) {
    ctx.beginPath();
    for (const left of [bbox.left, bbox.left + bbox.width]) ctx.lineTo(left, chart.valToPos(y, 'y', true));
    ctx.stroke();
  }
  for (const { from, to, time, y, tone } of faults) {
    const [left, right, worst] = [from, to, time].map((x) => chart.valToPos(x, 'x', true));
    ctx.fillStyle = colour(tone)();
    // Faint, so that a spike shows through.
    ctx.globalAlpha = 0.16;
    ctx.fillRect(left, bbox.top, right - left, bbox.height);
    ctx.globalAlpha = 0.45;
    ctx.fillRect(worst - px / 2, bbox.top, px, bbox.height);
    ctx.globalAlpha = 1;
    if (y === null) continue;
    ctx.beginPath();
    ctx.arc(worst, chart.valToPos(y, 'y', true), 4.5 * px, 0, 2 * Math.PI);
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

/** The whole run shows its bounds; a zoomed view fits what is in it. */
function valueRange({ bounds, states }, zoomed, least, most) {
  // Each state has a row of its own, with its line near the bottom and its name above that.
  if (states) return [-0.15, states.length - 0.15];
  const values = [least, most, ...(zoomed ? [] : bounds.map(({ y }) => y))].filter(Number.isFinite);
  const [min, max] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 1];
  const air = (max - min || Math.abs(max) || 1) * 0.1;
  return [min - air, max + air];
}

function optionsOf(plot, view) {
  const { states } = plot;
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
      { label: 'time', value: (chart) => view.spell(timeAt(chart)) },
      ...plot.lines.map(({ role }) => ({
        label: role,
        class: role,
        stroke: colour(role),
        ...LINES[role],
        // A value holds right up to where a gap begins.
        paths: uPlot.paths.stepped({ align: 1, alignGaps: 1 }),
        points: { show: false },
        value: (_, value) => (value === null ? '–' : states ? states[value] : digits(value)),
      })),
    ],
    cursor: {
      y: false,
      points: { show: false },
      // Between two samples the earlier one holds, however near the later one is.
      dataIdx: (chart, _, nearest, time) => (chart.data[0][nearest] > time && nearest > 0 ? nearest - 1 : nearest),
      sync: { key: view.key, filters: { pub: (type) => type === 'mousemove' || type === 'mouseleave' } },
      drag: { setScale: false },
      bind: { dblclick: () => () => view.act('reset') },
    },
    hooks: {
      draw: [(chart) => drawBoundsAndFaults(chart, plot)],
      setCursor: [(chart) => chart.setLegend(), (chart) => view.point(timeAt(chart))],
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
    // A reference may be a whole match, of which the run is a small part.
    const own = plots.flatMap(({ lines }) => lines).filter(({ role }) => role !== 'reference');
    const ends = own.flatMap(({ x }) => [x[0], x.at(-1)]).filter(Number.isFinite);
    const [start, end] = [Math.min(...ends), Math.max(...ends)];
    const air = start === end ? 0.5 : 0;
    Object.assign(this, { group, key, whole: [start - air, end + air] });
    this.shown = this.whole;
    // The buttons zoom towards the first violation until the reader points at something else.
    this.focus = plots.flatMap(({ faults }) => faults)[0]?.time ?? null;
  }

  isZoomed() {
    return this.shown !== this.whole;
  }

  /** A time, as finely as the zoom can tell it. */
  spell(time) {
    const decimals = Math.ceil(2.5 - Math.log10(this.shown[1] - this.shown[0]));
    return time === null ? '–' : `${time.toFixed(Math.max(0, decimals))} s`;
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
  const chart = new uPlot({ ...optionsOf(plot, view), width: box.clientWidth }, aligned(plot.lines), box);
  const heightOf = plot.states ? nameStates(chart, plot.states) : () => HEIGHT;
  const fit = () => {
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

document.querySelectorAll('.group').forEach((group, index) => {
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
});
