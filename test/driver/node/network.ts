import { EventEmitter } from "node:events";
import type { VirtualClock } from "./clock.ts";

/** So that a message that answers another is stored in a later millisecond, as on a real line. */
const TRAVEL_MS = 1;

/** Carries text between the clients and the host's world, in place of WebSockets. */
export class Network {
  /** How many messages are on their way. */
  traveling = 0;

  constructor(
    readonly world: any,
    readonly clock: VirtualClock,
  ) {}

  #carry(arrive: () => void) {
    this.traveling++;
    this.clock.setTimeout(() => {
      this.traveling--;
      arrive();
    }, TRAVEL_MS);
  }

  /** Returns the client's end of a new connection. */
  connect(userId: string, tab: string, receive: (text: string) => void) {
    const send = (text: string) => this.#carry(() => receive(text));
    const serverEnd = Object.assign(new EventEmitter(), { send });
    this.#carry(() => this.world.join(serverEnd, userId, tab));
    return {
      send: (text: string) => this.#carry(() => serverEnd.emit("message", text)),
      close: () => this.#carry(() => serverEnd.emit("close")),
    };
  }
}
