// How the benchmarks sum up their samples and print them.
export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
export const grouped = (number) => Math.round(number).toLocaleString("en");

export function report(what, figure, target, isMet) {
  const verdict = target ? `${target.padEnd(16)}${isMet ? "met" : "MISSED"}` : "";
  console.log(`${what.padEnd(44)}${figure.padEnd(48)}${verdict}`);
}
