// The first half of the Iconoclast adventure: the job, its three errands and the curfew.
import { table as rollTable } from "../documents";
import { list, p, page, table, type Page } from "../reference/html";
import { cleaner, nurse, ohm, sallow, stall, teo, varga } from "./dead-air-cast";
import { rooftop, street } from "./dead-air-scenes";
import { aloud, fight, goTo, heading, named, tip } from "./parts";

/** A page that keeps the id of an earlier name. */
export const formerly = (key: string, renamed: Page): Page & { key: string } => ({ ...renamed, key });

export const WARNED = "<strong>Lisle is warned</strong>";

/** It lifts anyone who is not yet dead above 0, as no hero's PE is as much. */
export const revive = (label: string): string => `[[/heal 30 party]]{${label}}`;

export const rumors = rollTable({
  key: "adventure/iconoclast/rumors",
  name: "Word in the Sumps",
  formula: "1d6",
  description: p("For Dead Air: what the heroes hear when they ask around. All of it is true."),
  rows: [
    [
      1,
      "The gate",
      "The man in the tower has a rifle that goes through a vest. Nobody ever searches the cleaners' van.",
    ],
    [
      2,
      "The sergeant",
      "Varga at the Last Drop carries bottled water home to her girl. This week Clearwell began counting the bottles.",
    ],
    [
      3,
      "The clean floor",
      "Inside Station Nine there is one patch of floor that the staff never cross without their badges.",
    ],
    [
      4,
      "The drain",
      "Something lives under the station. Every morning at six, you can hear it turn on a radio.",
    ],
    [
      5,
      "Mr. Sallow",
      "If Lisle hears that you are coming, she sends for him. Bullets do half their job on him. Try lightning.",
    ],
    [
      6,
      "A well-wisher",
      "A stranger presses something into your hand, for the Nurse. [[/loot Nanite patch]]{A gift}",
    ],
  ],
});

const counter = page(
  "1. The Noodle Counter",
  p(goTo(street, "counter", "Gather at the counter")),
  aloud(
    "Every morning at six, everyone in the Sumps turns on a radio, and a woman called the Night Nurse tells them which taps are safe to drink from. She has not missed a day in nine years.",
    "Tonight she was playing records. At ten past eight she said, “Hold on, there's someone at the”, and since then there has been nothing but hiss. Now her engineer is sitting across from you, letting his noodles go cold.",
  ),
  p(
    `Let each player say who they are, and what they owe ${named(nurse, "the Night Nurse")}. Then play ${named(teo)}: he apologizes constantly, and flinches at the door. He offers 200 credits each to have her back on the air by six. Asked, he says:`,
  ),
  list(
    "<strong>Where?</strong> Her earpiece has stopped moving. It is in Clearwell's Station Nine, out in the reservoir, at the end of a guarded causeway.",
    "<strong>Why?</strong> She tests the water herself. Last week she started testing upstream, and stopped making jokes.",
    "<strong>Why not the police?</strong> He points at the sponsor's logo on a passing patrol car. It is a blue drop.",
  ),
  p(
    "He is hiding something, as anyone can tell who succeeds at [[/check Reading People +20 party]]{Reading People}. Pressed, he breaks: he sold nine years of her recordings to a man who said he was a fan. It paid his rent. He did not ask why a fan wanted them without the music.",
  ),
  p(
    "If they ask for more, try [[/check Negotiation party]]{Negotiation}. On any success he hands over what is left of that money: [[/award 50]]{50 credits each, in advance}.",
  ),
  tip(
    "each player clicks <strong>Roll</strong> on the card. <strong>Answer all</strong> rolls for anyone who is away.",
  ),
  heading("Three errands, and time for two"),
  aloud(
    "“Her test results will be in the studio,” Teo says, “on the roof. I haven't dared to look. Mother Ohm in the market knows the drains. And the station's night sergeant drinks across the street. But it's nine now, and curfew's at one, and nobody goes anywhere alone tonight. Sorry. You'll manage two.”",
  ),
  p("Let them choose, in any order. Keep this table to yourself, and note what they earn."),
  table(
    ["Errand", "Opens a way in", "Helps at the end"],
    ["2a. The Rooftop", "The cleaners' van, through the gate (4a)", "The slate with her results"],
    ["2b. The Night Market", "The storm drain (4b)", "The Lodger, if they go that way and befriend it"],
    ["2c. The Last Drop", "The staff door, and a badge (4c)", "Sergeant Varga"],
  ),
  p(
    `Note one thing more. Wherever the text says that ${WARNED}, she sends for ${named(sallow)}, and the last fight is harder. If every errand goes wrong, they can still storm the causeway.`,
  ),
);

const studio = formerly(
  "2. The Rooftop",
  page(
    "2a. The Rooftop",
    p(goTo(rooftop, "roof", "Climb to the roof")),
    aloud(
      "Rain, aerials, and at the far end a tin shed with its door hanging off. People in paper overalls are carrying out jars of water, hundreds of them, each with a street name on a strip of tape, and pouring them off the edge of the roof.",
      "They have not seen you yet. One of them stops to rub his back, and you see the gun.",
    ),
    p(
      `Each ${named(cleaner)} has orders to leave no evidence, and is paid by the room. Target whoever tries one of these. If it fails, the heroes count as evidence.`,
    ),
    list(
      "<strong>“We're the second shift.”</strong> [[/check Deception]]{Deception}: the cleaners are delighted, hand over the keys of the van, and go home.",
      "<strong>Around the back.</strong> [[/check Sneaking]]{Sneaking}: one hero reaches the shed unseen, and has time to search it. The van's keys are on the turntable.",
    ),
    heading("If it comes to shooting"),
    fight(rooftop, [[6, cleaner]], 90, { place: "roof", yards: 28 }),
    tip(
      "double-click this window's title to fold it out of the way, and press <strong>Begin Combat</strong>. A round has six beats, and the quick get more of them: Juno acts in the second and the fourth, Brick and Patch in the fourth, and Halo in the fifth. <strong>Next Turn</strong> goes to whoever can act, or has an attack to answer.",
    ),
    list(
      "<strong>A hero's turn.</strong> The player points at a foe, presses T, and clicks a weapon on their turn bar. The foe defends by itself when its reaction beat comes. After a power or a grenade, click <strong>Answer all</strong> on its card.",
      "<strong>A foe's turn.</strong> Press <strong>Play the foes</strong> in the tracker. The players answer on their turn bars. A cleaner's Solvent Spray carries across the roof, never misses, and eats armor.",
      "<strong>The ground.</strong> From the stairs it is more than 25 yards, so shots are at −20 until someone closes in. Anyone who ducks behind a vent has 50% cover: right-click their token, and pick it from the conditions.",
      `<strong>The end.</strong> Whoever drops is dying or dead, as the card says, and past questioning. One who is badly hurt and still standing gives up or runs, and you get a reminder. If one gets down the stairs, ${WARNED}. Press <strong>End Combat</strong>, and [[/loot]]{Go through their pockets}. The van's keys are there too.`,
      `<strong>If the heroes lose,</strong> the cleaners finish the job and drive off, and ${WARNED}. Teo comes up with a box of bandages before anyone can bleed to death: ${revive("Teo patches up the living")}. There is no slate and no van.`,
    ),
    heading("The shed"),
    p(
      "Her slate is taped under the turntable, and is found whatever they roll. They [[/check search minutes=10 party]]{Search the shed}, and any success also finds [[/loot 60 credits, 2 Nanite patch]]{Her emergency tin}, inside a record sleeve.",
    ),
    p(
      "The slate has her results. Clearwell stopped replacing the filters at Station Nine in the spring, and at six it switches the whole district to that supply. There is a list of streets, with the number of children in each.",
    ),
  ),
);

const market = page(
  "2b. The Night Market",
  p(goTo(street, "market", "Cross to the market")),
  aloud(
    "Every stall has a radio, and every radio is hissing. Nobody has turned theirs off. Under a plum-colored awning, an old woman with rather too many knuckles is drying a grenade with a tea towel.",
  ),
  p(
    `${named(ohm)} gives nothing away, except that tonight she does: a map of the storm drain that runs under Station Nine. “It'll be clear by five. Take a light. And be civil to the Lodger. Tell it who you've come for.”`,
  ),
  p(
    `For the rest she wants paying. Open ${named(stall)} and click <strong>Open to players</strong>. She also buys, at half price, and does not ask where a cleaner's pistol came from.`,
  ),
  p(
    "Anyone can [[/check Contacts +20 party]]{Ask around}. For each success, draw from [[/table Word in the Sumps]].",
  ),
);

const bar = page(
  "2c. The Last Drop",
  p(goTo(street, "bar", "Go into the bar")),
  aloud(
    "The only bar in the Sumps where the water costs more than the gin. At the end of the counter, a woman in a Clearwell jacket has ordered a glass of each, and has touched neither.",
  ),
  p(
    `${named(varga)} goes on shift at two. She saw who was carried in tonight, and has been telling herself that it is not her department. [[/check Reading People party]]{Size her up}: a success notices the child's drawing in her cap, and that the address on it is in the Sumps.`,
  ),
  p("They get one try. Target whoever speaks."),
  list(
    "<strong>They show her the slate, or speak of her daughter:</strong> [[/check Persuasion +40]]{Appeal to her}.",
    "<strong>Anything else,</strong> be it money, threats or justice: [[/check Persuasion]]{Talk her around}.",
  ),
  p(
    `On a success she slides her spare badge under the glass. She will leave the staff door unlocked, and she will be near when it matters. On a failure she drinks the gin and goes to work, and ${WARNED}.`,
  ),
  p("Either way, the barman has heard something: [[/table Word in the Sumps]]."),
);

const curfew = page(
  "3. Curfew",
  aloud(
    "The sirens go at one, and the drones come down into the streets. The noodle cook pulls the shutter with you on the inside. Teo draws Station Nine on a napkin, and apologizes for the scale.",
  ),
  p(
    "Anyone who is bleeding needs Patch's first aid kit. Patch's Autodoc and Halo's Knit Tissue close wounds. Have everyone reload, and then [[/rest 4]]{Sleep until five}. They choose one way in, from those that they have opened:",
  ),
  list(
    "<strong>4a. The causeway,</strong> in the van or on foot. It is the shortest way, and has the most guns.",
    "<strong>4b. The storm drain,</strong> with Mother Ohm's map. Nobody guards it, and there is a reason for that.",
    "<strong>4c. The staff door,</strong> with Varga's badge. It is the safest, and leaves them the whole length of the hall to cross.",
  ),
  heading("When a hero falls"),
  p(
    `At 0 Trauma a hero collapses and starts to bleed. At minus their PE they are dead, and one good shot can do that. No healing in this story brings back the dead. Give that player ${named(varga)}, ${named(ohm)} or ${named(teo)} for the rest of the night, with Configure Ownership in the Actors tab. If all the heroes die, read the last ending.`,
  ),
);

export const night = [counter, studio, market, bar, curfew];
