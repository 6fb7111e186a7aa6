import { formatMoney, signed, stackName } from '@shared/words'
import { call, type Output } from '../api'
import { named } from '../components/options'
import { openPicker } from '../components/shared-dialogs'
import { useCampaign } from '../stores/campaign'
import { useSelection } from '../stores/selection'

const MOST_STACKS = 50

function availabilityWords({ check, isAssumed, finding, price }: Output<'availability'>[number]): string {
  const rarity = finding.rarity.lines.map(({ value }, at) => (at ? `${signed(value)} here` : value)).join(' ')
  const cost = price === undefined ? 'no price' : `${formatMoney(price)} ${useCampaign().coin}`
  return `${check} · ${cost}\n${isAssumed ? 'Assumed rarity' : 'Rarity'} ${rarity}${useCampaign().game?.search === 'narrative' ? ', halved' : ''}`
}

/** Says how hard anything in the catalogue is to find at a shop, and puts what is picked on its shelf. */
export const pickGoodsToFind = (shopId: string): Promise<void> =>
  openPicker({
    title: `Can I find one at ${useCampaign().entry(shopId)?.name}?`,
    label: 'What they are after',
    placeholder: 'Anything in the catalogue',
    hint: 'If they find it, Enter puts one on the shelf.',
    width: 760,
    async search(text) {
      const { entries } = await call('findGear', { text })
      const answers = await call('availability', { shopId, entryIds: entries.map(({ id }) => id) })
      return entries.map(({ id, name, icon }) => {
        const here = answers.find((answer) => answer.id === id)
        return {
          key: id,
          name,
          icon,
          badge: here?.inStock ? `${here.inStock} in stock` : undefined,
          detail: here && availabilityWords(here),
          run: () => call('addFromCatalogue', { entryId: id, to: shopId }),
        }
      })
    },
  })

/** `most` is the size of the stack to hide, where there is only one. */
export async function pickStackToHideIn(ids: string[], most = 1): Promise<void> {
  const isPrepared = !!useCampaign().entry(useSelection().holderId ?? '')?.prep
  const stacks = (await call('crateStacks', null)).filter(({ id, prep }) => !ids.includes(id) && !!prep === isPrepared)
  return openPicker({
    title: 'Hide it among cargo',
    label: 'Among which stack',
    hint:
      stacks.length === 0
        ? 'No hold or job has a stack of two or more to hide it in.'
        : 'It goes inside one of the stack. The more there are, the harder it is to find.',
    quantity: most > 1 ? { initial: most, most } : undefined,
    search: (text, quantity) =>
      named(stacks, text)
        .slice(0, MOST_STACKS)
        .map((stack) => ({
          key: stack.id,
          name: stackName(stack.name, stack.quantity),
          note: stack.where,
          detail: `${stack.finding} · holds ${stack.room}`,
          run: () => call('hideAmong', { ids, stackId: stack.id, quantity }),
        })),
  })
}

export async function pickJob(ids: string[]): Promise<void> {
  const jobs = [...(await call('openJobs', null)), { id: undefined, name: 'No job' }]
  return openPicker({
    title: 'They are the goods of…',
    label: 'Which job',
    width: 420,
    search: (text) =>
      named(jobs, text).map(({ id, name }) => ({
        key: id ?? 'none',
        name,
        run: () => call('assignToJob', { ids, jobId: id }),
      })),
  })
}
