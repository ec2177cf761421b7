import { Hooks, strict } from "../../client/host.ts";
import { h, iconButton } from "../dom.ts";
import { label } from "../text/label.ts";

interface Tool {
  name: string;
  title: string;
  icon: string;
  order?: number;
  visible?: boolean;
  button?: boolean;
  onChange?: (event: Event, active: boolean) => unknown;
}

function toolButton(tool: Tool): HTMLElement {
  if (!tool.button || !tool.onChange) throw new Error(`The tool "${tool.name}" needs button: true and onChange.`);
  return iconButton(label(tool.title), tool.icon, (event) => tool.onChange?.(event, true), {
    class: "control tool icon",
    "data-tool": tool.name,
  });
}

export function sceneControls(): HTMLElement {
  const tools: Record<string, Tool> = {};
  Hooks.callAll("getSceneControlButtons", strict("controls", { tokens: { name: "tokens", tools } }));
  const shown = Object.values(tools).filter(({ visible }) => visible !== false);
  shown.sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
  return h("div", { id: "scene-controls", role: "group", "aria-label": "Token controls" }, ...shown.map(toolButton));
}
