// Pauses the driver's main thread again and again, and replies which of the user's lines it is at.
"use strict";
const fs = require("fs");
const inspector = require("inspector");
const { replies, fileName, started } = require("worker_threads").workerData;

const session = new inspector.Session();
const ownScripts = new Set();
session.connectToMainThread();
session.on("Debugger.scriptParsed", ({ params }) => {
  if (params.url === fileName) ownScripts.add(params.scriptId);
});
session.on("Debugger.paused", ({ params }) => {
  const places = params.callFrames.map((frame) => frame.location).filter((place) => ownScripts.has(place.scriptId));
  const lines = places.slice(0, 40).map((place) => place.lineNumber + 1);
  if (lines.length > 0) fs.writeSync(replies, `sample 0 0 ${lines}\n`);
  session.post("Debugger.resume");
});
session.post("Debugger.enable", () => {
  Atomics.store(started, 0, 1);
  Atomics.notify(started, 0);
});
setInterval(() => session.post("Debugger.pause"), 8);
