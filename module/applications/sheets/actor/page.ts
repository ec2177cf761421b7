export { clickOnActor, dropOnActor, saveControl } from "./actions";
export { actorView } from "./view";
