/**
 * Whether the code that is running was started by the second click of a double click. Foundry runs a hotbar macro
 * for each click and hands it no event. A macro's own calls, one after another, belong to the first click.
 */
export function isSecondClick(): boolean {
  // Deprecated, but standard, and the only way to the event from inside a macro.
  const event = Reflect.get(globalThis, "event");
  return event?.type === "click" && "detail" in event && Number(event.detail) > 1;
}
