import { isData } from "../client/host.ts";
import { THINGS_TO_TRY } from "../scenes/ready.ts";
import { themeSwitch } from "./chrome/theme.ts";
import { h, icon } from "./dom.ts";

const MAIN_SEATS: Record<string, string> = {
  Gamemaster: "Runs the foes",
  "Player 1": "Plays Brenna",
  "Player 2": "Plays Corvin",
};

function seatLink(name: string): HTMLElement {
  const address = { href: `?${new URLSearchParams({ seat: name }).toString()}`, target: "_blank" };
  const role = MAIN_SEATS[name];
  if (!role) return h("a", address, name);
  const glyph = icon(`fa-solid ${name === "Gamemaster" ? "fa-crown" : "fa-user"}`);
  return h("a", { ...address, class: "seat" }, glyph, h("strong", {}, name), h("span", {}, role));
}

export async function showLanding(): Promise<void> {
  const answer: unknown = await (await fetch("api/seats")).json();
  const users: unknown[] = isData(answer) && Array.isArray(answer.users) ? answer.users : [];
  const names = users.filter(isData).map(({ name }) => String(name));
  const others = names.filter((name) => !MAIN_SEATS[name]);
  document.body.append(
    h(
      "main",
      { id: "landing" },
      h("header", {}, h("h1", {}, "Sunder practice table"), themeSwitch("page", document.body)),
      h(
        "p",
        {},
        "This is not Foundry VTT. It is a small stand-in that runs the real system, so that you can try it. Each seat opens in a tab of its own, and all seats share one world.",
      ),
      h("nav", { "aria-label": "Seats" }, ...names.filter((name) => MAIN_SEATS[name]).map(seatLink)),
      others.length > 0 && h("p", { class: "other-seats" }, "Other seats:", ...others.map(seatLink)),
      h("h2", {}, "What to try"),
      h("ol", {}, ...THINGS_TO_TRY.map((line) => h("li", {}, line))),
    ),
  );
}
