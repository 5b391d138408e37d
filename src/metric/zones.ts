export interface Zone {
  name: string;
  corners: [x: number, y: number][];
}

type Corner = Zone['corners'][number];

/** The distance from a point to a polygon's edge, negative inside. */
export function distanceTo(corners: Corner[], x: number, y: number): number {
  let nearest = Infinity;
  let isInside = false;
  for (let i = 0, from = corners[corners.length - 1]!; i < corners.length; from = corners[i++]!) {
    const to = corners[i]!;
    const edgeX = to[0] - from[0];
    const edgeY = to[1] - from[1];
    const offsetX = x - from[0];
    const offsetY = y - from[1];
    const along = Math.max(0, Math.min(1, (offsetX * edgeX + offsetY * edgeY) / (edgeX * edgeX + edgeY * edgeY)));
    const awayX = offsetX - along * edgeX;
    const awayY = offsetY - along * edgeY;
    nearest = Math.min(nearest, awayX * awayX + awayY * awayY);
    // A ray from a point inside crosses an odd number of edges.
    if (from[1] > y !== to[1] > y && offsetX < (offsetY * edgeX) / edgeY) isInside = !isInside;
  }
  return isInside ? 0 - Math.sqrt(nearest) : Math.sqrt(nearest);
}

/** Why these corners, of which no two in a row are the same, enclose no area; null if they do. */
export function whyNoPolygon(corners: Corner[]): string | null {
  const sideOf = (a: Corner, b: Corner, c: Corner): number =>
    Math.sign((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));
  if (corners.length < 3 || corners.every((corner) => sideOf(corners[0]!, corners[1]!, corner) === 0)) {
    return 'A zone needs at least three corners that are not on one line.';
  }
  const edges = corners.map((corner, i): [Corner, Corner] => [corner, corners[(i + 1) % corners.length]!]);
  const parts = ([a, b]: [Corner, Corner], [c, d]: [Corner, Corner]): boolean => sideOf(a, b, c) * sideOf(a, b, d) < 0;
  const crossed = edges.find((edge) => edges.some((other) => parts(edge, other) && parts(other, edge)));
  if (!crossed) return null;
  return `The edge from [${crossed[0].join(', ')}] to [${crossed[1].join(', ')}] crosses another. List the corners in order around the zone.`;
}
