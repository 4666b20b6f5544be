import type advancement from "../../lang/en/advancement.json";
import type ammunition from "../../lang/en/ammunition.json";
import type cards from "../../lang/en/cards.json";
import type contests from "../../lang/en/contests.json";
import type dialogs from "../../lang/en/dialogs.json";
import type errors from "../../lang/en/errors.json";
import type ledger from "../../lang/en/ledger.json";
import type minds from "../../lang/en/minds.json";
import type quantities from "../../lang/en/quantities.json";
import type sheets from "../../lang/en/sheets.json";
import type t20Cards from "../../lang/en/t20-cards.json";
import type t20Dialogs from "../../lang/en/t20-dialogs.json";
import type t20Gear from "../../lang/en/t20-gear.json";
import type t20Kinds from "../../lang/en/t20-kinds.json";
import type t20Settings from "../../lang/en/t20-settings.json";
import type t20Sheets from "../../lang/en/t20-sheets.json";
import type t20Story from "../../lang/en/t20-story.json";
import type t20Terms from "../../lang/en/t20-terms.json";
import type trinityCards from "../../lang/en/trinity-cards.json";
import type trinityDialogs from "../../lang/en/trinity-dialogs.json";
import type trinityKinds from "../../lang/en/trinity-kinds.json";
import type trinityLadders from "../../lang/en/trinity-ladders.json";
import type trinitySettings from "../../lang/en/trinity-settings.json";
import type trinitySheets from "../../lang/en/trinity-sheets.json";
import type trinityTerms from "../../lang/en/trinity-terms.json";
import type world from "../../lang/en/world.json";

/** The English texts, one file for each part of the system. The build merges them into `lang/en.json`. */
type File =
  | typeof advancement
  | typeof ammunition
  | typeof cards
  | typeof contests
  | typeof dialogs
  | typeof errors
  | typeof ledger
  | typeof quantities
  | typeof minds
  | typeof sheets
  | typeof t20Cards
  | typeof t20Dialogs
  | typeof t20Gear
  | typeof t20Kinds
  | typeof t20Settings
  | typeof t20Sheets
  | typeof t20Story
  | typeof t20Terms
  | typeof trinityCards
  | typeof trinityDialogs
  | typeof trinityKinds
  | typeof trinityLadders
  | typeof trinitySettings
  | typeof trinitySheets
  | typeof trinityTerms
  | typeof world;

type Paths<Tree> = Tree extends unknown
  ? { [Key in keyof Tree & string]: Tree[Key] extends string ? Key : `${Key}.${Paths<Tree[Key]>}` }[keyof Tree & string]
  : never;

/** Every key under PSIONICS, so that the compiler refuses one that does not exist. */
export type LangKey = Paths<File["PSIONICS"]>;
