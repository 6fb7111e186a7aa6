<script setup lang="ts">
import IconCatchUp from '~icons/lucide/refresh-cw'
import { runCommand } from '../shell/commands'
import { useChangedSheets } from './use-changed-sheets'

const changed = useChangedSheets()
</script>

<template>
  <button class="button plain" @click="runCommand('catchUp')">
    <IconCatchUp />Catch up<span v-if="changed.length > 0" class="badge wash-accent">{{ changed.length }} changed</span>
  </button>
</template>
