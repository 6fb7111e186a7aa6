import type { CopiesOffer } from '@main/contract'
import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { act } from '../actions'
import { useCampaign } from '../stores/campaign'

/** Holds the offer to update owned copies. Each edit of an entry adds to the offer, until it is taken or turned down. */
export const useCopiesOffer = defineStore('copies offer', () => {
  const campaign = useCampaign()
  const offer = shallowRef<CopiesOffer>()
  const dismiss = () => (offer.value = undefined)
  watch(() => campaign.identity, dismiss)

  function make(fresh: CopiesOffer | undefined) {
    if (fresh)
      offer.value = {
        changes: [...(offer.value?.changes ?? []), ...fresh.changes],
        copies: [...new Set([...(offer.value?.copies ?? []), ...fresh.copies])],
      }
  }

  const accept = () => offer.value && act('updateOwnedCopies', { changes: offer.value.changes }, dismiss)

  return { offer, make, accept, dismiss }
})
