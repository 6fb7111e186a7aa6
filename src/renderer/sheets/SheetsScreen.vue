<script setup lang="ts">
import { DEFAULT_SHEETS, PAPERS, SHEET_KINDS, SHEET_NAMES, type Paper, type SheetKind } from '@shared/sheets'
import { computed, ref, shallowRef, watch } from 'vue'
import { isRunning, runAction } from '../actions'
import { call } from '../api'
import { optionsOf } from '../components/options'
import SelectField from '../components/SelectField.vue'
import { useCampaign } from '../stores/campaign'
import { useMenu } from '../stores/menu'
import { saySaved, useNotice } from '../stores/notice'
import { useView } from '../stores/view'
import { sessionName } from '../timeline/chart-words'
import { ignoreChanges, useQuery } from '../use-query'
import { initialChoice, saveHandouts } from './feature'
import PdfPages from './PdfPages.vue'

const VERSIONS = [
  [false, 'The players’'],
  [true, 'The GM’s, with every secret'],
] as const

const campaign = useCampaign()
const view = useView()
const { kind: initialKind, gm: initialGm = false } = initialChoice
Object.assign(initialChoice, { kind: undefined, gm: undefined })
/** The ticks that the GM has set, and for which subject. Until then, the subject's usual sheets are ticked. */
const ticked = shallowRef<{ kinds: SheetKind[]; subjectId?: string }>()
const gm = ref(initialGm)
const session = ref<string>()
const paper = ref<Paper>('A4')

const { data: usualPaper } = useQuery('usualPaper', () => null, ignoreChanges)
const { data: sessionList } = useQuery('sessionList', () => null)
const { data: checkpoints } = useQuery('listCheckpoints', () => null)
const { data: preps } = useQuery('preparedSessions', () => null)

const subjects = computed(() => [
  ...campaign.party,
  ...campaign.vehicles,
  ...campaign.others,
  ...campaign.stashes,
  ...campaign.shops,
  ...(checkpoints.value ?? []),
  ...(preps.value ?? []).map(({ id, number }) => ({ id, name: `Prep for game session ${number}` })),
])
const sessions = computed(() =>
  (sessionList.value ?? [])
    .slice(0, -1)
    .reverse()
    .map((past) => ({ id: past.id, name: `End of ${sessionName(past)}` })),
)
const only = computed({
  get: () => subjects.value.find(({ id }) => id === view.subject)?.id,
  set: (id) => view.go('sheets', id),
})
const isIn = (list: readonly { id: string }[] | undefined, id?: string) => list?.some((one) => one.id === id) ?? false

/** A checkpoint, a prep and a shop each have a sheet of their own. */
function ownSheetOf(id?: string): SheetKind | undefined {
  if (isIn(checkpoints.value, id)) return 'checkpoint'
  if (isIn(preps.value, id)) return 'prep'
  return isIn(campaign.shops, id) ? 'prices' : undefined
}

const firstSubjectId = view.subject

/** The GM's ticks outlast a change of subject. Only a subject's own sheet comes and goes with it. */
const kinds = computed({
  get(): SheetKind[] {
    const own = (view.subject === firstSubjectId ? initialKind : undefined) ?? ownSheetOf(view.subject)
    if (!ticked.value) return own ? [own] : [...DEFAULT_SHEETS]
    if (ticked.value.subjectId === view.subject) return ticked.value.kinds
    const kept = ticked.value.kinds.filter((kind) => kind !== ownSheetOf(ticked.value?.subjectId))
    const all = [...new Set([...kept, ...(own ? [own] : [])])]
    return all.length > 0 ? all : [...DEFAULT_SHEETS]
  },
  set: (chosen) => (ticked.value = { kinds: chosen, subjectId: view.subject }),
})

const request = computed(() => ({
  kinds: kinds.value,
  only: only.value,
  gm: gm.value,
  session: session.value,
  paper: paper.value,
}))
const { data: preview, error } = useQuery('previewPages', () =>
  usualPaper.value && preps.value && checkpoints.value ? request.value : undefined,
)

watch(usualPaper, (usual) => (paper.value = usual ?? 'A4'))
// A new subject brings the players' version, so that no secret is printed unasked. A checkpoint has only the GM's.
watch(
  () => view.subject,
  (id) => (gm.value = isIn(checkpoints.value, id)),
)
watch(checkpoints, (all) => isIn(all, view.subject) && (gm.value = true), { once: true })

const save = () => call('savePacket', request.value).then(saySaved)
const print = async () =>
  (await call('printPacket', request.value)) && useNotice().say('Sent the sheets to the printer.')
const handOut = () => saveHandouts({ session: session.value, paper: paper.value })
const menu = useMenu()
/** The part of a member's chat text that is to be copied next. */
const nextPart = shallowRef<{ id: string; name: string; part: number; parts: number }>()

async function copy({ id, name }: { id: string; name: string }, part = 0) {
  const parts = await call('copyForChat', { only: id, session: session.value, part })
  nextPart.value = part + 1 < parts ? { id, name, part: part + 1, parts } : undefined
  useNotice().say(`Copied the sheet of ${name}${parts > 1 ? `, part ${part + 1} of ${parts}` : ''}.`)
}

function chooseWhoseToCopy(event: Event) {
  const member = campaign.party.find(({ id }) => id === only.value)
  if (member) void runAction(() => copy(member))
  else
    menu.open(
      event,
      campaign.party.map((one) => ({ label: one.name, run: () => copy(one) })),
    )
}

const copyNext = () => nextPart.value && copy(nextPart.value, nextPart.value.part)
watch([only, session], () => (nextPart.value = undefined))
const busy = computed(() => [save, print, handOut].some(isRunning))
</script>

<template>
  <div class="sheets">
    <section class="card stack scroll" aria-label="What to print">
      <fieldset>
        <legend>What to print</legend>
        <label v-for="kind in SHEET_KINDS" :key="kind" class="row kind">
          <input v-model="kinds" type="checkbox" :value="kind" :disabled="kind === 'checkpoint' && !gm" />
          {{ SHEET_NAMES[kind] }}<span v-if="kind === 'checkpoint' && !gm" class="badge">GM’s version</span>
        </label>
      </fieldset>
      <SelectField v-model="gm" label="Version" :options="VERSIONS" />
      <SelectField v-model="only" label="For" :options="optionsOf(subjects, 'The party and its vehicles')" />
      <SelectField v-if="sessions.length > 0" v-model="session" label="When" :options="optionsOf(sessions, 'Now')" />
      <SelectField
        v-model="paper"
        label="Paper"
        :options="(Object.keys(PAPERS) as Paper[]).map((size) => [size, size] as const)"
      />
      <div class="row">
        <button class="button primary" :disabled="!preview?.pdf" :aria-busy="busy" @click="runAction(save)">
          Save as PDF…
        </button>
        <button class="button" data-print :disabled="!preview?.pdf" @click="runAction(print)">Print…</button>
      </div>
      <p class="hint">
        {{
          busy
            ? 'Laying out the pages…'
            : gm
              ? 'Keep these pages to yourself.'
              : 'No GM-only gear or notes. Hidden gear is only on its own bearer’s sheet.'
        }}
      </p>
      <button class="button" :disabled="campaign.party.length === 0" @click="runAction(handOut)">
        Save the players’ handouts…
      </button>
      <p class="hint">For each player: their sheet as a PDF, a page for their phone, and text for a chat.</p>
      <button v-if="nextPart" class="button" @click="runAction(copyNext)">
        Copy part {{ nextPart.part + 1 }} of {{ nextPart.parts }}
      </button>
      <button v-else class="button" :disabled="campaign.party.length === 0" @click="chooseWhoseToCopy">
        Copy for a chat
      </button>
      <div v-if="preview?.warnings.length" class="stack gap-4 well wash-warning breaks small" role="note">
        <strong>Leaving out secrets changes a penalty</strong>
        <p v-for="warning in preview.warnings" :key="warning">{{ warning }}</p>
      </div>
    </section>
    <section class="scroll selectable" tabindex="0" aria-label="Preview">
      <template v-if="preview?.pdf">
        <PdfPages :pdf="preview.pdf" />
        <p v-if="preview.more > 0" class="empty">And {{ preview.more }} more sheets, which will be printed too.</p>
      </template>
      <p v-else-if="preview || error" class="empty">
        {{
          error ??
          (campaign.roster.length > 0
            ? 'Tick something to print.'
            : 'Add a character to the party, and their sheet will be here.')
        }}
      </p>
      <p v-else class="empty">Laying out the pages…</p>
    </section>
  </div>
</template>

<style scoped>
.sheets {
  display: grid;
  grid-template: 100% / 262px minmax(0, 1fr);
  gap: 10px;
  height: 100%;
  padding-bottom: 8px;
}

.kind {
  padding: 2px 0;
}
</style>
