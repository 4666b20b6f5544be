import type { Write } from "../shared/protocol.ts";
import type { Document } from "./document.ts";
import { session } from "./session.ts";

interface Pending {
  resolve(documents: Document[]): void;
  reject(error: Error): void;
}

export const pending = new Map<number, Pending>();
export const traffic = { sent: 0, received: 0 };

/** Resolves with the documents, once the server has stored the write and this client has taken it in. */
export function request(write: Write): Promise<Document[]> {
  if (write.data.length === 0) return Promise.resolve([]);
  return new Promise((resolve, reject) => {
    const id = ++traffic.sent;
    pending.set(id, { resolve, reject });
    session.host.send({ id, write });
  });
}
