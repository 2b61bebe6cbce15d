// The glue that a shell loop needs. It follows the solution in one file.
const rows = require("fs").readFileSync(0, "utf8").trim().split("\n").slice(1);
console.log(String(solution(rows.map((row) => row.split(" ").map(Number)))));
