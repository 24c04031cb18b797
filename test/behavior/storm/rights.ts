import { USERS } from "../../host/server/world.js";

/** Who is a GM and who owns which actor, as the server's log has it. */
export class Rights {
  readonly #roles = new Map<string, number>(Object.values(USERS).map(({ _id, role }) => [_id, role]));
  readonly #levels = new Map<string, Record<string, number>>();

  hear(documentName: string, { _id, role, ownership }: any) {
    if (documentName === "User" && role) this.#roles.set(_id, role);
    if (documentName === "Actor" && ownership)
      this.#levels.set(_id, { ...this.#levels.get(_id), ...ownership });
  }

  isGM(user: string): boolean {
    return this.#roles.get(user) >= 3;
  }

  /** The UUID of an unlinked token's actor ends in the id of its base actor, whose owners it has. */
  owns(user: string, actor: string): boolean {
    return this.isGM(user) || this.#levels.get(actor.slice(-16))[user] === 3;
  }
}
