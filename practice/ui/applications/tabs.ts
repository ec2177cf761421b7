export interface TabsConfiguration {
  tabs: { id: string; label?: string; cssClass?: string; icon?: string }[];
  initial?: string | null;
  labelPrefix?: string;
}

export interface Tab {
  id: string;
  group: string;
  active: boolean;
  label?: string;
  cssClass?: string;
}

export function describeTabs(
  { tabs, labelPrefix }: TabsConfiguration,
  group: string,
  current: string | null,
): Record<string, Tab> {
  const described = tabs.map((tab): [string, Tab] => {
    const active = tab.id === current;
    const cssClass = active ? [tab.cssClass, "active"].filter(Boolean).join(" ") : tab.cssClass;
    const label = tab.label ?? (labelPrefix ? `${labelPrefix}.${tab.id}` : undefined);
    return [tab.id, { ...tab, group, active, cssClass, label }];
  });
  return Object.fromEntries(described);
}

/** Foundry finds the links inside `.tabs`, and the panels by the class `tab`. */
export function showTab(content: HTMLElement, tab: string, group: string): void {
  if (!content.querySelector(`.tabs [data-group="${group}"][data-tab="${tab}"]`)) {
    throw new Error(`No element inside .tabs has the group "${group}" and the tab "${tab}".`);
  }
  for (const link of content.querySelectorAll<HTMLElement>(`.tabs [data-group="${group}"]`)) {
    const active = link.classList.toggle("active", link.dataset.tab === tab);
    if (link instanceof HTMLButtonElement) link.ariaPressed = String(active);
  }
  for (const panel of content.querySelectorAll<HTMLElement>(`.tab[data-group="${group}"]`)) {
    panel.classList.toggle("active", panel.dataset.tab === tab);
  }
}
