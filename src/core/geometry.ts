export interface Point {
  x: number;
  y: number;
}

/** A rectangle of cells, from its top left one. */
export interface Bounds extends Point {
  width: number;
  height: number;
}

export const NO_BOUNDS: Readonly<Bounds> = { x: 0, y: 0, width: 0, height: 0 };

export function boundsOf(xy: ArrayLike<number>): Bounds {
  if (xy.length === 0) return { ...NO_BOUNDS };
  let left = xy[0];
  let right = xy[0];
  let top = xy[1];
  let bottom = xy[1];
  for (let at = 2; at < xy.length; at += 2) {
    left = Math.min(left, xy[at]);
    right = Math.max(right, xy[at]);
    top = Math.min(top, xy[at + 1]);
    bottom = Math.max(bottom, xy[at + 1]);
  }
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

export function union(a: Bounds, b: Bounds): Bounds {
  if (a.width === 0 || b.width === 0) return a.width === 0 ? b : a;
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}

export function contains(box: Bounds, x: number, y: number): boolean {
  return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}

/** Those of x0, y0, x1, y1, … that lie in a box. */
export function within(xy: ArrayLike<number>, box: Bounds): number[] {
  const found: number[] = [];
  for (let at = 0; at < xy.length; at += 2) if (contains(box, xy[at], xy[at + 1])) found.push(xy[at], xy[at + 1]);
  return found;
}

export function grow({ x, y, width, height }: Bounds, margin: number): Bounds {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** The square that reaches `radius` cells from a point. */
export function around({ x, y }: Point, radius: number): Bounds {
  return { x: x - radius, y: y - radius, width: 2 * radius + 1, height: 2 * radius + 1 };
}

export function toPoints(xy: ArrayLike<number>): Point[] {
  return Array.from({ length: xy.length / 2 }, (_, index) => ({ x: xy[2 * index], y: xy[2 * index + 1] }));
}

export function fromPoints(points: readonly Point[]): number[] {
  return points.flatMap(({ x, y }) => [x, y]);
}

export function drawRows(box: Bounds, symbolAt: (x: number, y: number) => string): string[] {
  return Array.from({ length: box.height }, (_, row) =>
    Array.from({ length: box.width }, (_, column) => symbolAt(box.x + column, box.y + row)).join(""),
  );
}

export function showPoint({ x, y }: Point): string {
  return `(${x}, ${y})`;
}

/** For each point of `xy`, 1 if `others` lacks it. Both are x0, y0, x1, y1, … in reading order. */
export function missingFrom(xy: Int32Array, others: Int32Array): Uint8Array {
  const missing = new Uint8Array(xy.length / 2);
  for (let at = 0, other = 0; at < xy.length; at += 2) {
    while (other < others.length && (others[other + 1] - xy[at + 1] || others[other] - xy[at]) < 0) other += 2;
    if (others[other] !== xy[at] || others[other + 1] !== xy[at + 1]) missing[at / 2] = 1;
  }
  return missing;
}
