// The way to the worker. There is none before the first run, nor between a crash and the next run.

import type {
  FromPlayer,
  QueryArguments,
  QueryName,
  QueryResult,
  ToPlayer,
} from "../../../../worker/protocol.ts";
import { Connection } from "./connection.ts";
import { breakpoints, isAwaitingWasm } from "./run.ts";

let connection: Connection | undefined;
let listener: ((message: FromPlayer) => void) | undefined;
let queries = 0;
/** Those that were asked before there was a run to answer them. */
const earlyQueries: ToPlayer[] = [];
const awaiting = new Map<number, (result: unknown) => void>();

/** Says who hears from the worker, and from any that takes its place. */
export function listen(receive: (message: FromPlayer) => void): void {
  listener = receive;
}

/** Starts a worker, unless there is one. */
export function connect(): Connection {
  if (!connection) {
    connection = new Connection((message) => listener?.(message));
    connection.send({ kind: "breakpoints", breakpoints: breakpoints.value });
  }
  return connection;
}

export function disconnect(): void {
  connection?.close();
  connection = undefined;
}

export function send(request: ToPlayer): void {
  connection?.send(request);
}

/** Calls a method of the worker's handle. */
export function query<Name extends QueryName>(
  name: Name,
  ...args: QueryArguments<Name>
): Promise<QueryResult<Name>> {
  return new Promise((resolve) => {
    awaiting.set(++queries, (result) => resolve(result as QueryResult<Name>));
    const request: ToPlayer = { kind: "query", id: queries, name, args };
    if (isAwaitingWasm.peek()) earlyQueries.push(request);
    else send(request);
  });
}

export function sendEarlyQueries(): void {
  earlyQueries.splice(0).forEach(send);
}

export function noteAnswer(id: number, result: unknown): void {
  awaiting.get(id)?.(result);
  awaiting.delete(id);
}
