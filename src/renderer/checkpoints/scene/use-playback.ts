import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { computed, shallowRef, watch } from 'vue'

interface Beat {
  key: string
  tone: string
  dice?: object
}

/** A beat in which nothing happens is shown briefly, and one with dice or trouble for longer. */
const BEAT_MS = { quiet: 1000, eventful: 1600 }
/** A great many beats are played faster, so that they take about this long in all. */
const LONGEST_PLAYBACK_MS = 20_000

/** Tells the other window that this one has skipped ahead. Nothing else is sent on it. */
const skips = new BroadcastChannel('skip ahead')

const lengthOf = ({ dice, tone }: Beat) =>
  dice || tone === 'warning' || tone === 'danger' ? BEAT_MS.eventful : BEAT_MS.quiet

/**
 * Plays a run's new beats one at a time. They are already saved, so playing them changes nothing. `sceneKey` changes with
 * the checkpoint, and a scene that `isFresh` is played from its start.
 */
export function usePlayback<One extends Beat>(
  scene: () => { sceneKey: unknown; beats: readonly One[]; isFresh: boolean } | undefined,
) {
  /** The beat on show comes first, and then those that wait. */
  const queue = shallowRef<readonly One[]>([])
  /** This beat was the last to be shown. */
  const latest = shallowRef<One>()
  const length = shallowRef(0)
  let [known, sceneKey, speed]: [Set<string> | undefined, unknown, number] = [undefined, undefined, 1]
  const timer = useTimeoutFn(() => play(queue.value.slice(1)), length, { immediate: false })

  function play(beats: readonly One[]) {
    const [beat] = (queue.value = beats)
    if (!beat) return timer.stop()
    latest.value = beat
    length.value = lengthOf(beat) / speed
    timer.start()
  }

  watch(
    scene,
    (now) => {
      if (!now) return
      const keys = new Set(now.beats.map(({ key }) => key))
      if (!known || now.sceneKey !== sceneKey) [known, latest.value] = [now.isFresh ? new Set() : keys, undefined]
      const added = now.beats.filter(({ key }) => !known?.has(key))
      ;[known, sceneKey] = [keys, now.sceneKey]
      if (!keys.has(latest.value?.key ?? '')) latest.value = undefined
      if (added.length > 0) {
        speed = Math.max(1, added.reduce((sum, beat) => sum + lengthOf(beat), 0) / LONGEST_PLAYBACK_MS)
        play(added)
      } else if (queue.value.some(({ key }) => !keys.has(key))) play([])
    },
    { immediate: true, flush: 'sync' },
  )

  function skip() {
    latest.value = queue.value.at(-1) ?? latest.value
    play([])
  }

  useEventListener(skips, 'message', skip)

  return {
    playing: computed(() => queue.value[0]),
    waiting: computed(() => queue.value.slice(1)),
    latest,
    skip: () => (skip(), skips.postMessage(null)),
  }
}
