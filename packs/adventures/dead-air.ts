// The Iconoclast adventure: two errands out of three, and then one of three ways in.
import { list, p, page, table } from "../reference/html";
import * as cast from "./dead-air-cast";
import { formerly, night, revive, rumors, WARNED } from "./dead-air-night";
import { causeway, rooftop, station, street } from "./dead-air-scenes";
import { adventure, aloud, fight, goTo, heading, named } from "./parts";

const { brick, halo, juno, patch, cleaner, guard, marksman, lodger, sallow, lisle } = cast;
const { teo, nurse, ohm, varga, copy, stall, locker } = cast;

const gate = page(
  "4a. The Causeway",
  p(goTo(causeway, "shore", "Come to the causeway")),
  aloud(
    "Fifty yards of wet road, with black water on both sides and nothing to hide behind but the cars of people who tried this before. At the far end are a striped barrier and a tower. The searchlight is following a gull.",
  ),
  list(
    `<strong>In the van.</strong> ${goTo(causeway, "gate", "Drive up to the barrier")}, and target the driver: [[/check Deception +40]]{Look bored}. On a success they are waved through. On a failure the fight starts there.`,
    "<strong>On foot.</strong> [[/check Sneaking party]]{Creep from car to car}. If half or more pass, they slip under the barrier. Otherwise the searchlight finds them at the shore.",
  ),
  fight(
    causeway,
    [
      [1, marksman],
      [4, guard],
    ],
    80,
    { place: "shore", yards: 49 },
  ),
  list(
    `<strong>The range.</strong> From the shore, shots are at −20 against the barrier and −40 against the tower, and the same coming back. The ${named(marksman)} seldom hits from there, and once can be enough. Each 10 yards that a hero moves costs a beat. Cars and blocks give 50% cover.`,
    `<strong>The guards.</strong> A ${named(guard)} who is hurt sprays Riot Foam at whoever did it, and one who is badly hurt gives up.`,
    `<strong>After any shooting,</strong> ${WARNED}. [[/loot]]{Search the gate's guards}.`,
    `<strong>If the heroes lose,</strong> the guards stop the bleeding, since Lisle will have questions: ${revive("The living come to")}. They are on the floor of the loading bay, with their gear in a heap nearby, while the guards argue about whose form this is.`,
  ),
  p(
    `${goTo(station, "bay", "Enter the loading bay")}. Its ${goTo(station, "freight", "freight door")} opens right beside Lisle: go to 6.`,
  ),
);

const drain = formerly(
  "3. The Storm Drain",
  page(
    "4b. The Storm Drain",
    aloud(
      "The drain is a mile of black pipe, knee deep and still running hard. Somewhere ahead a radio is playing, and you know the voice. “Good morning, Sumps,” it says. “Good news. All taps are safe today.” It stops, and says it again, a little more warmly. Someone is rehearsing it.",
    ),
    p(
      "Ask how they help each other, and then have everyone roll [[/check Athletics +30 party]]{Athletics}. If fewer than half pass, somebody slips and takes the rest along, and they all swallow some of what the district will be drinking: [[/check pe +20 damage=2d6 half kind=poison party]]{Bad water}.",
    ),
    p(
      `${goTo(station, "sump", "Wade into the sump")}. It is dark, but for Patch's flashlight or Halo's Glow.`,
    ),
    aloud(
      "Between you and the ladder, by the green light of a radio dial, something the size of a van is sitting on a mattress. It wears the remains of a Clearwell cap. “That,” it says, pointing at the radio, “is not her.”",
    ),
    p(
      `${named(lodger)} is very upset, and thinks that the heroes may be to blame. Target whoever answers: [[/check Persuasion +40]]{Tell it who you came for}. On a success it holds the ladder for them, and says that it will be listening. On a failure it wants them gone, and they can go back for another way in, or fight.`,
    ),
    fight(station, [[1, lodger]], 90, { place: "sump", yards: 11 }),
    list(
      "<strong>In a fight,</strong> it wades at the nearest hero, which costs it a beat. It takes half from bullets and blades, heals each round, and poisons the air within 10 feet. Nobody upstairs hears a thing.",
      `<strong>If the heroes lose,</strong> it is sorry at once, and packs their wounds with something gray: ${revive("The Lodger nurses the living")}. It lets them climb, but will not help.`,
    ),
    p("The ladder comes up in the filter gallery: go to 5."),
  ),
);

const staffDoor = page(
  "4c. The Staff Door",
  p(goTo(station, "lockers", "Slip in at the staff door")),
  aloud(
    "You come over on the staff ferry, among people too tired to look at you. The door has been wedged with a child's shoe. Inside are lockers, a bench, and a poster that says STAY HYDRATED, over a crate of somebody else's bottled water.",
  ),
  p(
    `One locker has a keypad. Target whoever tries to [[/check Hacking minutes=5]]{Crack the keypad}, or [[/check ps +20]]{Force it}. On a success, open ${named(locker)} and click <strong>Open to players</strong>. If forcing it fails, it rings like a gong, and ${WARNED}.`,
  ),
  p("The inner door leads to the filter gallery: go to 5."),
);

const gallery = formerly(
  "4. The Filter Gallery",
  page(
    "5. The Filter Gallery",
    p(goTo(station, "gallery", "Enter the gallery")),
    aloud(
      "A white corridor, lined with filter housings as tall as you are. Every one is open, and every one is empty. At the far end is a steel door. The floor in front of it is very clean.",
    ),
    p(
      "A turret is folded into the ceiling above the door. It ignores a group that has Varga's badge, and shoots at any other. If they think to [[/check search +10 party]]{Look before crossing}, any success spots it.",
    ),
    list(
      "<strong>Spotted.</strong> Target whoever deals with it. They can [[/check Hacking -20]]{Put it to sleep}, or slip underneath and [[/check Sneaking]]{Pull its cable}.",
      `<strong>Missed, or fumbled.</strong> It fires one burst, and jams: Clearwell saves on maintenance everywhere. Target whoever is in front. [[/attack 60 x6 30]]{The turret} shoots at them. They can dodge, and armor counts. ${WARNED}.`,
    ),
    p(`The steel door is not locked. It is ten to six. ${goTo(station, "hall", "Enter the pump hall")}.`),
  ),
);

const hall = formerly(
  "5. Pump Hall Nine",
  page(
    "6. Pump Hall Nine",
    aloud(
      "The pumps are so loud that you feel them in your teeth. Behind the glass of the control room, a small gray woman is taped to a chair, listening with disgust to her own voice.",
      "A woman in a beautiful coat checks her watch, and speaks over the loudspeakers. “Four percent of them will get sick. If she tells them not to drink, they will have no water at all, and I have run those numbers too. So: new filters in a week. In writing. She goes home at five past six, and you each get a thousand credits. All you have to do is nothing.”",
    ),
    p(
      `${named(lisle)} means every word, and her numbers are right. Let the players argue. If they take the deal, there is no fight. If they refuse, her guards come out from behind the pumps, and what the heroes did tonight counts now:`,
    ),
    table(
      ["If they have", "Then"],
      [
        "The slate",
        "Before the fight, or in place of an attack, one hero can [[/check Computer]]{Put the results on the loudspeakers}. On a success the guards hear their own streets read out, and leave. If that leaves Lisle alone, she gives up. Otherwise delete the guards from the fight.",
      ],
      [
        "Varga",
        "She reads the slate out herself, and that needs no roll. With no slate, she orders one guard home and fights beside the heroes: drag her in from the Actors tab, make her token Friendly, and add it to the combat.",
      ],
      [
        "The Lodger's friendship",
        `At the end of the first round, an arm comes up through the grating and takes ${named(sallow)}, or else a guard. Delete that token.`,
      ],
    ),
    heading("If she was not warned"),
    fight(
      station,
      [
        [1, lisle],
        [5, guard],
      ],
      90,
      { place: "hall", yards: 29 },
    ),
    heading("If she was warned"),
    p(`${named(sallow)} is at her elbow. He is as quick as Juno, and has no street to hear read out.`),
    fight(
      station,
      [
        [1, lisle],
        [1, sallow],
        [5, guard],
      ],
      70,
      { place: "hall", yards: 29 },
    ),
    list(
      "<strong>The ground.</strong> From the steel door it is more than 25 yards, so shots are at −20. A pump gives 50% cover.",
      "<strong>The valves.</strong> In place of an attack, a hero can shoot out a pump's valve, once for each pump. Target someone beside it: [[/check pa +20 damage=4d10 half kind=blunt radius=10]]{Burst a main} hits everyone within 10 feet of them.",
      "<strong>Lisle</strong> heals a little each round. Use her Flash Emitter if heroes come within 15 feet. If she is badly hurt and lives, you get a reminder that she surrenders. If she dies, so does her offer, and the guards go home.",
      `<strong>If the heroes lose,</strong> they have still kept everyone busy. The Night Nurse walks her chair over to the microphone, and half the Sumps comes over the causeway with stretchers: ${revive("The living wake in a free clinic")}.`,
    ),
  ),
);

const six = page(
  "7. Six O'Clock",
  heading("If she reaches the microphone"),
  aloud(
    "She peels the tape off her wrists, pulls the microphone toward her, and waits for the second hand. “Good morning, Sumps,” she says. “Sorry about the interruption. Don't touch the taps. It is going to be a thirsty week, so look in on your neighbors. Now get a pencil, because I am going to spell some names.”",
  ),
  p(
    "If anyone died for this, she reads their name first. After a fight that the heroes won, [[/loot]]{Collect from the fallen}. Teo pays in small bills, from a collection that has gone around the whole district: [[/award 200]]{200 credits each}. Whether to tell her what he did is up to the heroes.",
  ),
  heading("If they took the deal"),
  aloud(
    "“All taps are safe today,” says every radio in the Sumps, warmly. The Night Nurse walks out past you without a word. The filters arrive in a week, as promised. So do sixteen hundred people, at the free clinic.",
  ),
  p("Lisle pays on the spot: [[/award 1000]]{1,000 credits each}. Teo does not."),
  heading("Either way"),
  p(
    "The living have earned [[/advance 30]]{30 Improvement Points each}. Each player spends them with <strong>Advance</strong>, at the top of their sheet.",
  ),
  p(
    `<strong>Next time:</strong> the transmitter is off, and ${named(copy, "the copy of her voice")} is still talking. It would like to hire them.`,
  ),
  heading("If all the heroes died"),
  aloud(
    "At six the copy says, “Good morning, Sumps. All taps are”, and stops. It has been listening to the guards' radios all night, and it was made from someone who has never once been wrong. It reads out your names instead. Then it says, “Don't touch the taps.”",
  ),
);

export default adventure({
  game: "iconoclast",
  gameName: "Iconoclast",
  title: "Dead Air",
  pitch:
    "The pirate radio host who tells the district which water is safe goes silent in mid-sentence. She is due back on at six.",
  truth: [
    "The Clearwell company has stopped filtering the water at Station Nine, and the Night Nurse can prove it. So its Director Lisle has taken her, and built a copy of her voice from old recordings.",
    "At six tomorrow morning Clearwell switches the district to the bad supply, and the copy tells forty thousand people that their taps are safe. They will believe it. She has never once been wrong.",
    "The heroes run two of three errands, and then take one of three ways in, so you will play only part of what is here. Every fight can be avoided.",
  ],
  heroes: [
    [brick, "take the hits, and answer with a shotgun or a hydraulic arm. A Rager"],
    [halo, "do the talking, and throw lightning when that fails. A Psycho, who acts last"],
    [juno, "act twice a round, and three times with Overclock. A Spectre, with wired reflexes"],
    [patch, "open the locks, and keep everyone alive. A Savant, with a built-in surgery"],
  ],
  foes: [cleaner, guard, marksman, lodger, sallow, lisle],
  people: [teo, nurse, ohm, varga, copy],
  stashes: [stall, locker],
  tables: [rumors],
  scenes: [street, rooftop, causeway, station],
  pages: [...night, gate, drain, staffDoor, gallery, hall, six],
});
