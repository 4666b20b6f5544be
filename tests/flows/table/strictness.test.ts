import { describe, expect, test } from "vitest";
import { openTable, PROFILES, type User } from "../../support/table.ts";

/** Runs each attempt in the page, and expects it to throw its complaint. */
async function outcomes(user: User, attempts: Record<string, readonly [() => unknown, RegExp]>) {
  for (const [name, [attempt, complaint]] of Object.entries(attempts)) {
    const thrown = await user.page.evaluate(
      `Promise.resolve().then(${String(attempt)}).then(() => "nothing", ({ message }) => message)`,
    );
    expect.soft(thrown, name).toMatch(complaint);
  }
}

describe.each(PROFILES)("the v%i profile throws", (profile) => {
  test("on what Foundry lacks, or would lose in silence, and writes nothing", async () => {
    const table = await openTable({ profile });
    table.allow(/Practice table: /);
    const [gm, seer] = await table.joinAll("gm", "Seer");
    table.network.writes();

    await outcomes(gm, {
      "a removed global": [() => mergeObject({}, {}), /mergeObject is not defined/],
      "an unknown name": [() => foundry.utils.equals(1, 1), /foundry\.utils\.equals is unknown/],
      "an unknown part of game": [() => game.tours, /game\.tours is unknown/],
      "a deprecated hook": [() => Hooks.on("renderChatMessage", () => {}), /never called/],
      "a language key": [() => game.i18n.localize("PSIONICS.Nothing"), /does not exist/],
      "an unfilled slot": [() => game.i18n.format("PSIONICS.Refusal.notOwner", {}), /without a value for \{name\}/],
      "a helper": [() => Handlebars.compile("{{add 1 2}}")({}), /Missing helper/],
      "a partial": [() => Handlebars.compile("{{> nowhere}}")({}), /could not be found/],
      "a template's path": [
        () => foundry.applications.handlebars.loadTemplates(["templates/shared/card.hbs"]),
        /no template/,
      ],
      "a setting": [() => game.settings.get("psionics", "nothing"), /not a registered setting/],
      "a setting's choice": [
        () => game.settings.set("psionics", "game", "chess"),
        /"chess", which is not one of its choices/,
      ],
      "a late keybinding": [() => game.keybindings.register("psionics", "late", {}), /outside the init hook/],
      "a key outside the schema": [() => actorNamed("Seer").update({ "system.luck": 1 }), /"luck".*would be dropped/],
      "a clamped value": [() => actorNamed("Seer").update({ "system.pool.value": -1 }), /pool\.value is -1.*clamped/],
      "a rounded value": [() => actorNamed("Guard").update({ "system.psi": 1.5 }), /would be rounded/],
      "a wrong choice": [
        () => ChatMessage.create({ type: "amendment", system: { reveal: "x" } }),
        /not one of its choices/,
      ],
      "an update by index": [() => actorNamed("Seer").update({ "system.books.effects.0.name": "x" }), /array whole/],
      "a subtype": [() => Actor.create({ name: "A", type: "dragon" }), /"dragon" is not in system\.json/],
      "a short id": [() => ChatMessage.create({ _id: "short" }, { keepId: true }), /not an id/],
      "a roll that is not evaluated": [
        () => ChatMessage.create({ rolls: [new Roll("1d6")] }),
        /before it is evaluated/,
      ],
      "a locked pack": [
        async () => (await game.packs.contents[0].getDocuments())[0].update({ name: "A" }),
        /is locked/,
      ],
      "a field used twice": [
        () => {
          const { NumberField, SchemaField } = foundry.data.fields;
          const field = new NumberField();
          return [new SchemaField({ field }), new SchemaField({ field })];
        },
        /used in two schemas/,
      ],
      "a part with two roots": [
        () => {
          const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
          Handlebars.registerPartial("two", Handlebars.compile("<p></p><p></p>"));
          const Window = class extends HandlebarsApplicationMixin(ApplicationV2) {};
          Window.PARTS = { body: { template: "two" } };
          return new Window().render({ force: true });
        },
        /exactly one root/,
      ],
    });

    await outcomes(
      gm,
      profile === 13
        ? {
            applyMode: [() => ChatMessage.applyMode({}, "gm"), /not in v13/],
            "the new setting": [() => game.settings.get("core", "messageMode"), /not a registered setting/],
            "a new mode's name": [() => ChatMessage.applyRollMode({}, "gm"), /not a roll mode/],
            "the new list": [() => CONFIG.ChatMessage.modes, /unknown/],
          }
        : {
            applyRollMode: [() => ChatMessage.applyRollMode({}, "gmroll"), /deprecated in v14/],
            "the old setting": [() => game.settings.get("core", "rollMode"), /not a registered setting/],
            "an old mode's name": [() => ChatMessage.applyMode({}, "gmroll"), /not a roll mode/],
            "an effect's old changes": [
              () => actorNamed("Seer").createEmbeddedDocuments("ActiveEffect", [{ name: "A", changes: [] }]),
              /"changes".*would be dropped/,
            ],
          },
    );

    await outcomes(seer, {
      "another's actor": [() => actorNamed("Kinetic").update({ name: "A" }), /lacks permission/],
      "another's Item": [() => actorNamed("Kinetic").items.contents[0].delete(), /lacks permission/],
      "an unlinked token's actor": [() => actorNamed("Guard").update({ name: "A" }), /lacks permission/],
      "a new actor": [() => Actor.create({ name: "A", type: "trinityCharacter" }), /lacks permission/],
      "a world setting": [() => game.time.advance(60), /lacks permission/],
      "another author": [() => ChatMessage.create({ author: game.users.activeGM.id }), /lacks permission/],
      "a higher role": [() => game.user.update({ role: 4 }), /lacks permission/],
    });
    expect(table.network.writes()).toEqual([]);

    await gm.run(async () => {
      await ChatMessage.create({ content: "The GM's" });
    });
    await outcomes(seer, {
      "another's message": [() => game.messages.contents[0].update({ content: "A" }), /lacks permission/],
    });
  });
});

test("a fault fails the test even where the system catches it", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  await gm.run(() =>
    actorNamed("Seer")
      .update({ "system.luck": 1 })
      .catch(() => {}),
  );
  expect(() => table.problems.check()).toThrow(/"luck"/);
});
