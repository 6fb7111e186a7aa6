<script setup lang="ts">
import { vetoOf, type Move, type Obstacle, type Step } from '@shared/plans'
import { computed, reactive, ref, shallowRef, watch } from 'vue'
import { runAction } from '../actions'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import CheckField from '../components/CheckField.vue'
import { optionsOf } from '../components/options'
import SelectField from '../components/SelectField.vue'
import { useQuery, useTask } from '../use-query'
import ChanceChange from './ChanceChange.vue'
import GearTerms, { type Term } from './GearTerms.vue'
import HitsAdvice from './HitsAdvice.vue'
import PlanCard from './PlanCard.vue'
import SearchProgress from './SearchProgress.vue'
import TradeOffs from './TradeOffs.vue'
import VetoList from './VetoList.vue'

/** `subjectId` is the id of a checkpoint or a route. */
const { subjectId } = defineProps<{ subjectId: string }>()

const WAYS = { own: 'Everyone keeps their own gear', trading: 'With trading' }

const containersMove = ref(false)
const weighLeaving = ref(false)
const protect = ref<string>()
const leaveIn = ref<string>()
const vetoed = shallowRef<Move[]>([])
const terms = reactive(new Map<string, Term>())
/** The plan behind a trade-off that the GM took up, so that the fuller search can only better it. */
const from = shallowRef<Step[]>()

const { data: plannable } = useQuery('plannableGear', () => ({ subjectId }))
const contraband = computed(() => plannable.value?.gear.filter((item) => item.contraband) ?? [])
const termed = (wanted: Term) => [...terms].flatMap(([id, term]) => (term === wanted ? id : []))
const options = computed(() => ({
  subjectId,
  containersMove: containersMove.value,
  keepOnOwner: termed('keep'),
  release: termed('release'),
  mayLeave: termed('leave'),
  leaveIn: leaveIn.value,
  protect: protect.value,
  vetoes: vetoed.value.map(vetoOf),
}))

const search = useTask('planCheckpoint', () => ({ ...options.value, from: from.value }))
const { data: plans, progress } = search
const way = ref<keyof typeof WAYS>('trading')
const plan = computed(() => plans.value?.[way.value])
const changed = computed(
  () => plan.value?.travellers.filter(({ before, after }) => before.clean < 1 || after.clean < 1) ?? [],
)

function leave(itemId: string, moves?: Step[]) {
  terms.set(itemId, 'leave')
  from.value = moves
}

function leaveAny() {
  for (const { id, pinned, worn } of contraband.value)
    if (!pinned && !worn && terms.get(id) !== 'keep') terms.set(id, 'leave')
}

function remedy({ remedy, itemId, travellerId }: Obstacle) {
  if (remedy?.kind === 'permit') return call('grantPermit', { subjectId, travellerId, tags: remedy.tags })
  if (remedy?.kind === 'trade') return (way.value = 'trading')
  vetoed.value = vetoed.value.filter((move) => move.itemId !== itemId)
  return terms.set(itemId, remedy?.kind ?? 'free')
}

watch(weighLeaving, (allowed) => {
  for (const id of allowed ? [] : termed('leave')) terms.delete(id)
})

const apply = () =>
  plans.value &&
  call('applyPlan', {
    revision: plans.value.revision,
    purpose: 'smuggle',
    subjectId,
    moves: plans.value[way.value].moves,
  })
</script>

<template>
  <AppDialog
    title="Pack for me"
    submit-label="Apply the plan"
    :submit="apply"
    :submit-disabled="!!progress || !plan?.moves.length"
    :width="1200"
  >
    <div class="columns">
      <div class="stack scroll plans" tabindex="0" role="group" aria-label="The plans">
        <SearchProgress :search doing="Searching" />
        <div v-if="plans && plan" class="stack found" :class="{ old: !!progress }" :inert="!!progress">
          <div class="fields two stretch">
            <PlanCard
              v-for="(title, which) in WAYS"
              :key="which"
              :title
              :plan="plans[which]"
              :chosen="way === which"
              @choose="way = which"
              @veto="vetoed = [...vetoed, $event]"
              @remedy="runAction(() => remedy($event))"
            />
          </div>
          <TradeOffs
            v-if="weighLeaving"
            :options="{ ...options, ownGear: way === 'own' }"
            :plan="progress ? undefined : plan"
            @leave="leave"
            @leave-any="leaveAny"
          />
          <table v-if="changed.length > 0">
            <thead>
              <tr>
                <th scope="col">{{ WAYS[way] }}</th>
                <th scope="col" class="number">Caught</th>
                <th scope="col" class="number">Clean</th>
              </tr>
            </thead>
            <tbody>
              <tr v-for="{ id, name, before, after } in changed" :key="id">
                <th scope="row">{{ name }}</th>
                <td class="number"><ChanceChange :before="before.caught" :after="after.caught" /></td>
                <td class="number"><ChanceChange :before="before.clean" :after="after.clean" higher-is-better /></td>
              </tr>
            </tbody>
          </table>
          <HitsAdvice :advice="plan.hits" />
        </div>
      </div>
      <div class="stack gap-6 terms">
        <SelectField
          v-model="protect"
          label="Protect above all"
          :options="
            optionsOf(
              contraband.map(({ id, name, holder }) => ({ id, name: `${name} (${holder})` })),
              'Nothing in particular',
            )
          "
        />
        <div>
          <CheckField v-model="containersMove" label="Containers may move" />
          <CheckField
            v-model="weighLeaving"
            label="Things may be left behind"
            hint="Shows what leaving each would gain; you choose"
          />
        </div>
        <SelectField
          v-if="(weighLeaving || options.mayLeave.length > 0) && plannable?.lockers.length"
          v-model="leaveIn"
          label="Leave things in"
          :options="optionsOf(plannable.lockers, 'A pile of their own')"
        />
        <VetoList v-model="vetoed" />
        <GearTerms
          v-if="plannable"
          :gear="
            plannable.gear.filter(
              ({ id, container, worn }) => terms.has(id) || (!worn && (containersMove || !container)),
            )
          "
          :terms
          @set="(id, term) => terms.set(id, term)"
        />
      </div>
    </div>
  </AppDialog>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 310px;
  grid-template-rows: min(640px, 100vh - 180px);
  gap: 8px;
}

.plans {
  padding-right: 8px;
}

.found {
  gap: 14px;
}

.old {
  opacity: 0.4;
}

.terms {
  padding-left: 12px;
  border-left: 1px solid var(--line);
}
</style>
