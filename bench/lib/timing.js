// Sampling and reporting. Contenders take turns, so that a busy moment costs them all alike.

const ROUNDS = 5;

/** @typedef {{ median: number, spread: number, values: number[] }} Sample The spread is half the range, as a share. */

/**
 * Milliseconds of processor time that `work` takes, which other programs disturb less than the
 * time on the clock.
 * @param {() => unknown} work
 */
export function timed(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/**
 * Samples each contender, after a round to warm up.
 * @template {string} Name
 * @param {Record<Name, () => number | Promise<number>>} contenders each gives one measurement
 * @returns {Promise<Record<Name, Sample>>}
 */
export async function interleaved(contenders, rounds = ROUNDS) {
  const names = /** @type {Name[]} */ (Object.keys(contenders));
  const taken = names.map((name) => ({ name, values: /** @type {number[]} */ ([]) }));
  for (let round = 0; round <= rounds; round++) {
    for (const { name, values } of taken) values.push(await contenders[name]());
  }
  const samples = taken.map(({ name, values }) => [name, summarise(values.slice(1))]);
  return Object.fromEntries(samples);
}

/** @param {number[]} values */
function summarise(values) {
  const median = values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
  return { median, values, spread: (Math.max(...values) - Math.min(...values)) / 2 / median };
}

/**
 * The median of the rounds' own ratios, which a machine whose speed drifts disturbs least.
 * @param {Sample} sample
 * @param {Sample} base
 */
export function ratioOf(sample, base) {
  return summarise(sample.values.map((value, round) => value / Number(base.values[round]))).median;
}

/** @param {Sample} sample */
export function milliseconds({ median, spread }) {
  return `${median.toFixed(median < 20 ? 1 : 0)} ms ±${(spread * 100).toFixed(0)}%`;
}

/** @param {number} ratio */
export function times(ratio) {
  return `${ratio.toFixed(2)}×`;
}

/** @param {number} bytes */
export function megabytes(bytes) {
  return `${(bytes / 2 ** 20).toFixed(1)} MB`;
}

/**
 * Prints one line of a table.
 * @param {string} name
 * @param {string[]} cells
 */
export function row(name, ...cells) {
  console.log(name.padEnd(44) + cells.map((cell) => cell.padStart(16)).join(""));
}
