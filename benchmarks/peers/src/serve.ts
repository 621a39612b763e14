/** `node build/serve.js boardgame|colyseus PORT [STORAGE]`: one peer, with no other's code loaded. */

const [peer, port, place] = process.argv.slice(2);

if (peer === "boardgame") {
  await (await import("./boardgame/server.js")).serveBoardgame(Number(port), place);
} else if (peer === "colyseus") {
  await (await import("./colyseus/server.js")).serveColyseus(Number(port));
} else {
  throw new Error(`no such peer: ${peer}`);
}
