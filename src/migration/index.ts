import { worldFormat } from "../platform/settings";
import { FORMAT } from "../platform/system";
import { notify, t } from "../platform/text";

export { migrateImports } from "./imports";
export { readOldFormats } from "./models";

/** Sets the world's format only if every write landed. Otherwise it tells the GM, and the next start goes on from there. */
export async function migrateWorld(): Promise<void> {
  if (worldFormat.value >= FORMAT) return;
  const taken = import("./steps").then(({ takeSteps }) => takeSteps());
  if (await taken.catch(console.warn)) await worldFormat.set(FORMAT);
  else notify("warn", t("Notice.migrationStopped"));
}
