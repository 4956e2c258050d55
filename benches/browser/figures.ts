import { brotliCompressSync } from "node:zlib";

export function report(what: string, figure: string): void {
  console.log(`${what.padEnd(62)} ${figure}`);
}

export function median(samples: number[]): number {
  return samples.toSorted((a, b) => a - b)[samples.length >> 1] ?? Number.NaN;
}

export function reportTimes(what: string, samples: number[]): void {
  const [middle, worst] = [median(samples), Math.max(...samples)].map((ms) => ms.toFixed(1));
  report(what, `median ${middle} ms, worst ${worst} ms, of ${samples.length}`);
}

export async function repeat(times: number, measure: () => Promise<number>): Promise<number[]> {
  const samples: number[] = [];
  while (samples.length < times) samples.push(await measure());
  return samples;
}

const compressed = new Map<string, Buffer>();

/** Brotli at its default quality, 11. Results are kept, so a host using it is not slow. */
export function brotli(body: Buffer): Buffer {
  const key = body.toString("latin1");
  const result = compressed.get(key) ?? brotliCompressSync(body);
  compressed.set(key, result);
  return result;
}
