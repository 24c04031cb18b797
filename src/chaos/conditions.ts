import { icon } from "../platform/system";
import { SHARED_CONDITIONS, type Condition } from "../models/conditions";

export const CONDITIONS: Condition[] = [
  ...SHARED_CONDITIONS,
  { id: "surprised", img: icon("surprised") },
  { id: "averting", img: icon("sight-disabled") },
  { id: "mounted", img: icon("mounted-knight") },
  { id: "inWater", img: icon("waves") },
  { id: "tactics", img: icon("chess-knight") },
  { id: "parrying", img: icon("sword-clash") },
  { id: "leadership", img: icon("flag-objective") },
  { id: "quills", img: icon("porcupine") },
];
