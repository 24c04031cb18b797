import { ensureChrome } from "./chrome.ts";

/** Finds or installs the browser once, before the workers start. */
export default function setup() {
  process.env.CHROME_PATH = ensureChrome();
}
