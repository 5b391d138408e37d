// Draws each figure.field of the page: a pose's paths from above. Its data is the type Field of src/report/page/fields.ts.

const HEIGHT = 280;
const MARGIN = { left: 44, right: 14, top: 6, bottom: 22 };
const ARROW = 'M11 0 -7 7 -3 0 -7 -7Z';
const RING = 'M-7 0a7 7 0 1 0 14 0a7 7 0 1 0 -14 0';
/** How near to a path, in pixels, the pointer picks a time from it. */
const REACH = 40;
const MOST_ZOOM = 4096;
const TOOLS = `<div class="controls">
<button type="button" data-zoom="2" aria-label="Enlarge the field" title="Enlarge the field; then drag it">+</button>
<button type="button" data-zoom="0.5" aria-label="Shrink the field" title="Shrink the field">−</button></div>`;

function add(parent, name, attributes, text = '') {
  const element = parent.appendChild(document.createElementNS(parent.namespaceURI, name));
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.textContent = text;
  return element;
}

const isPlaced = ({ x, y }) => x !== null && y !== null;

/** The point that holds at a time; for null, the last. */
function pointAt(points, time) {
  return time === null ? points.findLast(isPlaced) : (points.findLast((point) => point.time <= time) ?? points[0]);
}

/** The points from one time to another, with the one that holds at the first. */
function during(points, from, to) {
  return points.filter(({ time }, index) => time <= to && (points[index + 1]?.time ?? Infinity) > from);
}

/** A log does not say which field or unit it uses, so the floor is fitted to the places, at one scale for x and y. */
function floorOf(places, width, { zoom, centre }) {
  const room = { x: width - MARGIN.left - MARGIN.right, y: HEIGHT - MARGIN.top - MARGIN.bottom };
  const [x, y] = ['x', 'y'].map((name) => {
    const values = places.map((place) => place[name]);
    const [min, max] = [Math.min(...values), Math.max(...values)];
    return { middle: centre?.[name] ?? (min + max) / 2, need: (max - min) / room[name] };
  });
  const unitsPerPixel = (Math.max(x.need, y.need) * 1.2 || 2 / room.y) / zoom;
  const magnitude = 10 ** Math.floor(Math.log10(unitsPerPixel * 50));
  const step = [1, 2, 5, 10].map((times) => times * magnitude).find((size) => size >= unitsPerPixel * 50);
  const ticks = ({ middle }, pixels) => {
    const [low, high] = [-1, 1].map((side) => (middle + (side * pixels * unitsPerPixel) / 2) / step);
    const length = Math.floor(high) - Math.ceil(low) + 1;
    return Array.from({ length }, (_, index) => Number(((Math.ceil(low) + index) * step).toPrecision(12)));
  };
  return {
    room,
    unitsPerPixel,
    xTicks: ticks(x, room.x),
    yTicks: ticks(y, room.y),
    left: (value) => room.x / 2 + (value - x.middle) / unitsPerPixel,
    top: (value) => room.y / 2 - (value - y.middle) / unitsPerPixel,
  };
}

/** Returns the part inside the axes, which cuts off what lies outside. */
function drawFloor(svg, { room, xTicks, yTicks, left, top }) {
  const inside = add(svg, 'svg', { x: MARGIN.left, y: MARGIN.top, width: room.x, height: room.y });
  add(inside, 'rect', { class: 'floor', width: room.x, height: room.y });
  for (const x of xTicks) {
    add(inside, 'path', { class: 'grid', d: `M${left(x)} 0v${room.y}` });
    add(svg, 'text', { x: MARGIN.left + left(x), y: HEIGHT - 6, 'text-anchor': 'middle' }, x);
  }
  for (const y of yTicks) {
    add(inside, 'path', { class: 'grid', d: `M0 ${top(y)}h${room.x}` });
    add(svg, 'text', { x: MARGIN.left - 6, y: MARGIN.top + top(y) + 4, 'text-anchor': 'end' }, y);
  }
  return inside;
}

function lineThrough(points, { left, top }) {
  const steps = points.map((point, index) =>
    isPlaced(point) ? `${index > 0 && isPlaced(points[index - 1]) ? 'L' : 'M'}${left(point.x)} ${top(point.y)}` : '',
  );
  return steps.join('');
}

/** One figure: what it shows of the field and of the run, and where its robots stand. */
class FieldView {
  zoom = 1;
  centre = null;
  time = null;
  /** The stretch of time to which the plots are zoomed. */
  span = null;

  constructor(figure) {
    const { times, paths, isThinned, zones, marks } = JSON.parse(figure.querySelector('script').textContent);
    this.paths = paths
      .map(({ role, x, y, heading }) => {
        const all = times.map((time, index) => ({ time, x: x[index], y: y[index], heading: heading[index] ?? null }));
        return { role, points: all.slice(0, all.findLastIndex(isPlaced) + 1) };
      })
      .filter(({ points }) => points.length > 0);
    this.isThinned = isThinned;
    this.zones = zones.map(({ name, corners }) => ({ name, corners: corners.map(([x, y]) => ({ x, y })) }));
    this.marks = marks;
    this.lead = this.paths.at(-1).points;
    figure.insertAdjacentHTML(
      'beforeend',
      `<div class="drawing"><svg height="${HEIGHT}" role="img" aria-label="The paths from above"></svg></div>${TOOLS}`,
    );
    this.svg = figure.querySelector('svg');
    const legend = add(figure, 'p', { class: 'legend' });
    for (const path of this.paths) {
      const entry = add(legend, 'span', {});
      add(entry, 'b', { class: path.role }, path.role);
      path.reading = add(entry, 'span', {});
    }
    if (zones.length > 0) add(add(legend, 'span', {}), 'b', { class: 'zone' }, `▨ ${zones.map(({ name }) => name)}`);
  }

  draw() {
    if (this.svg.clientWidth === 0) return;
    const stretches = this.paths.map(({ points }) => (this.span ? during(points, ...this.span) : points));
    const near = stretches.flat().filter(isPlaced);
    const whole = [...this.paths.flatMap(({ points }) => points), ...this.zones.flatMap(({ corners }) => corners)];
    this.floor = floorOf(this.span && near.length > 0 ? near : whole.filter(isPlaced), this.svg.clientWidth, this);
    const { left, top } = this.floor;
    this.svg.replaceChildren();
    this.svg.classList.toggle('enlarged', this.zoom > 1);
    const inside = drawFloor(this.svg, this.floor);
    for (const { name, corners } of this.zones) {
      add(add(inside, 'path', { class: 'zone', d: `${lineThrough(corners, this.floor)}Z` }), 'title', {}, name);
    }
    for (const { spans, time, tone } of this.paths.at(-1).role === 'head' ? this.marks : []) {
      const all = time === null ? spans : [...spans, [time, time]];
      const lines = all.map(([from, to]) => lineThrough(during(this.lead, from, to), this.floor));
      add(inside, 'path', { class: `fault ${tone}`, d: lines.map((line) => line && `${line}h0`).join('') });
    }
    this.paths.forEach((path, index) => {
      const layer = add(inside, 'g', { class: path.role });
      if (this.span) add(layer, 'path', { class: 'path faint', d: lineThrough(path.points, this.floor) });
      add(layer, 'path', { class: 'path', d: lineThrough(stretches[index], this.floor) });
      const { x, y } = path.points.find(isPlaced);
      add(layer, 'circle', { class: 'robot', cx: left(x), cy: top(y), r: 5 });
      const hasHeading = path.points.some(({ heading }) => heading !== null);
      path.robot = add(layer, 'path', { class: 'robot', d: hasHeading ? ARROW : RING });
    });
    this.moveTo(this.time);
  }

  moveTo(time) {
    this.time = time;
    if (!this.floor) return;
    for (const { points, robot, reading } of this.paths) {
      const point = pointAt(points, time);
      robot.style.display = isPlaced(point) ? '' : 'none';
      reading.textContent = '–';
      if (!isPlaced(point)) continue;
      const { x, y, heading } = point;
      const degrees = (heading * 180) / Math.PI;
      robot.setAttribute('transform', `translate(${this.floor.left(x)} ${this.floor.top(y)}) rotate(${-degrees})`);
      const turn = heading === null ? '' : ` ${Math.round(degrees)}°`;
      // A thinned path has no sample at the cursor's own time.
      const when = this.isThinned ? ` at ${point.time} s` : '';
      reading.textContent = `(${Number(x.toFixed(3))}, ${Number(y.toFixed(3))})${turn}${when}`;
    }
  }

  /** When the robot was nearest to the pointer; null if it never came near. */
  timeNear({ clientX, clientY }) {
    const box = this.svg.getBoundingClientRect();
    const [left, top] = [clientX - box.left - MARGIN.left, clientY - box.top - MARGIN.top];
    let nearest = { time: null, distance: REACH };
    for (const { time, x, y } of (this.span ? during(this.lead, ...this.span) : this.lead).filter(isPlaced)) {
      const distance = Math.hypot(this.floor.left(x) - left, this.floor.top(y) - top);
      if (distance < nearest.distance) nearest = { time, distance };
    }
    return nearest.time;
  }

  /** Enlarges towards the first fault, or else the robot. */
  enlarge(factor) {
    this.zoom = Math.max(1, Math.min(MOST_ZOOM, this.zoom * factor));
    const focus = pointAt(this.lead, this.marks[0]?.time ?? this.marks[0]?.spans[0]?.[0] ?? this.span?.[1] ?? null);
    this.centre = this.zoom === 1 ? null : (this.centre ?? (isPlaced(focus) ? focus : pointAt(this.lead, null)));
    this.draw();
  }

  drag(right, down) {
    const { unitsPerPixel } = this.floor;
    this.centre = { x: this.centre.x - right * unitsPerPixel, y: this.centre.y + down * unitsPerPixel };
    this.draw();
  }

  follow(span) {
    Object.assign(this, { span, zoom: 1, centre: null }).draw();
  }
}

for (const figure of document.querySelectorAll('figure.field')) {
  const view = new FieldView(figure);
  const { svg } = view;
  const group = figure.closest('.group');
  view.draw();
  new ResizeObserver(() => view.draw()).observe(svg);
  group.addEventListener('cursor', ({ detail }) => view.moveTo(detail));
  group.addEventListener('span', ({ detail }) => view.follow(detail));
  const point = (time) => group.dispatchEvent(new CustomEvent('point', { detail: time }));
  group.addEventListener('point', ({ detail }) => view.moveTo(detail));
  let last = null;
  svg.addEventListener('pointerdown', (event) => {
    svg.setPointerCapture(event.pointerId);
    point(view.timeNear((last = event)));
  });
  svg.addEventListener('pointermove', (event) => {
    if (event.buttons && view.centre && last) view.drag(event.clientX - last.clientX, event.clientY - last.clientY);
    else point(view.timeNear(event));
    last = event;
  });
  svg.addEventListener('pointerleave', ({ pointerType }) => pointerType === 'mouse' && point(null));
  for (const button of figure.querySelectorAll('button')) {
    button.addEventListener('click', () => view.enlarge(Number(button.dataset.zoom)));
  }
}
