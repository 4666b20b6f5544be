import { button, h, icon } from "../foundry/dom.ts";
import { GENERATIONS, type Listing } from "../shared/protocol.ts";
import { themeSwitch } from "./theme.ts";

export const STAND_IN = "A stand-in for Foundry VTT, for trying and testing the system. It is not Foundry.";

/** The front page: a seat for each user of each world. */
export async function showLobby(generation = 14): Promise<void> {
  const worlds: Listing[] = await (await fetch("/worlds")).json();
  const versions = GENERATIONS.map((each) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name: "v", checked: each === generation, onchange: () => showLobby(each) }),
      `v${each}`,
    ),
  );
  document.body.replaceChildren(
    h(
      "main",
      { id: "lobby" },
      h("header", {}, h("h1", {}, "Psionics practice table"), themeSwitch()),
      h("p", { class: "hint" }, STAND_IN),
      h(
        "p",
        {},
        "Take a seat. The Gamemaster can play everybody. Open more seats in other tabs to see what each player sees.",
      ),
      h(
        "div",
        { class: "worlds" },
        worlds.map((world) => worldCard(world, generation)),
      ),
      h("fieldset", {}, h("legend", {}, "Behave like Foundry"), versions),
    ),
  );
}

function worldCard({ id, title, users }: Listing, generation: number): HTMLElement {
  const seats = users.map((user) =>
    h(
      "li",
      {},
      h(
        "a",
        { href: `/?world=${id}&user=${user.id}&v=${generation}` },
        user.img ? h("img", { src: user.img, alt: "" }) : icon("chess-rook"),
        h("span", {}, h("b", {}, user.plays || user.name), !!user.plays && h("small", {}, user.name)),
      ),
    ),
  );
  const reset = async (): Promise<void> => {
    if (!confirm(`Throw away everything played in the ${title} world?`)) return;
    await fetch(`/worlds/${id}/reset`, { method: "POST" });
    await showLobby(generation);
  };
  return h(
    "section",
    { class: "panel" },
    h("h2", {}, title),
    h("ul", {}, seats),
    button("Start this world afresh", reset),
  );
}
