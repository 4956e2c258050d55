import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";

export const ROOT: string = fileURLToPath(new URL("../../..", import.meta.url));
export const DIST: string = join(ROOT, "dist");

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** A plain static host on loopback. Tests change its fields to change the host. */
export class Site {
  folder: string = DIST;
  path = "/";
  types: Record<string, string> = { ...TYPES };
  headers: Record<string, string> = { "cache-control": "no-cache" };
  encode: (body: Buffer, name: string) => Buffer = (body) => body;
  /** Changes to the text of single files, by name. */
  readonly edits: Record<string, (text: string) => string> = {};
  /** Files that answer 404. */
  missing: RegExp | undefined;
  missingStatus = 404;
  /** Files that wait for a promise before they are sent. */
  held: { files: RegExp; until: Promise<void> } | undefined;
  /** A file that is sent in pieces, at the pace of `pieces`. */
  trickled: { file: RegExp; pieces: (body: Buffer) => AsyncIterable<Buffer> } | undefined;
  /** How the folder's name with no slash is sent on to the folder. Otherwise it has the page. */
  redirect: { status: number; headers?: Record<string, string> } | undefined;
  isOnline = true;
  /** It takes the place of the release's list, so that no test can reach a public relay. */
  relays = "ws://127.0.0.1:9";
  readonly requests: string[] = [];

  private readonly server: Server = createServer(async (request, response) => {
    if (!this.isOnline) {
      request.socket.destroy();
      return;
    }
    const { pathname } = new URL(request.url ?? "/", this.url);
    if (this.redirect && `${pathname}/` === this.path) {
      const { status, headers } = this.redirect;
      response.writeHead(status, { ...headers, location: this.path }).end();
      return;
    }
    const name = pathname.slice(this.path.length) || "index.html";
    this.requests.push(name);
    if (this.held?.files.test(name)) await this.held.until;
    const isThere = `${pathname}/`.startsWith(this.path) && !this.missing?.test(name);
    const read = async () =>
      name === "relays.txt" ? Buffer.from(this.relays) : readFile(join(this.folder, name));
    const body = isThere && (await read().catch(() => undefined));
    if (body) {
      const type = this.types[extname(name)] ?? "application/octet-stream";
      const edit = this.edits[name];
      const sent = this.encode(edit ? Buffer.from(edit(`${body}`)) : body, name);
      response.writeHead(200, { ...this.headers, "content-type": type });
      if (this.trickled?.file.test(name)) Readable.from(this.trickled.pieces(sent)).pipe(response);
      else response.end(sent);
    } else {
      response.writeHead(this.missingStatus, this.headers).end();
    }
  });

  static async start(): Promise<Site> {
    const site = new Site();
    await new Promise<void>((resolve) => site.server.listen(0, "127.0.0.1", resolve));
    return site;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${this.path}`;
  }

  /** Holds back `files`, and returns the function that lets them go. */
  hold(files: RegExp): () => void {
    let release = (): void => {};
    this.held = { files, until: new Promise((resolve) => (release = resolve)) };
    return release;
  }

  /** Sends three quarters of `file`, and never the rest. That cuts the page in its styles. */
  stall(file: RegExp): void {
    this.trickled = {
      file,
      async *pieces(body) {
        yield body.subarray(0, 0.75 * body.length);
        await new Promise(() => {});
      },
    };
  }

  stop(): void {
    this.server.closeAllConnections();
    this.server.close();
  }
}

export async function freePort(): Promise<number> {
  const site = await Site.start();
  const { port } = new URL(site.url);
  site.stop();
  return Number(port);
}
