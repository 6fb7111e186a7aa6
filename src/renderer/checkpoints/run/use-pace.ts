import { defineStore } from 'pinia'
import { ref } from 'vue'

/** How the GM likes to run checkpoints. It outlasts a visit to another screen. */
export const usePace = defineStore('pace of a run', () => ({ oneAtATime: ref(false) }))
