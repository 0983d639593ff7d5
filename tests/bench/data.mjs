// Seeded problems for the benchmarks. This file also runs inside the browser, so it imports nothing.

function normals(seed) {
  let state = seed;
  function uniform() {
    state = (state + 0x9e3779b9) | 0;
    let z = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    z = Math.imul(z ^ (z >>> 15), 0x735a2d97);
    return (((z ^ (z >>> 15)) >>> 0) + 0.5) / 2 ** 32;
  }
  return () => Math.sqrt(-2 * Math.log(uniform())) * Math.sin(2 * Math.PI * uniform());
}

/**
 * Columns j and k correlate by rho^|j − k|. Up to 20 of them carry signal, with a third of its
 * variance added as noise. With `classes`, the targets are cut into that many equal groups.
 */
export function makeProblem({ rows, cols, classes, seed, rho }) {
  const normal = normals(seed);
  const spacing = Math.ceil(cols / 20);
  const truth = Array.from({ length: cols }, (_, j) => (j % spacing === 0 ? normal() : 0));
  const noise = Math.hypot(...truth) / Math.sqrt(3);
  const data = new Float64Array(rows * cols);
  const y = new Float64Array(rows).map((_, i) => {
    let [value, target] = [normal(), noise * normal()];
    for (let j = 0; j < cols; j++) {
      value = rho * value + Math.sqrt(1 - rho ** 2) * normal();
      data[i * cols + j] = value + 0.5;
      target += truth[j] * value;
    }
    return target;
  });
  const X = { rows, cols, data };
  if (!classes) return { X, y };
  const sorted = y.toSorted();
  const cuts = Array.from(
    { length: classes - 1 },
    (_, k) => sorted[Math.floor(((k + 1) * rows) / classes)],
  );
  const group = (target) => cuts.filter((cut) => target >= cut).length;
  return { X, y: y.map((target) => (classes === 2 ? 2 * group(target) - 1 : group(target))) };
}

export const nested = ({ rows, cols, data }) =>
  Array.from({ length: rows }, (_, i) => Array.from(data.subarray(i * cols, (i + 1) * cols)));

export function asCsv({ X, y }) {
  const header = [...Array.from({ length: X.cols }, (_, j) => `x${j + 1}`), "y"];
  const lines = nested(X).map((row, i) => [...row, y[i]].map((value) => value.toFixed(4)).join());
  return [header.join(), ...lines].join("\n");
}

/**
 * The median milliseconds of a call, once the browser has had half a second to optimise it. Quick
 * calls run in batches, as a page's clock is coarse.
 */
export async function time(call) {
  for (const warm = performance.now() + 500; performance.now() < warm; ) await call();
  const times = [];
  const end = performance.now() + 700;
  let answer;
  do {
    const start = performance.now();
    let calls = 0;
    for (; calls === 0 || performance.now() - start < 20; calls++) {
      answer = call();
      if (answer instanceof Promise) answer = await answer;
    }
    times.push((performance.now() - start) / calls);
  } while (performance.now() < end + (times.length < 5 ? 3000 : 0));
  return { ms: times.sort((a, b) => a - b)[times.length >> 1], answer };
}
