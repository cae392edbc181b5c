// The servers that the tests start. Each listens on a free port of the loopback address.

import { spawn } from "node:child_process";
import { once } from "node:events";
import http from "node:http";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const BINARY = process.env.GRIDHOP_BIN ?? fileURLToPath(new URL("../../../target/debug/gridhop", import.meta.url));

/** Starts gridhop with its default settings, or those given. `stop` resolves once its port is free. */
export async function startService(port = "0", settings = {}) {
  const child = spawn(BINARY, { env: { PORT: port, ...settings }, stdio: ["ignore", "pipe", "inherit"] });
  await once(child, "spawn").catch((cause) => {
    throw new Error(`cannot start ${BINARY}: run cargo build, or set GRIDHOP_BIN`, { cause });
  });
  const exited = once(child, "exit");
  const stop = () => {
    process.off("exit", stop);
    // No other signal ends a paused process.
    child.kill("SIGKILL");
    return exited;
  };
  process.once("exit", stop);

  // The reader stays attached, so that the log never fills the pipe.
  const lines = createInterface(child.stdout);
  const [line] = await Promise.race([once(lines, "line"), once(lines, "close")]);
  const url = /listening on (http:\/\/127\.0\.0\.1:\d+)/.exec(line)?.[1];
  if (!url) {
    stop();
    throw new Error(`gridhop did not say where it listens: ${line}`);
  }
  return { url, stop, pause: () => child.kill("SIGSTOP"), resume: () => child.kill("SIGCONT") };
}

/** Serves `target` under `prefix`, and nothing outside it. With `login`, it asks for that `user:password`. */
export async function startPrefixProxy(target, prefix, login) {
  const { url, stop } = await listen((request, response) => {
    if (!request.url.startsWith(`${prefix}/`)) {
      response.writeHead(404).end();
      return;
    }
    const { method, headers } = request;
    if (login && headers.authorization !== `Basic ${btoa(login)}`) {
      response.writeHead(401, { "WWW-Authenticate": 'Basic realm="gridhop"' }).end();
      return;
    }
    const upstream = http.request(target, { path: request.url.slice(prefix.length), method, headers }, (reply) => {
      reply.pipe(response.writeHead(reply.statusCode, reply.headers));
    });
    upstream.on("error", () => response.destroy());
    request.pipe(upstream);
  });
  return { url: url + prefix, stop };
}

/** Serves an empty page: another origin to call from. */
export function startOtherSite() {
  return listen((_request, response) => {
    response.writeHead(200, { "Content-Type": "text/html" }).end("<!doctype html><title>Another site</title>");
  });
}

async function listen(handler) {
  const server = http.createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { url: `http://127.0.0.1:${server.address().port}`, stop: () => server.close().closeAllConnections() };
}
