/** The generator's only ways out: requests and sockets to a port on loopback. */

import type { Socket } from "node:net";
import { WebSocket } from "ws";

const HOST = "127.0.0.1";

export async function post<Answer>(port: number, path: string, body: object): Promise<Answer> {
  const response = await fetch(`http://${HOST}:${port}${path}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
  return (await response.json()) as Answer;
}

/**
 * Once deflate is agreed, Chromium deflates all that it sends, and the server pays to inflate it.
 * Deflate's "stored" block puts the server to that cost and spares the generator a compressor.
 */
function deflatedText(text: Buffer): Buffer {
  const block = Buffer.alloc(text.length + 6);
  block.writeUInt16LE(text.length, 1);
  block.writeUInt16LE(text.length ^ 0xffff, 3);
  text.copy(block, 5);
  const size = block.length < 126 ? [block.length] : [126, block.length >> 8, block.length & 0xff];
  const maskThatChangesNothing = [0, 0, 0, 0];
  const head = Buffer.of(0xc1, 0x80 | size[0], ...size.slice(1), ...maskThatChangesNothing);
  return Buffer.concat([head, block]);
}

/** One WebSocket. A close that we did not ask for throws, and so ends the run. */
export class Line {
  /** Browsers offer permessage-deflate, so by default the generator does. */
  static offersDeflate = true;
  private static open = new Set<Line>();
  private socket: WebSocket;
  private tcp?: Socket;

  constructor(port: number, path: string, hear: (frame: Buffer) => void, greeting?: string) {
    this.socket = new WebSocket(`ws://${HOST}:${port}${path}`, {
      perMessageDeflate: Line.offersDeflate,
      skipUTF8Validation: true,
    });
    this.socket.on("upgrade", (response) => {
      this.tcp = response.socket;
      Line.open.add(this);
    });
    this.socket.on("open", () => greeting && this.send(greeting));
    this.socket.on("message", hear);
    this.socket.on("close", (code) => {
      throw new Error(`the server closed ${path} with ${code}`);
    });
  }

  /** Bytes read from every open socket so far, WebSocket framing included. */
  static received(): number {
    let bytes = 0;
    for (const line of Line.open) bytes += line.tcp?.bytesRead ?? 0;
    return bytes;
  }

  static dropAll(): void {
    for (const line of Line.open) line.socket.removeAllListeners("close").terminate();
    Line.open.clear();
  }

  send(frame: string | Buffer): void {
    if (this.socket.extensions) this.tcp?.write(deflatedText(Buffer.from(frame)));
    else this.socket.send(frame);
  }
}
