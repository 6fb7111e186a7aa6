<script setup lang="ts">
import { provide } from 'vue'
import { CLOSE_DIALOG, type OpenDialog } from '../stores/dialogs'

const { dialog } = defineProps<{ dialog: OpenDialog }>()

provide(CLOSE_DIALOG, dialog.close)
</script>

<template>
  <component :is="dialog.component" v-bind="dialog.props" />
</template>
