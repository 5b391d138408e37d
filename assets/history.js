// Draws each figure.history of the page with uPlot. Its points are the type HistoryPoint of src/history/page.ts.

const HEIGHT = 300;
const FONT = 'system-ui, sans-serif';
const MARKS = {
  reverted: { sign: '✕', size: 11, colour: 'bad' },
  blocked: { sign: '◇', size: 13, colour: 'warning' },
  undone: { sign: '○', size: 13, colour: 'warning' },
  kept: { sign: '●', size: 13, colour: 'head' },
  best: { sign: '★', size: 22, colour: 'good' },
};

const colour = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
const element = (tag, fields) => Object.assign(document.createElement(tag), fields);

/**
 * One wild attempt must not flatten the line of the best. So the range holds every score that passed, and the others
 * only as far as they lie near those; the rest are drawn at its edge.
 */
function rangeOf(points) {
  const ends = (list) => {
    const values = list.flatMap(({ metric, interval }) => (metric === null ? [] : [metric, ...(interval ?? [])]));
    return [values.reduce((a, b) => Math.min(a, b), Infinity), values.reduce((a, b) => Math.max(a, b), -Infinity)];
  };
  const [low, high] = ends(points.filter(({ kind }) => kind === 'kept' || kind === 'best'));
  const reach = high > low ? 3 * (high - low) : Infinity;
  const [min, max] = ends(points.filter(({ metric }) => !(metric < low - reach || metric > high + reach)));
  const air = (max - min || Math.abs(max) || 1) * 0.15;
  return [min - air, max + air];
}

function drawMarks(chart, points, unit) {
  const { ctx, bbox } = chart;
  const px = uPlot.pxRatio;
  const [top, bottom] = [bbox.top, bbox.top + bbox.height];
  const yOf = (value) => chart.valToPos(value, 'y', true);
  ctx.save();
  Object.assign(ctx, { textBaseline: 'middle', lineWidth: 1.5 * px });
  for (const [kind, mark] of Object.entries(MARKS)) {
    Object.assign(ctx, { font: `${mark.size * px}px ${FONT}`, textAlign: 'center' });
    ctx.fillStyle = ctx.strokeStyle = colour(mark.colour);
    for (const [index, { metric, interval, ...point }] of points.entries()) {
      if (point.kind !== kind || index < chart.scales.x.min || index > chart.scales.x.max) continue;
      const x = chart.valToPos(index, 'x', true);
      if (metric === null) {
        if (kind !== 'kept') ctx.fillText(mark.sign, x, bottom + 12 * px);
        continue;
      }
      const y = yOf(metric);
      if (y < top || y > bottom) {
        ctx.fillText(y < top ? '↑' : '↓', x, y < top ? top + 6 * px : bottom - 6 * px);
        continue;
      }
      ctx.globalAlpha = 0.5;
      if (interval) ctx.stroke(new Path2D(`M${x} ${yOf(interval[0])}V${yOf(interval[1])}`));
      ctx.globalAlpha = 1;
      ctx.fillText(mark.sign, x, y);
      // A mean over seeds that was picked for being good is not the score to quote.
      if (kind === 'best')
        drawLabel(chart, interval ? 'best' : `best ${Number(metric.toPrecision(4))} ${unit}`.trim(), x, y);
    }
  }
  if (points.some(({ metric, kind }) => metric === null && kind !== 'kept')) {
    Object.assign(ctx, { font: `${11 * px}px ${FONT}`, textAlign: 'right', fillStyle: colour('muted') });
    ctx.fillText('no score', bbox.left - 5 * px, bottom + 12 * px);
  }
  ctx.restore();
}

function drawMilestones(chart, points) {
  const { ctx, bbox } = chart;
  const px = uPlot.pxRatio;
  ctx.save();
  Object.assign(ctx, { font: `${13 * px}px ${FONT}`, textAlign: 'center', textBaseline: 'bottom', lineWidth: px });
  ctx.fillStyle = ctx.strokeStyle = colour('good');
  ctx.setLineDash([2 * px, 4 * px]);
  for (const [index, { isMilestone }] of points.entries()) {
    if (!isMilestone || index < chart.scales.x.min || index > chart.scales.x.max) continue;
    const x = chart.valToPos(index, 'x', true);
    ctx.stroke(new Path2D(`M${x} ${bbox.top}v${bbox.height}`));
    ctx.fillText('◆', x, bbox.top);
  }
  ctx.restore();
}

/** On the side of the mark that is nearer the chart's edge, where no better score can lie. */
function drawLabel({ ctx, bbox }, label, x, y) {
  const px = uPlot.pxRatio;
  ctx.save();
  ctx.font = `600 ${12 * px}px ${FONT}`;
  const half = ctx.measureText(label).width / 2;
  const left = Math.min(Math.max(x, bbox.left + half), bbox.left + bbox.width - half);
  ctx.fillText(label, left, y + (y > bbox.top + bbox.height / 2 ? 19 : -19) * px);
  ctx.restore();
}

function draw(figure) {
  const { unit, points } = JSON.parse(figure.querySelector('script').textContent);
  const [box, reading] = [element('div', { className: 'chart' }), element('output')];
  figure.append(box, reading);
  const describe = (point) =>
    reading.replaceChildren(
      element('strong', { className: point.kind, textContent: point.heading }),
      ...point.lines.map((textContent) => element('span', { textContent })),
    );
  const atRest = points.find(({ kind }) => kind === 'best') ?? points.at(-1);
  const axis = {
    stroke: () => colour('muted'),
    font: `12px ${FONT}`,
    grid: { stroke: () => colour('grid'), width: 1 },
    ticks: { show: false },
  };
  const yText = (y) => `${Number(y.toPrecision(10))} ${unit.length > 6 ? '' : unit}`.trim();
  const options = {
    width: box.clientWidth,
    height: HEIGHT,
    legend: { show: false },
    cursor: { y: false, points: { show: false } },
    scales: { x: { time: false, range: (_, min, max) => [min - 0.5, max + 0.5] }, y: { range: rangeOf(points) } },
    axes: [
      {
        ...axis,
        size: 42,
        gap: 24,
        incrs: [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 100_000],
        values: (_, ticks) => ticks.map((x) => (points[x] ? `#${points[x].iteration}` : '')),
      },
      {
        ...axis,
        size: (_, labels) => Math.max(58, ...(labels ?? []).map((label) => 7 * label.length + 10)),
        values: (_, ticks) => ticks.map(yText),
      },
    ],
    series: [
      {},
      { stroke: () => colour('head'), width: 2, paths: uPlot.paths.stepped({ align: 1 }), points: { show: false } },
    ],
    hooks: {
      draw: [(chart) => drawMilestones(chart, points), (chart) => drawMarks(chart, points, unit)],
      setCursor: [({ cursor }) => describe(points[cursor.idx] ?? atRest)],
    },
  };
  describe(atRest);
  const chart = new uPlot(options, [[...points.keys()], points.map(({ bestSoFar }) => bestSoFar)], box);
  new ResizeObserver(() => chart.setSize({ width: box.clientWidth, height: HEIGHT })).observe(box);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => chart.redraw(false));
}

document.querySelectorAll('figure.history').forEach(draw);
