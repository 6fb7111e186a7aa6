import type { Looks, Verdict } from '@shared/board'
import type { Holder, HolderKind, Scene } from '@shared/model'
import { stackName } from '@shared/words'
import { isCharacter, walkPresent, withPanels } from '../rules/tree'
import { partyView } from '../views/party'
import { HolderGauges } from '../views/gauges'
import { holderIcon } from '../icons/choose'
import { encumbranceEach } from '../rules/effects'

/** The rows share this much of one page, and each names its largest things first. */
const MILLIMETRES = { page: 205, row: 11.5, furtherLine: 4 }
const LETTERS_ON_A_LINE = 18
const LETTERS_ON_THE_PAGE = 2200

export interface OverviewRow extends Looks {
  id: string
  name: string
  kind: HolderKind
  fill: string
  used: number
  limit?: number
  verdict?: Verdict
  inSightOnly?: true
  purse?: number
  gear: string[]
  /** Stacks that there was no room to name. */
  more: number
}

export interface OverviewSheet {
  kind: 'overview'
  rows: OverviewRow[]
  /** Holders that there was no room for. */
  more: number
  total: string
  purse: number
}

function rowOf(scene: Scene, holder: Holder, letters: number): OverviewRow {
  const { showing, fill, used, limit, verdict, inSightOnly } = new HolderGauges(scene.game, holder).own.gauge
  const stacks: { name: string; size: number }[] = []
  walkPresent(holder.items, (item) => {
    const each = (scene.game.measure === 'encumbrance' ? encumbranceEach(item) : item.weight) ?? 0
    if (!item.container?.fixed) stacks.push({ name: stackName(item.name, item.quantity), size: each * item.quantity })
  })
  const gear = stacks
    .sort((one, other) => other.size - one.size)
    .map(({ name }) => name)
    .filter((name) => (letters -= name.length + 2) >= 0)
  const purse = isCharacter(holder) ? holder.purse : undefined
  return {
    id: holder.id,
    name: holder.name,
    kind: holder.kind,
    icon: holderIcon(holder),
    picture: holder.picture,
    fill: showing ?? fill,
    used,
    limit,
    verdict,
    inSightOnly,
    purse,
    gear,
    more: stacks.length - gear.length,
  }
}

const heightOf = ({ name }: Holder): number =>
  MILLIMETRES.row + MILLIMETRES.furtherLine * Math.floor(name.length / LETTERS_ON_A_LINE)

export function overviewSheet(scene: Scene, holders: readonly Holder[], purse: number): OverviewSheet {
  const all = holders.flatMap(withPanels)
  let room = MILLIMETRES.page
  const shown = all.filter((holder) => (room -= heightOf(holder)) >= 0)
  const rows = shown.map((holder) => rowOf(scene, holder, LETTERS_ON_THE_PAGE / shown.length))
  const { total } = partyView(scene)
  return { kind: 'overview', rows, more: all.length - shown.length, total, purse }
}
