export { installFoundry, startGame } from "../../tools/table/foundry/install.ts";
export { receive } from "../../tools/table/foundry/receive.ts";
