<script setup lang="ts">
// The one screen for all that comes from outside: players' sheets, their messages, and catalogues.
import type { ImportRequest } from '@main/contract'
import type { Progress } from '@shared/bridge'
import { messageCardId, type CatchUpRow, type Message } from '@shared/catch-up'
import { counted, formatNumber } from '@shared/words'
import { useEventListener } from '@vueuse/core'
import { computed, onUnmounted, reactive, shallowRef, useTemplateRef } from 'vue'
import { act } from '../actions'
import { call, type Input } from '../api'
import { useCopiesOffer } from '../catalogue/copies-offer'
import AppDialog from '../components/AppDialog.vue'
import CheckField from '../components/CheckField.vue'
import { useView } from '../stores/view'
import { ignoreChanges, useQuery, useTask } from '../use-query'
import CatchUpCard from './CatchUpCard.vue'
import ImportSummary from './ImportSummary.vue'
import MemberCard from './MemberCard.vue'
import { isRows, pastedText } from './pasting'
import PreviewRows from './PreviewRows.vue'
import SourceChooser from './SourceChooser.vue'
import TableMapping from './TableMapping.vue'
import { useFileDrop } from './use-file-drop'
import { cardWords } from './words'

const props = defineProps<{
  start: Partial<ImportRequest['sources']>
  message?: Message
  /** Members who have no sheet or message here are shown too, with what they have yet to write down. */
  showsParty?: boolean
}>()

const sources = reactive<ImportRequest['sources']>({ paths: [], reread: [], tables: {}, ...props.start })
const choices = reactive<ImportRequest['choices']>({
  restore: false,
  messages: props.message ? [props.message] : [],
  answers: {},
})
const dialog = useTemplateRef('dialog')
const applyProgress = shallowRef<Progress>()
const applying = computed((): boolean => dialog.value?.busy ?? false)

const fileCount = computed(() => sources.paths.length + sources.reread.length + Number(sources.pasted !== undefined))
const hasSources = computed(() => fileCount.value + choices.messages.length > 0)
const {
  data: preview,
  error: refusal,
  progress: readProgress,
} = useTask('previewImport', () => (hasSources.value ? { sources, choices } : undefined), ignoreChanges)
const { data: standings } = useQuery('memberStandings', () => (props.showsParty ? null : undefined), ignoreChanges)
const progress = computed(() => (applying.value ? applyProgress.value : readProgress.value))

const cards = computed(() => preview.value?.cards ?? [])
const rows = computed(() => cards.value.flatMap((card) => card.rows))
const toDecide = computed(() => rows.value.filter(({ standing }) => standing === 'decide').length)
const otherRows = computed(() => {
  const { add = 0, update = 0, unchanged = 0, skip = 0 } = preview.value?.counts ?? {}
  return { changed: add + update, all: add + update + unchanged + skip }
})
const changes = computed(() => otherRows.value.changed + rows.value.filter(({ isChange }) => isChange).length)
const isNoted = ({ options, standing }: CatchUpRow) => options.length > 0 || standing === 'agreed'
/** A sheet or message that changes nothing is still noted, as the next is compared with it. */
const canApply = computed(
  () =>
    changes.value > 0 ||
    (preview.value &&
      (sources.reread.length > 0 || cards.value.some(({ text, rows }) => text === undefined || rows.some(isNoted)))),
)
const isCatchUp = computed(
  () => props.showsParty || choices.messages.length > 0 || cards.value.some(({ isNew }) => !isNew),
)
const isChoosing = computed(() => !hasSources.value && !props.showsParty)
const submitLabel = computed(() => {
  if (!isCatchUp.value) return applying.value ? 'Importing…' : 'Import'
  return changes.value > 0 ? `Apply ${counted(changes.value, 'change')}` : canApply.value ? 'Mark as read' : 'Apply'
})
const idleMembers = computed(() =>
  (standings.value ?? []).filter(
    ({ id }) => !cards.value.some(({ holderIds, speakerIds = holderIds }) => speakerIds.includes(id)),
  ),
)
const messageAt = (cardId: string) => choices.messages.findIndex((_, at) => messageCardId(at) === cardId)

const add = (paths: string[]) => (sources.paths = [...new Set([...sources.paths, ...paths])])
const choose = (what: Input<'chooseImportSources'>) => act('chooseImportSources', what, add)
const hovering = useFileDrop(add, () => !applying.value)
const pasteMessage = (holder?: string) => act('clipboardText', null, (text) => choices.messages.push({ holder, text }))

/** Answers go by a message's place, so those to the later messages would be taken for the wrong ones. */
function removeMessage(at: number) {
  const stale = choices.messages.map((_, index) => `${messageCardId(index)} `).slice(at)
  const kept = Object.entries(choices.answers).filter(([id]) => !stale.some((start) => id.startsWith(start)))
  Object.assign(choices, { messages: choices.messages.toSpliced(at, 1), answers: Object.fromEntries(kept) })
}

function startOver() {
  Object.assign(sources, { paths: [], reread: [], pasted: undefined, tables: {} })
  Object.assign(choices, { messages: [], answers: {} })
}

useEventListener('paste', (event: ClipboardEvent) => {
  const text = applying.value ? undefined : pastedText(event)
  if (text !== undefined && isRows(text)) sources.pasted = text
  else if (text !== undefined) choices.messages.push({ text })
})
onUnmounted(() => call('discardImport', null))

async function apply() {
  const onProgress = (now: Progress) => (applyProgress.value = now)
  const { offer, hasHolders } = await call('applyImport', choices, { onProgress })
  useCopiesOffer().make(offer)
  useView().go(isCatchUp.value || (hasHolders && !offer) ? 'party' : 'catalogue')
}
</script>

<template>
  <AppDialog
    ref="dialog"
    :title="isCatchUp ? 'Catch up' : 'Import'"
    :width="isChoosing ? 720 : 1200"
    :submit="isChoosing ? undefined : apply"
    :is-pending="hasSources && !preview && !refusal"
    :submit-label
    :cancel-label="hasSources ? 'Cancel' : 'Close'"
    :submit-disabled="!canApply || progress !== undefined || applying"
  >
    <SourceChooser v-if="isChoosing" :hovering @choose="choose" @paste="sources.pasted = $event" />
    <p v-else-if="!hasSources" class="quiet" role="status">
      No sheet has changed. Drop a player’s file here, or paste what they sent.
    </p>
    <p v-else-if="refusal && !progress" class="danger" role="alert">{{ refusal }}</p>
    <div v-else-if="!preview" class="empty">
      <progress :value="progress?.done || undefined" aria-label="Reading" />
      <p class="clip reading">{{ progress?.doing ?? 'Reading' }}…</p>
    </div>
    <div v-else role="status" class="breaks">
      <p v-if="isCatchUp && cards.length > 0" class="quiet">
        {{ cardWords(cards) }}.
        <template v-if="toDecide > 0">
          <strong class="warning">{{ formatNumber(toDecide) }} to decide</strong>; the rest is ticked.
        </template>
        <template v-else>There is nothing to decide.</template>
        It is all one step to undo.
      </p>
      <ImportSummary :preview />
    </div>
    <div v-if="cards.length + idleMembers.length > 0" class="stack gap-6" :inert="applying">
      <CatchUpCard
        v-for="card in cards"
        :key="card.id"
        v-model:message="choices.messages[messageAt(card.id)]"
        :card
        :answers="choices.answers"
        @answer="(question, choice) => (choices.answers[question] = choice)"
        @remove="removeMessage(messageAt(card.id))"
      />
      <template v-if="preview || !hasSources">
        <MemberCard v-for="member in idleMembers" :key="member.id" :member @paste="pasteMessage(member.id)" />
      </template>
    </div>
    <template v-if="preview">
      <TableMapping
        v-for="table in preview.tables"
        :key="table.place"
        v-model="sources.tables[table.place]"
        :inert="applying"
        :table
        :fields="preview.fields"
        :unfolded="preview.tables.length === 1 && !isCatchUp"
      />
      <PreviewRows v-if="otherRows.all > 0" :counts="preview.counts" :is-one-source="fileCount === 1" />
    </template>
    <template v-if="!isChoosing" #footer>
      <button v-if="isCatchUp" type="button" class="button" :disabled="applying" @click="pasteMessage()">
        Paste a message
      </button>
      <button type="button" class="button" :disabled="applying" @click="choose('files')">Add files…</button>
      <button type="button" class="button" :disabled="applying" @click="choose('folder')">Add a folder…</button>
      <button v-if="hasSources" type="button" class="button" :disabled="applying" @click="startOver">Start over</button>
      <CheckField
        v-if="choices.restore || preview?.counts.gone"
        v-model="choices.restore"
        label="Bring back what was deleted"
      />
      <progress
        v-if="preview && (progress?.done || applying)"
        :value="progress?.done || undefined"
        aria-label="Working"
      />
    </template>
  </AppDialog>
</template>

<style scoped>
.empty progress {
  width: 360px;
}

.reading {
  width: 600px;
}

.stack {
  flex: none;
}
</style>
