<script setup lang="ts">
import { TIE } from '@shared/chance'
import { canBeLeft, stackNames, vetoOf, type Move, type Obstacle } from '@shared/plans'
import { listed, percent, stackName } from '@shared/words'
import { computed, ref, shallowRef } from 'vue'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import CheckField from '../components/CheckField.vue'
import { useCampaign } from '../stores/campaign'
import { useTask } from '../use-query'
import ChanceChange from './ChanceChange.vue'
import MoveList from './MoveList.vue'
import ObstacleList from './ObstacleList.vue'
import SearchProgress from './SearchProgress.vue'
import VetoList from './VetoList.vue'

/** `subjectId` is a checkpoint's or a route's. */
const { subjectId } = defineProps<{ subjectId: string }>()

const campaign = useCampaign()
const mayTrade = ref(true)
const vetoed = shallowRef<Move[]>([])
const mayLeave = shallowRef<string[]>([])

const search = useTask('planCheckpoint', () => ({
  subjectId,
  ownGear: !mayTrade.value,
  mayLeave: mayLeave.value,
  vetoes: vetoed.value.map(vetoOf),
}))
const plan = search.data
const isStale = computed(() => search.progress.value !== undefined)
const stillInTheWay = computed(
  () => plan.value?.obstacles.filter(({ itemId }) => !mayLeave.value.includes(itemId)) ?? [],
)
const changeOf = (holderId: string) => plan.value?.travellers.filter(({ id }) => id === holderId) ?? []
/** The moves are listed by giver, which would leave out someone who is only handed things. */
const takersAtRisk = computed(() => {
  const { travellers = [], moves = [] } = plan.value ?? {}
  return travellers.filter(
    ({ id, before, after }) => after > before + TIE && !moves.some(({ from }) => from.holderId === id),
  )
})

function leave(obstacles: readonly Obstacle[]) {
  const ids = obstacles.map(({ itemId }) => itemId)
  vetoed.value = vetoed.value.filter(({ itemId, reason }) => reason?.kind !== 'left' || !ids.includes(itemId))
  mayLeave.value = [...new Set([...mayLeave.value, ...ids])]
}

const apply = () =>
  plan.value &&
  call('applyPlan', { revision: plan.value.revision, purpose: 'smuggle', subjectId, moves: plan.value.moves })
</script>

<template>
  <AppDialog
    title="Pack for me"
    submit-label="Apply the plan"
    :submit="apply"
    :submit-disabled="isStale || !plan?.moves.length"
    :width="720"
  >
    <CheckField v-model="mayTrade" label="They may carry each other’s things" />
    <SearchProgress :search doing="Searching" />
    <div v-if="plan" class="stack plan" :class="{ stale: isStale }" :inert="isStale">
      <div v-if="plan.hopeless.length > 0" class="stack gap-4 well wash-danger" role="group" aria-label="Obstacles">
        <strong class="breaks">{{ listed(plan.hopeless) }} will still be caught</strong>
        <ObstacleList v-slot="{ obstacles }" :obstacles="stillInTheWay" :subject-id>
          <button
            v-if="obstacles.every(canBeLeft)"
            type="button"
            class="link"
            :aria-label="`Leave behind: ${listed(obstacles.map(({ name }) => name))}`"
            @click="leave(obstacles)"
          >
            Leave behind
          </button>
        </ObstacleList>
      </div>
      <p class="headline" role="status">
        <template v-if="plan.gain">
          {{ plan.hopeless.length > 0 ? 'Anyone else' : 'Anyone' }} {{ plan.gain.of }}
          <ChanceChange :before="plan.gain.before" :after="plan.gain.after" />
        </template>
        <template v-else>No repacking gains enough to be worth the moves.</template>
      </p>
      <p v-if="plan.risks" class="row well" role="group" aria-label="What would do better">
        <span
          class="grow breaks"
          :title="listed(plan.risks.things.map(({ name, quantity }) => stackName(name, quantity)))"
        >
          If {{ stackNames(plan.risks.things) }} may stay behind too, the chance that anyone{{
            plan.risks.hopeless > 0 ? ' else' : ''
          }}
          is caught falls to <strong>{{ percent(plan.risks.anyCaught) }}</strong>.
        </span>
        <button type="button" class="button" @click="leave(plan.risks.things)">Allow that</button>
      </p>
      <p v-for="{ id, before, after } in takersAtRisk" :key="id" class="row baseline">
        <strong>{{ campaign.entry(id)?.name }}</strong>
        <span class="small"><span class="quiet">caught</span> <ChanceChange :before :after /></span>
      </p>
      <MoveList
        v-if="plan.moves.length > 0"
        v-slot="{ holderId }"
        :moves="plan.moves"
        :proof="plan.proof"
        @veto="vetoed = [...vetoed, $event]"
      >
        <span v-for="{ id, before, after } in changeOf(holderId)" :key="id" class="small">
          <span class="quiet">caught</span> <ChanceChange :before :after />
        </span>
      </MoveList>
    </div>
    <VetoList v-model="vetoed" />
  </AppDialog>
</template>

<style scoped>
.plan {
  flex: none;
}

.stale {
  opacity: 0.4;
}

.headline {
  font-size: 16px;
}
</style>
