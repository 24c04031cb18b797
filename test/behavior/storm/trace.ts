import { writeFileSync } from "node:fs";
import { onTestFailed } from "vitest";
import { unpack } from "../../../src/exchange/packed.ts";
import type { Table } from "../../driver/index.ts";

const placeText = ({ uuid, tag, serial }) => `${uuid.slice(-4)} ${tag}:${serial}`;

const entryText = ({ kind, row, uuid, decision, moves, exception = "", problem = "" }) =>
  [
    `\n    ${kind} ${row} on ${uuid.slice(-4)}, attempt ${decision?.attempt ?? "-"} ${exception}${problem}`,
    ...moves.map(({ item = "", path, from, to }) => `${item.slice(-4)}.${path} ${from}>${to}`),
  ].join(" ");

function messageText({ _id, type, system }) {
  const {
    nonce,
    card,
    title,
    kind,
    attempt = 0,
    choice = "",
    address,
    attacker,
    rows,
    places,
    entries,
  } = system;
  if (type === "reply") return `${_id} ${kind} ${choice} to ${card}, attempt ${attempt}, at ${address}`;
  if (type === "receipt")
    return `${_id} receipt ${nonce} of ${card}: ${places.map(placeText)}${entries.map((entry) => entryText(unpack(entry, places))).join("")}`;
  const targets = rows?.map((row) => `${row.id} ${row.uuid.slice(-4)} ${row.address}`);
  return `${_id} ${type} ${nonce} ${kind ?? ""} "${title}" from ${attacker?.address} on ${targets}`;
}

function textOf(log: any[]): string {
  const lines = log.flatMap(({ request, userId, action, documentName, parentUuid, entries }) =>
    entries.map((entry) => {
      const isPost = documentName === "ChatMessage" && action === "create";
      const text = isPost
        ? messageText(entry)
        : `${action} ${documentName} ${parentUuid?.slice(-4) ?? ""} ${JSON.stringify(entry).slice(0, 500)}`;
      return `${request} ${userId} ${text}`;
    }),
  );
  return lines.join("\n");
}

/** The table that was opened last, which is the one that failed. */
let latest: Table;

/** If the test fails and `STORM_TRACE` names a file, saves the server's log there as text. */
export function traceFailures(table: Table) {
  const file = process.env.STORM_TRACE;
  latest = table;
  if (file) onTestFailed(() => writeFileSync(file, textOf(latest.log())));
}
