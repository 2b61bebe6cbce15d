// Which text of a C++ file to build, so that its integers are as wide as the judge's.
import type { Parser } from "@lezer/common";
import { bareCode, withFittedFormats, withWideLongs, withWideSizes } from "./widen";

export interface Texts {
  /** With the judge's widths, unless the file defies that. */
  wide: string | undefined;
  /** For a file that needs the library's own `size_t`. */
  partlyWide: string;
  hasLong: boolean;
  /** Whether it may mix `long` and `long long`, which are one type once it is widened, but not on the judge. */
  mayMixLongs: boolean;
}

export function textsOf(source: string, parser: Parser): Texts {
  const longs = withWideLongs(source);
  const sizes = withWideSizes(longs, parser);
  const code = bareCode(source);
  const hasLong = longs !== source;
  const mixes = hasLong ? /\blong\s+long\b|\du?ll\b/i : /\bunsigned\s+long\s+long\b|\d(ull|llu)\b/i;
  // These are `long` on the judge and `long long` here, so a build of the file as it is says nothing.
  const literals = code.replaceAll("'", "").match(/\b(0x[\da-f]+|\d+)\b/gi) ?? [];
  const hasJudgesLong = /(int\w*64|intmax|time)_t\b|chrono/.test(code) || literals.some((it) => Number(it) >= 2 ** 31);
  return {
    wide: sizes && withFittedFormats(sizes),
    partlyWide: withFittedFormats(longs),
    hasLong,
    mayMixLongs: mixes.test(code) && /\b(min|max|clamp|swap)\b/.test(code) && !hasJudgesLong,
  };
}
