import { t } from "../platform/text";
import type { ActorModel } from "../models/actor";
import type { SheetTool } from "../ui/sheets/tools";
import { ENTRIES, ICONS, isBlank, runTool } from "./buttons";
import type { Tool } from "./run";

const isCharacter = ({ game, parent }: ActorModel): boolean =>
  !!ENTRIES[game]?.characters.includes(parent.type);

const tool = (action: Tool, icon: string, fits: SheetTool["fits"]): SheetTool => ({
  action,
  icon,
  fits,
  get label() {
    return t(`Content.Tool.${action}`);
  },
  run: ({ game, parent }) => runTool(action, parent, game),
});

export const CONTENT_TOOLS = [
  tool("create", ICONS.create, (model) => isCharacter(model) && isBlank(model.parent)),
  tool("paste", ICONS.paste, (model) => isBlank(model.parent)),
  tool("advance", ICONS.party, (model) => isCharacter(model) && !isBlank(model.parent)),
];
