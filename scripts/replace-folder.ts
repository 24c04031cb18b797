import { lstatSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";

/** Fills a new folder beside `target` and then swaps the two, so that a failure leaves the old one whole. */
export async function replaceFolder(target: string, fill: (folder: string) => Promise<void>): Promise<void> {
  await mkdir(dirname(target), { recursive: true });
  const staging = await mkdtemp(join(dirname(target), `.${basename(target)}-`));
  const [fresh, old] = [join(staging, "new"), join(staging, "old")];
  const discardStaging = (): Promise<void> => rm(staging, { recursive: true, force: true });
  try {
    await mkdir(fresh);
    await fill(fresh);
    if (exists(target)) await rename(target, old);
    await rename(fresh, target);
  } catch (error) {
    // If this rename fails too, the old folder stays in staging, and the error names its place.
    if (exists(old)) await rename(old, target);
    await discardStaging();
    throw error;
  }
  await discardStaging();
}

/** Unlike `existsSync`, this sees a link that leads nowhere. */
function exists(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}
