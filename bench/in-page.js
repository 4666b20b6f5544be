// What the benchmark does inside the page, where no round trip to the driver can add to a time.

const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener("message", () => resolve(port1.close()));
    port1.start();
    port2.postMessage(null);
  });

function hook(name, test = () => true) {
  return new Promise((resolve) => {
    const id = Hooks.on(name, (subject) => test(subject) && resolve(Hooks.off(name, id)));
  });
}

/** Enough for a long run, so that filling the pool is seldom part of what is timed. */
const DEEP_POOL = 9999;

globalThis.bench = {
  /** Types each text in turn at the start of a frame, and times it until the first task after that frame is painted. */
  async repaints({ field, texts, changes = ".psi-quote", count }) {
    const [dialog, times] = [document.querySelector(".psi-dialog"), []];
    const quote = () => (dialog.querySelector(changes) ?? dialog).innerHTML;
    const named = field ? `[name="${field}"]` : "[inputmode=decimal]";
    for (let index = 0; index < count; index++) {
      const text = texts[index % texts.length];
      const radio = dialog.querySelector(`${named}[type=radio][value="${text}"]`);
      const [input, before] = [radio ?? dialog.querySelector(named), quote()];
      const start = await new Promise((resolve) => requestAnimationFrame(() => resolve(performance.now())));
      const isTicked = radio || input.type === "checkbox";
      Object.assign(input, isTicked ? { checked: text !== "false" } : { value: text });
      input.dispatchEvent(new Event("input", { bubbles: true }));
      await nextTask();
      times.push(performance.now() - start);
      if (quote() === before) throw new Error(`"${text}" changed nothing within its frame:\n${dialog.innerText}`);
    }
    return times;
  },

  /** Times the user's own sheet from the call that opens it until the first task after it is painted. */
  async openings(count) {
    const [{ sheet }, times] = [actorNamed(), []];
    for (let done = 0; done < count; done++) {
      const start = performance.now();
      await sheet.render({ force: true });
      await new Promise(requestAnimationFrame);
      await nextTask();
      times.push(performance.now() - start);
      await sheet.close({ animate: false });
      await new Promise(requestAnimationFrame);
    }
    return times;
  },

  /** Casts from the macro call to the settled pool, paying from the card where the game asks for that. */
  async cast({ caster, power, dice, choices, pays, count }) {
    const actor = actorNamed(caster);
    for (let done = 0; done < count; done++) {
      if (actor.system.pool.value < actor.system.pool.max) await actor.update({ "system.pool.value": DEEP_POOL });
      const pool = actor.system.pool.value;
      const settled = hook("updateActor", ({ system }) => system.pool.value < pool);
      practiceTable.loadedDice.push(...dice);
      const card = await actor.usePower(power, { dialog: false, choices });
      await practiceTable.drawn();
      if (pays) document.querySelector(`[data-message-id="${card.id}"] [data-psionics-action=pay]`).click();
      await settled;
      await practiceTable.drawn();
    }
  },

  /** Tells the system that an actor has changed, and then the time, as Foundry would. It finds nothing to write. */
  async settle({ caster, count }) {
    const actor = actorNamed(caster);
    for (let done = 0; done < count; done++) {
      Hooks.callAll("updateActor", actor, {}, {}, game.user.id);
      await nextTask();
      Hooks.callAll("updateWorldTime", game.time.worldTime, 0, {}, game.user.id);
      await nextTask();
    }
  },

  /** Rolls a skill, which leaves a card and changes nothing. */
  async rollSkill({ caster, skill }) {
    await actorNamed(caster).items.getName(skill).use({ dialog: false });
  },

  /** Deletes the oldest messages, so that the log keeps its length, and empties the table's lists of what it has played. */
  async trimLog(length) {
    await ChatMessage.deleteDocuments(game.messages.contents.slice(0, -length).map(({ id }) => id));
    for (const list of Object.values(practiceTable.recorded)) list.length = 0;
    await practiceTable.drawn();
  },
};
