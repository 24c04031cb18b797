import type { Genotype } from "../../rules/iconoclast/creation/genotypes";
import { icon } from "../../platform/system";

export const PORTRAITS: Record<Genotype, string> = {
  human: icon("portrait"),
  daemon: icon("daemon-skull"),
  goth: icon("gothic-cross"),
  morph: icon("duality-mask"),
  psycho: icon("screaming"),
  rager: icon("enrage"),
  savant: icon("brain"),
  shifter: icon("werewolf"),
  spectre: icon("spectre"),
  vampire: icon("vampire-dracula"),
};
