<script setup lang="ts">
import type { Packet } from '@main/contract'
import type { Looks } from '@shared/board'

defineProps<{ of: Looks; packet: Packet }>()
</script>

<template>
  <img v-if="of.picture && packet.pictures[of.picture]" class="icon" :src="packet.pictures[of.picture]" alt="" />
  <svg v-else class="icon" viewBox="0 0 512 512" aria-hidden="true"><path :d="packet.icons[of.icon]" /></svg>
</template>
