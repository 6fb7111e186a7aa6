import type { Lane, RunView } from '@main/contract'
import { computed, onScopeDispose, shallowRef, watch, type Ref } from 'vue'
import { usePlayback } from '../scene/use-playback'

const UNPLAYED: Lane['marks'][number] = { kind: 'spared', text: 'Not yet', tone: 'quiet' }

/** A run that needed no roll would otherwise be played again whenever the GM came back to it. */
const seen = new Set<string>()

/** Plays a run's new beats. Until a traveller's have been shown, their lane looks as it did before. */
export function useRunScene(run: Readonly<Ref<RunView | undefined>>) {
  const before = shallowRef<RunView['opening'] | RunView>()
  watch(run, (now, was) => !playback.playing.value && (before.value = was?.id === now?.id ? was : now?.opening), {
    flush: 'sync',
  })
  const playback = usePlayback(
    () =>
      run.value && {
        beats: run.value.beats,
        sceneKey: run.value.id,
        isFresh: !!run.value.opening && !seen.has(run.value.id),
      },
  )

  onScopeDispose(() => run.value && seen.add(run.value.id))

  const lanes = computed(() => {
    const { playing, waiting } = playback
    if (!run.value || !playing.value) return run.value?.lanes ?? []
    const unplayed = Map.groupBy(waiting.value, ({ travellerId }) => travellerId)
    const earlier = new Map(before.value?.lanes.map((lane): [string, Lane] => [lane.id, lane]))
    return run.value.lanes.map((lane): Lane => {
      const old = earlier.get(lane.id)
      const from = unplayed.get(lane.id)?.[0]?.index ?? Infinity
      const marks = lane.marks.map((mark, index) => {
        const shown = index < from && mark.kind !== 'now' ? mark : old?.marks[index]
        return shown && shown.kind !== 'now' ? shown : UNPLAYED
      })
      return from === Infinity
        ? { ...lane, marks }
        : { ...lane, marks, outcome: old?.outcome, outcomeWords: old?.outcomeWords ?? '' }
    })
  })

  /** The party's odds would give away how the beats that are still to come end. */
  const odds = computed(() => (playback.waiting.value.length > 0 ? before.value : run.value))

  return { ...playback, lanes, odds }
}
