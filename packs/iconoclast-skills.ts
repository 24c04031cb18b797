import { CHAINS } from "../src/rules/iconoclast";
import { tier } from "./iconoclast/items";
import { sampleTiers } from "./iconoclast/sample-skills";

const tiers = CHAINS.flatMap(({ path }) => path.map((_, depth) => tier(path.slice(0, depth + 1))));

export default [...new Map(tiers.map((one) => [one._id, one])).values(), ...sampleTiers];
