<script setup lang="ts">
import { vetoOf, type Move } from '@shared/plans'
import { formatMoney, listed, stackName } from '@shared/words'
import { computed, ref, shallowRef } from 'vue'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import CheckField from '../components/CheckField.vue'
import TickList from '../components/TickList.vue'
import { useCampaign } from '../stores/campaign'
import { useQuery, useTask } from '../use-query'
import MoveList from './MoveList.vue'
import SearchProgress from './SearchProgress.vue'
import VetoList from './VetoList.vue'

/** Shares out a stash or, without one, balances the party's own load. */
const { pileId } = defineProps<{ pileId?: string }>()

const campaign = useCampaign()
const among = ref(campaign.present.map(({ id }) => id))
const ourVehicles = campaign.vehicles.filter(({ ours }) => ours)
const takers = [...campaign.present, ...ourVehicles.map(({ id, name }) => ({ id, name: `The hold of ${name}` }))]
const containersMove = ref(false)
const vetoed = shallowRef<Move[]>([])
const search = useTask('planSharing', () =>
  among.value.length > 0
    ? { among: among.value, containersMove: containersMove.value, pileId, vetoes: vetoed.value.map(vetoOf) }
    : undefined,
)
const plan = computed(() => (search.progress.value ? undefined : search.data.value))

const title = computed(() => (pileId ? `Share out ${campaign.entry(pileId)?.name}` : 'Balance the load'))
const whyNoMoves = computed(() => {
  if (pileId) return plan.value?.leftOver.length ? 'Nobody has room for any of it.' : 'There is nothing to share.'
  return plan.value?.loads.some(({ after }) => after.setback > 0)
    ? 'No move helps, short of disarming someone. Try with a hold, or let containers move.'
    : 'Nobody is encumbered.'
})

const pile = useQuery('holders', () => (pileId ? { ids: [pileId] } : undefined))
const money = computed(() => pile.data.value?.[0]?.purse ?? 0)
const members = computed(() => campaign.present.filter(({ id }) => among.value.includes(id)))

const apply = () =>
  plan.value &&
  call('applyPlan', {
    revision: plan.value.revision,
    purpose: pileId ? 'loot' : 'balance',
    subjectId: pileId,
    moves: plan.value.moves,
    among: members.value.map(({ id }) => id),
  })
</script>

<template>
  <AppDialog
    :title
    submit-label="Apply the plan"
    :submit="apply"
    :submit-disabled="!plan || plan.moves.length + money === 0"
    :width="680"
  >
    <fieldset>
      <legend>Among</legend>
      <TickList v-model="among" :things="takers" />
    </fieldset>
    <CheckField v-if="!pileId" v-model="containersMove" label="Containers may move" />
    <p v-if="among.length === 0" class="quiet">Choose who takes part.</p>
    <VetoList v-model="vetoed" />
    <SearchProgress :search doing="Searching" />
    <template v-if="plan">
      <MoveList
        v-if="plan.moves.length > 0"
        :moves="plan.moves"
        :proof="plan.proof"
        @veto="vetoed = [...vetoed, $event]"
      />
      <p v-else-if="money === 0 || plan.leftOver.length > 0">{{ whyNoMoves }}</p>
      <p v-if="money > 0">
        Its {{ formatMoney(money) }} {{ campaign.coin }}
        {{
          members.length > 0
            ? `will be split among ${listed(members.map(({ name }) => name))}`
            : 'will go to the party’s purse'
        }}.
      </p>
      <p v-if="plan.leftOver.length > 0" class="warning">
        Does not fit without encumbering someone:
        {{ listed(plan.leftOver.map(({ name, quantity }) => stackName(name, quantity))) }}.
      </p>
      <table class="fixed">
        <thead>
          <tr>
            <th scope="col">Character</th>
            <th scope="col">Now</th>
            <th scope="col">After</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ id, name, words } in plan.loads" :key="id">
            <th scope="row">{{ name }}</th>
            <td v-for="({ fill, verdict }, index) in words" :key="index" :class="verdict?.tone">
              {{ fill }} <span v-if="verdict?.brief" class="small">({{ verdict.brief }})</span>
            </td>
          </tr>
        </tbody>
      </table>
    </template>
  </AppDialog>
</template>
