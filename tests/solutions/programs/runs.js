const reader = require("readline").createInterface({ input: process.stdin });
const lines = [];
let best = -1000;
reader.on("line", (line) => lines.push(line));
reader.on("close", () => {
  let here = 0;
  for (const number of lines[1].split(" ").map(Number)) {
    here = Math.max(number, here + number); // HERE
    best = Math.max(best, here);
  }
  console.log(best);
  process.exit();
  console.log("never");
});
