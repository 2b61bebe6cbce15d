// Arithmetic that loses digits as JavaScript's does, and tells when it does. ../../languages/javascript.rs puts in the calls.
"use strict";
const { BigInt } = globalThis;
const { isInteger, isSafeInteger } = Number;

function calculate(sign, left, right) {
  switch (sign) {
    case "+": return left + right;
    case "-": return left - right;
    case "*": return left * right;
    case "&": return left & right;
    case "|": return left | right;
    case "^": return left ^ right;
    case "<<": return left << right;
    case ">>": return left >> right;
    default: return left >>> right;
  }
}

// The kind of the overflow, if there is one.
function loss(sign, left, right, result) {
  if (sign === "+" || sign === "-" || sign === "*") {
    const mayBeRounded = !isSafeInteger(result) && isInteger(result) && isInteger(left) && isInteger(right);
    return mayBeRounded && calculate(sign, BigInt(left), BigInt(right)) !== BigInt(result) && "double";
  }
  const end = sign === ">>>" ? 2 ** 32 : 2 ** 31;
  const isCut = left >= end || right >= end || left < -end || right < -end;
  return (isCut || (sign === "<<" && result !== (left | 0) * 2 ** right)) && "bits";
}

// Gives solutions the function. What this returns forgets the lines that were told, before the next case.
module.exports = (reply) => {
  let told = [];
  globalThis.boardgenChecked = (line, sign, left, right) => {
    const result = calculate(sign, left, right);
    const kind = typeof result === "number" && !told[line] && loss(sign, left, right, result);
    if (kind) {
      told[line] = true;
      reply("overflow", `${kind} ${left} ${sign} ${right}`, [line]);
    }
    return result;
  };
  return () => (told = []);
};
