import type { IncomingMessage, ServerResponse } from "node:http";
import { resolve } from "node:path";
import { json } from "node:stream/consumers";
import { startHost } from "../host/server/index.js";
import { USERS } from "../host/server/world.js";

export const LOGINS = Object.fromEntries(
  Object.entries(USERS).map(([user, { _id }]) => [user, { id: _id, password: `${user}'s secret` }]),
);

/** The test host behind a status page and a login like Foundry's, for testing `npm run test:foundry` itself. */
export async function startStandIn({
  status = {},
  ...options
}: {
  id: string;
  status?: object;
  world?: object;
}) {
  const paths: string[] = [];
  const host: any = await startHost({ systemDir: resolve("dist"), route });
  const world = host.createWorld({ generation: 14, ...options });

  async function route({ pathname }: URL, request: IncomingMessage, response: ServerResponse) {
    paths.push(pathname);
    const send = (body: object) => response.end(JSON.stringify(body));
    if (pathname === "/api/status")
      return send({ active: true, version: "14.363", world: world.id, system: "forge-rpg", ...status });
    if (pathname !== "/join") return false;
    const { userId, password }: any = request.method === "POST" ? await json(request) : {};
    if (!Object.values(LOGINS).some((login) => login.id === userId && login.password === password))
      return send({});
    response.setHeader("Set-Cookie", [`world=${world.id}`, `user=${userId}`]);
    return send({ status: "success" });
  }

  return { url: host.url as string, world, paths, close: () => host.close() };
}
