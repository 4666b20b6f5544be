/** The build writes this list from the files beside it. Worlds store these names. */
export { control } from "./control.ts";
export { damage } from "./damage.ts";
export { heal } from "./heal.ts";
export { modifier } from "./modifier.ts";
export { utility } from "./utility.ts";
