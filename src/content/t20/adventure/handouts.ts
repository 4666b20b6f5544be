import { handout } from "../../adventure.ts";
import { quote, table } from "../../html.ts";

export const HANDOUTS = [
  handout(
    "Passenger list",
    table(
      ["Cabin", "Passenger", "Steward’s notes"],
      [
        ["1", "Magistrate Orsk", "Eats in the helmet. Do not stare."],
        ["2", "Mr Quill, wines", "Breakfast in cabin, 08:00 sharp. Pell to bring it, nobody else."],
        ["3", "Mr Quill’s two porters", "Not to be given more beer."],
        ["4 and 5", "Your party", "Quiet. Finish each other’s sentences."],
      ],
    ),
  ),
  handout(
    "Engineer’s note",
    quote(
      "Captain. The scrubbers say that we have one more aboard than you have sold tickets to. Not a whole one. About a twentieth, and it is in the hold.",
      "I have checked the gauge twice. Either it is a very large cheese or somebody is breathing once a minute.",
    ),
  ),
  handout(
    "Cargo manifest",
    table(
      ["Row", "Crates", "Declared as", "Seals"],
      [
        ["A to D", "1 to 28", "Pump parts", "Broken, and badly glued"],
        ["E", "29 to 35", "Wine (Quill)", "Whole"],
        ["F", "36 to 39", "Hymn books", "Whole"],
        ["G", "40", "Orchids. Keep upright. Do not block the air holes.", "Whole"],
      ],
    ),
  ),
  handout(
    "Letter in the crate",
    quote(
      "To whoever has opened this: I am not dead, so please do not tidy me away. I shall wake on the tenth day, or if you warm my hands.",
      "If you are from the Ministry, I have forgotten everything. If you are not, there is a woman who sells umbrellas at Corrin Down, berth nine. Two hundred children need me to reach her.",
      "I am sorry about the orchids. L. T.",
    ),
  ),
];
