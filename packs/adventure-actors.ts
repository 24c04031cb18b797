import * as deadAir from "./adventures/dead-air-cast";
import * as lowWater from "./adventures/low-water-cast";
import { folder, type PackDocument } from "./documents";

const inFolder = (name: string, { FOLDER, ...actors }: typeof deadAir | typeof lowWater): PackDocument[] => [
  folder({ key: FOLDER, name }),
  ...Object.values(actors),
];

export default [...inFolder("Dead Air", deadAir), ...inFolder("The Bell at Low Water", lowWater)];
