import { game, Hooks, strict, utils, type Actor, type Scene, type TokenDocument } from "../../client/host.ts";
import { h } from "../dom.ts";
import { createScrollingText } from "./scrolling-text.ts";

export const GRID = 100;

const placed = new Map<TokenDocument, Token>();

export function viewedScene(): Scene | null {
  return game.scenes.viewed ?? null;
}

/** Under token vision a player sees only through a token that has sight. The board has no walls, and is lit. */
function hasSight(): boolean {
  const scene = viewedScene();
  if (!scene?.tokenVision) return true;
  return scene.tokens.some(
    (token) => utils.getProperty(token, "sight.enabled") === true && token.testUserPermission(game.user, "OBSERVER"),
  );
}

export class Token {
  readonly document: TokenDocument;
  readonly element = h("button", { type: "button", class: "token" });
  #controlled = false;

  constructor(document: TokenDocument) {
    this.document = document;
  }

  get id(): string | null {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get visible(): boolean {
    if (game.user.isGM || this.document.hidden) return game.user.isGM;
    return this.isOwner || hasSight();
  }

  get isVisible(): boolean {
    return this.visible;
  }

  get center(): { x: number; y: number } {
    const { x, y, width, height } = this.document;
    return { x: x + (width * GRID) / 2, y: y + (height * GRID) / 2 };
  }

  _onHoverIn(): void {
    this.element.classList.add("hovered");
  }

  _onHoverOut(): void {
    this.element.classList.remove("hovered");
  }

  get controlled(): boolean {
    return this.#controlled;
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  get bounds(): { contains(x: number, y: number): boolean } {
    const { x: left, y: top, width, height } = this.document;
    return strict("Token#bounds", {
      x: left,
      y: top,
      width: width * GRID,
      height: height * GRID,
      contains: (x: number, y: number) => x >= left && x < left + width * GRID && y >= top && y < top + height * GRID,
    });
  }

  get renderFlags(): { set(): void } {
    return strict("Token#renderFlags", { set: () => void Hooks.callAll("refreshToken", this) });
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of tokens.controlled) if (other !== this) other.release();
    if (this.isOwner) this.#setControlled(true);
    return this.#controlled;
  }

  release(): void {
    this.#setControlled(false);
  }

  #setControlled(controlled: boolean): void {
    if (this.#controlled === controlled) return;
    this.#controlled = controlled;
    Hooks.callAll("controlToken", this, controlled);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    if (releaseOthers)
      for (const other of tokens.placeables) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (this.isTargeted === targeted) return;
    if (targeted) game.user.targets.add(this);
    else game.user.targets.delete(this);
    Hooks.callAll("targetToken", game.user, this, targeted);
  }
}

strict("Token", Token.prototype);

/** Only the tokens of the viewed scene are on the board. */
export function tokenObject(document: TokenDocument): Token | null {
  if (viewedScene()?.tokens.get(document.id ?? "") !== document) return null;
  const token = placed.get(document) ?? new Token(document);
  placed.set(document, token);
  return token;
}

export function forgetRemovedTokens(): void {
  for (const [document, token] of placed) {
    if (tokenObject(document)) continue;
    placed.delete(document);
    token.release();
    token.setTarget(false, { releaseOthers: false });
    token.element.remove();
  }
}

export const tokens = strict("canvas.tokens", {
  get placeables(): Token[] {
    return viewedScene()?.tokens.contents.flatMap((document) => tokenObject(document) ?? []) ?? [];
  },
  get controlled(): Token[] {
    return this.placeables.filter(({ controlled }) => controlled);
  },
  get(id: string): Token | undefined {
    return this.placeables.find((token) => token.id === id);
  },
  releaseAll(): void {
    for (const token of this.controlled) token.release();
  },
});

export const canvas = strict("canvas", {
  ready: false,
  tokens,
  interface: strict("canvas.interface", { createScrollingText }),
  get scene(): Scene | null {
    return this.ready ? viewedScene() : null;
  },
});
