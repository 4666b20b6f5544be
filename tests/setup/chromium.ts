export { provideChromium as setup } from "../../tools/chromium.ts";
