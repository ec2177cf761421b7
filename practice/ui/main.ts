import { h } from "./dom.ts";
import { showLanding } from "./landing.ts";
import { takeSeat } from "./seat.ts";

const seat = new URLSearchParams(location.search).get("seat");

(seat ? takeSeat(seat) : showLanding()).catch((error: unknown) => {
  const cause = h("p", { role: "alert" }, error instanceof Error ? error.message : String(error));
  document.body.replaceChildren(
    h(
      "main",
      { id: "landing" },
      h("h1", {}, "The table could not start"),
      cause,
      h("a", { href: "./" }, "Choose a seat"),
    ),
  );
  document.body.dataset.state = "failed";
  throw error;
});
