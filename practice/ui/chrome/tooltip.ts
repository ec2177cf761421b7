import { closest, h } from "../dom.ts";
import { cleanHTML } from "../text/clean.ts";
import { label } from "../text/label.ts";

const DELAY_MS = 500;
const MARGIN = 6;

export function activateTooltips(): void {
  const tooltip = h("aside", { id: "tooltip", role: "tooltip", hidden: true });
  document.body.append(tooltip);
  let timer = 0;

  function hide(): void {
    clearTimeout(timer);
    tooltip.hidden = true;
  }

  function show(source: HTMLElement): void {
    const { tooltipText, tooltipHtml, tooltip: key } = source.dataset;
    const markup = tooltipHtml ?? (key && label(key));
    if (markup && !tooltipText) tooltip.innerHTML = cleanHTML(markup);
    else tooltip.textContent = tooltipText || source.ariaLabel;
    tooltip.hidden = !source.isConnected || !tooltip.textContent;
    const { left, width, top, bottom } = source.getBoundingClientRect();
    const { offsetWidth, offsetHeight } = tooltip;
    tooltip.style.left = `${Math.max(MARGIN, Math.min(left + (width - offsetWidth) / 2, innerWidth - offsetWidth - MARGIN))}px`;
    tooltip.style.top = `${bottom + offsetHeight + MARGIN > innerHeight ? top - offsetHeight - MARGIN : bottom + MARGIN}px`;
  }

  document.addEventListener("pointerover", (event) => {
    hide();
    const source = closest(event, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
    if (source) timer = window.setTimeout(() => show(source), DELAY_MS);
  });
  for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, hide);
}
