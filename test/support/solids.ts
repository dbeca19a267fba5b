/** The triangles of a binary STL file, each as three points. */
export function trianglesOf(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return Array.from({ length: view.getUint32(80, true) }, (_, face) =>
    [1, 2, 3].map((point) =>
      [0, 1, 2].map((axis) => view.getFloat32(84 + 50 * face + 12 * point + 4 * axis, true)),
    ),
  );
}

const turn = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

/** Counts the edges that do not have just one face on each side, and the pieces. */
export function inspect(triangles) {
  const edges = new Map();
  const parents = new Map();
  const rootOf = (point) => {
    let root = point;
    while (parents.has(root)) root = parents.get(root);
    if (root !== point) parents.set(point, root);
    return root;
  };
  for (const triangle of triangles) {
    const points = triangle.map(String);
    points.forEach((from, at) => {
      const to = points[(at + 1) % 3];
      edges.set(`${from} ${to}`, (edges.get(`${from} ${to}`) ?? 0) + 1);
      if (rootOf(from) !== rootOf(to)) parents.set(rootOf(to), rootOf(from));
    });
  }
  const faults = [...edges].filter(
    ([edge, count]) => count > 1 || !edges.has(edge.split(' ').reverse().join(' ')),
  );
  return { faults: faults.length, pieces: new Set(triangles.map(([point]) => rootOf(String(point)))).size };
}

/** The height of the surface that faces up over a point, or 0. */
export function heightAt(triangles, ...point) {
  const over = triangles.find(
    ([a, b, c]) =>
      turn(a, b, c) > 0 && turn(a, b, point) >= 0 && turn(b, c, point) >= 0 && turn(c, a, point) >= 0,
  );
  return over?.[0][2] ?? 0;
}
