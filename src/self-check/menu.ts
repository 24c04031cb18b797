import { registerMenu } from "../platform/settings";

export const offerSelfCheck = (): void =>
  registerMenu("selfCheck", "stethoscope", async () => (await import("./window")).openSelfCheck());
