import { spawn } from "node:child_process";
import { startWorkbench } from "./server.ts";

const port = Number(process.env.PORT || 30100);
if (!Number.isInteger(port) || port < 0 || port > 65535) {
  console.error(`PORT must be a number from 0 to 65535, not "${process.env.PORT}".`);
  process.exit(1);
}

const { url } = await startWorkbench({ port, systemDir: process.env.SYSTEM_DIR ?? "dist" }).catch((error) => {
  console.error(
    error.code === "EADDRINUSE" ? `Port ${port} is in use. Set PORT to another one.` : error.message,
  );
  process.exit(1);
});
console.log(`The workbench is at ${url}/ (Ctrl+C stops it, and nothing is kept)`);

if (!process.env.CI) {
  const openers: Record<string, string> = { darwin: "open", win32: "explorer" };
  const opener = spawn(openers[process.platform] ?? "xdg-open", [url], { stdio: "ignore", detached: true });
  opener.on("error", () => console.log("Open that address in a browser.")).unref();
}
