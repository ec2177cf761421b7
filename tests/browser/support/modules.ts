/** Two popular modules, as their sources behave. They serve the browser and the pageless table alike. */

/**
 * Dice So Nice. Its dice roll until `land()` is called. With `skips`, it passes over the GM's rolls, as its setting to
 * hide NPC rolls does, and then never answers for them.
 */
export const diceSoNice = (seat, { skips = false } = {}) =>
  seat.evaluate((skips) => {
    const rolling = new Map();
    const waiting = [];
    Hooks.on("createChatMessage", (message) => {
      if (!message.isRoll || !message.isContentVisible || (skips && message.author.isGM)) return;
      message._dice3danimating = true;
      rolling.set(message.id, message);
    });
    globalThis.land = () => {
      for (const message of rolling.values()) delete message._dice3danimating;
      for (const [id, resolve] of waiting.splice(0)) if (rolling.has(id)) resolve(true);
      rolling.clear();
    };
    const waitFor3DAnimationByMessageID = (id) => new Promise((resolve) => waiting.push([id, resolve]));
    Object.defineProperty(game, "dice3d", { value: { waitFor3DAnimationByMessageID } });
  }, skips);

/** Carousel Combat Tracker docks at the top of the screen, and by default hides all else there. */
export const carousel = (seat) =>
  seat.evaluate(() => {
    const dock = Object.assign(document.createElement("div"), { id: "combat-dock", textContent: "Carousel" });
    const style = document.createElement("style");
    style.textContent = "@layer modules { #ui-top:has(#combat-dock) > :not(#combat-dock) { display: none } }";
    document.head.append(style);
    document.querySelector("#ui-top").prepend(dock);
  });
