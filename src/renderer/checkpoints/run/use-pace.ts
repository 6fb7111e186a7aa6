import { defineStore } from 'pinia'
import { ref } from 'vue'

/** Holds whether the GM runs travellers one at a time. The choice outlasts a visit to another screen. */
export const usePace = defineStore('pace of a run', () => ({ oneAtATime: ref(false) }))
