import { Actor, CONST, game, Scene } from "../client/host.ts";
import type { Figure, ReadyScene } from "./ready.ts";

import { recordsOf } from "../client/data/plain.ts";

const COMBATANTS = "combatants";

async function importFigure({ name, player, squares }: Figure): Promise<Actor> {
  const source = (await game.packs.get(`${game.system.id}.${COMBATANTS}`)?.getDocuments())?.find(
    (each) => each.name === name,
  );
  if (!source) throw new Error(`The pack "${COMBATANTS}" has no "${name}".`);
  const user = game.users.find((each) => each.name === player);
  const actor = await Actor.create({
    ...game.actors.fromCompendium(source),
    ownership: {
      default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE,
      ...(user && { [user.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER }),
    },
  });
  if (!(actor instanceof Actor)) throw new Error(`"${name}" could not be imported.`);
  // Both ready scenes are laid out under one ruleset, and each figure is to have only the skills of its own.
  const added = actor.items.filter(({ id }) => !recordsOf(source._source.items).some(({ _id }) => _id === id));
  await actor.deleteEmbeddedDocuments(
    "Item",
    added.map(({ id }) => id ?? ""),
  );
  await actor.update({ prototypeToken: { actorLink: squares.length === 1 } });
  return actor;
}

export async function createScene(name: string): Promise<Scene> {
  const scene = await Scene.create({ name, width: 1000, height: 600 });
  if (!(scene instanceof Scene)) throw new Error(`The scene "${name}" could not be created.`);
  return scene;
}

export async function populate(scene: Scene, { figures }: ReadyScene): Promise<void> {
  for (const figure of figures) {
    const actor = await importFigure(figure);
    for (const [column, row] of figure.squares) {
      const token = await actor.getTokenDocument({
        name: figure.name,
        x: column * scene.grid.size,
        y: row * scene.grid.size,
      });
      await scene.createEmbeddedDocuments("Token", [token.toObject()]);
    }
  }
}

/** Shows a scene to everyone. A ready scene also brings its ruleset, and gives each player their character. */
export async function activate(scene: Scene, ready?: ReadyScene): Promise<void> {
  if (ready && ready.ruleset !== game.settings.get(game.system.id, "ruleset")) {
    await game.settings.set(game.system.id, "ruleset", ready.ruleset);
  }
  for (const { name, player } of ready?.figures ?? []) {
    const character = game.actors.getName(name)?.id;
    if (character) await game.users.find((user) => user.name === player)?.update({ character });
  }
  for (const other of game.scenes.filter(({ active }) => active))
    if (other !== scene) await other.update({ active: false });
  await scene.update({ active: true });
}
