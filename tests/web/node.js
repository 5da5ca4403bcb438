// Answers the calls of node.py, each a line of JSON, with the modules in the folder that it is given.

import { join } from "node:path";
import process from "node:process";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

for await (const request of createInterface({ input: process.stdin })) {
  const [path, name, args] = JSON.parse(request);
  let answer;
  try {
    const module = await import(pathToFileURL(join(process.argv[2], path)));
    answer = { value: module[name](...args) };
  } catch (error) {
    answer = { error: error.stack };
  }
  process.stdout.write(JSON.stringify(answer) + "\n");
}
