import type { Character, Holder, Item, Scene } from '@shared/model'
import type { Audience } from '@shared/viewpoint'
import { holdersOf, isHidingPlace } from './tree'

function visibleItems(items: readonly Item[], showHidden: boolean): Item[] {
  const isSecret = (item: Item) => item.state === 'implanted' || item.container?.difficulty !== undefined
  return items
    .filter((item) => !item.gmOnly && (showHidden || !isSecret(item)))
    .map((item) => ({
      ...item,
      notes: undefined,
      container:
        item.container && (showHidden ? item.container : { ...item.container, improvised: 0, lapsed: undefined }),
      contents: !showHidden && isHidingPlace(item) ? [] : visibleItems(item.contents, showHidden),
    }))
}

const known = <Kind extends Holder>(holders: readonly Kind[]): Kind[] =>
  holders.filter((holder) => !holder.gmOnly).map((holder) => ({ ...holder, notes: undefined }))

/**
 * The scene as players may know it. Sheets and the player view are computed from this copy,
 * so no total can give away what was taken out.
 */
export function sceneFor(audience: Audience, scene: Scene): Scene {
  const vehicles = known(scene.vehicles).map((vehicle) => ({
    ...vehicle,
    items: visibleItems(vehicle.items, true),
    panels: known(vehicle.panels).map((panel) => ({ ...panel, contents: visibleItems(panel.contents, true) })),
  }))
  const stashes = known(scene.stashes).map((stash) => ({ ...stash, items: visibleItems(stash.items, true) }))
  const visible = { rules: scene.rules, characters: known(scene.characters), vehicles, stashes }
  const visibleIds = new Set(holdersOf(visible).map((holder) => holder.id))
  const redact = (character: Character): Character => ({
    ...character,
    loadNote: undefined,
    thresholdNote: undefined,
    carriedBy: character.carriedBy && visibleIds.has(character.carriedBy) ? character.carriedBy : undefined,
    items: visibleItems(character.items, character.id === audience.character),
  })
  return { ...visible, characters: visible.characters.map(redact) }
}
