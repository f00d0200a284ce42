// Stands in for a page of Godot's web export: it runs each line of JSON that in_browser.gd sends, and answers with one.
import {createInterface} from "node:readline";
import {createContext, runInContext} from "node:vm";

const page = createContext({atob, console, TextDecoder, TextEncoder, crypto, performance, window: {}});
for await (const line of createInterface({input: process.stdin})) {
  const [method, ...values] = JSON.parse(line);
  const answer = method === "eval" ? void runInContext(values[0], page) : page.shotglassInGodot[method](...values);
  console.log(JSON.stringify(ArrayBuffer.isView(answer) ? {bytes: Buffer.from(answer).toString("base64")} : answer ?? null));
}
