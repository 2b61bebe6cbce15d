/* global solution, ARGUMENTS */
// The solution goes here.
console.log("EXPECTED");
console.log("actual:  ", solution(ARGUMENTS));
process.exit();
