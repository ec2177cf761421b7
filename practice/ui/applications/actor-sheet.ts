import { Actor, fromUuid, Hooks, Item, type Data, type Document, type TokenDocument } from "../../client/host.ts";
import { closest } from "../dom.ts";
import { getDragEventData, setDragEventData } from "../text/editor.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import type { RenderOptions } from "./options.ts";

const DRAGGABLE = ".draggable";
const SORT_STEP = 100_000;

export class ActorSheetV2 extends DocumentSheetV2 {
  get actor(): Actor {
    if (this.document instanceof Actor) return this.document;
    throw new Error(`${this.constructor.name} needs an actor.`);
  }

  get token(): TokenDocument | null {
    return this.actor.token;
  }

  override get title(): string {
    return this.actor.isToken ? `[Token] ${super.title}` : super.title;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const { element } = this;
    if (!element) return;
    for (const source of element.querySelectorAll<HTMLElement>(DRAGGABLE)) {
      source.draggable = this._canDragStart(DRAGGABLE);
      source.ondragstart = (event): void => {
        void this._onDragStart(event);
        if (event.dataTransfer?.items.length) event.stopPropagation();
      };
    }
    element.ondragover = (event): void => {
      if (!this._canDragDrop(null)) return;
      event.preventDefault();
      this._onDragOver(event);
    };
    element.ondrop = (event): void => {
      event.preventDefault();
      if (this._canDragDrop(null)) void this._onDrop(event);
    };
  }

  _canDragStart(_selector: string): boolean {
    return this.isEditable;
  }

  _canDragDrop(_selector: string | null): boolean {
    return this.isEditable;
  }

  _onDragStart(event: DragEvent): Promise<void> {
    const { itemId = "" } = event.currentTarget instanceof HTMLElement ? event.currentTarget.dataset : {};
    const item = this.actor.items.get(itemId);
    if (item && !closest(event, "[data-link]")) setDragEventData(event, item.toDragData());
    return Promise.resolve();
  }

  _onDragOver(_event: DragEvent): void {}

  async _onDrop(event: DragEvent): Promise<void> {
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data) || typeof data.uuid !== "string") return;
    const dropped = await fromUuid(data.uuid);
    if (!dropped) throw new Error(`Nothing was found at ${data.uuid}.`);
    await this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event: DragEvent, dropped: Document): Promise<unknown> {
    if (dropped instanceof Item) return this._onDropItem(event, dropped);
    return dropped instanceof Actor ? this._onDropActor(event, dropped) : null;
  }

  _onDropActor(_event: DragEvent, _actor: Actor): Promise<unknown> {
    return Promise.resolve(null);
  }

  async _onDropItem(event: DragEvent, item: Item): Promise<unknown> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    const keepId = !this.actor.items.get(item.id ?? "");
    const [created] = await this.actor.createEmbeddedDocuments("Item", [item.toObject()], { keepId });
    return created ?? null;
  }

  _onSortItem(event: DragEvent, item: Item): Promise<unknown[]> | undefined {
    const row = closest(event, "[data-item-id]");
    const ids = [...(row?.parentElement?.children ?? [])].flatMap(
      (sibling) => sibling.getAttribute("data-item-id") ?? [],
    );
    const destination = ids.indexOf(row?.dataset.itemId ?? "");
    if (destination < 0 || ids[destination] === item.id) return undefined;
    const order = ids.filter((id) => id !== item.id).toSpliced(destination, 0, item.id ?? "");
    return this.actor.updateEmbeddedDocuments(
      "Item",
      order.map((_id, index) => ({ _id, sort: (index + 1) * SORT_STEP })),
    );
  }
}

/** It takes no drops: v13's does not, and v14's takes only effects. */
export class ItemSheetV2 extends DocumentSheetV2 {
  get item(): Document {
    return this.document;
  }

  get actor(): Document | null {
    return this.document.parent;
  }
}
