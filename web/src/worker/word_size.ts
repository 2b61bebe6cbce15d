// Whether C++ may behave differently here than on the judge, where long and size_t have 64 bits and not 32.

const LONG =
  /\blong\b|\b(0x[\da-f]+|\d+)u?l\b|\b(ptrdiff_t|ssize_t|u?intptr_t|U?LONG_M(IN|AX)|SIZE_MAX|stou?l|to_ulong)\b/i;
const WIDE = /\blong\s+long\b|\b(u?int64_t|double|float)\b|\b\d+(u?ll\b|\.\d|e\d)/i;
const SIZE = /\b(size|length|r?find\w*|count|strlen)\s*\(|\b(size_t|size_type|npos|sizeof)\b/;
const SIZED = /\b(size|length)\(\)/;
const PRODUCT = /[\w)\]]\s*\*=?\s*[\w(]/;
/** A size or a position that at once becomes an int. */
const NARROWED = /(\(int\)|\bint\s*\(|\bint\s+\w+\s*=)\s*[\w.[\]]+\.(size|length|r?find\w*|count)\(/g;
/** These only ask whether a key is in a set or a map. */
const COUNTED = /(?<=(\b(if|while)\s*\(|&&|\|\||!)\s*[\w.[\]]+)\.count\([^()]*\)(?=\s*(\)|&&|\|\||[=!]=|>))/g;
const FOUND = /\.find\([^()]*\)\s*[=!]=\s*[\w.[\]]+\.end\(\)/g;
/** A hash or a mask needs all its bits. */
const FILLED = /\b(size_t|size_type|hash)\b[^;)]*(\)[^;]*)?(<<|\*|\^)|\bsize_t\s+(\w+)\b[^]*\b\4\s*(<<|\*|\^)/;

export const withoutComments = (source: string): string =>
  source.replace(/"(?:\\.|[^"\\\n])*"|\/\/.*|\/\*[^]*?\*\//g, " ");

export function dependsOnWordSize(source: string): boolean {
  const code = withoutComments(source).replace(NARROWED, "").replace(COUNTED, "").replace(FOUND, "");
  // A product with a size has 64 bits on the judge, even if it ends up in an int.
  const isMultiplied = code.split(/[;{}]/).some((statement) => SIZED.test(statement) && PRODUCT.test(statement));
  // A size that wraps round below 0 is a large positive number once it is widened.
  const mayBeWidened = WIDE.test(code) && SIZE.test(code);
  return isMultiplied || mayBeWidened || FILLED.test(code) || LONG.test(code.replace(/\blong\s+(long|double)\b/g, ""));
}
