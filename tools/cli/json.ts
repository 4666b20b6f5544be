import { existsSync, readFileSync } from "node:fs";
import { Complaint } from "../complaint.ts";

/** The fields of someone else's JSON file, or none if there is no such file. TextDecoder drops a byte order mark. */
export function readJsonObject(path: string): Record<string, unknown> {
  if (!existsSync(path)) return {};
  const text = new TextDecoder().decode(readFileSync(path));
  try {
    return { ...JSON.parse(text) };
  } catch (error) {
    throw new Complaint(`${path} is not valid JSON, so nothing was changed. ${String(error)}`);
  }
}
