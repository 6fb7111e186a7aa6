<script setup lang="ts">
import AppDialog from '../components/AppDialog.vue'
import TemplateList from './TemplateList.vue'
</script>

<template>
  <AppDialog v-slot="{ close }" title="New checkpoint" :width="900"><TemplateList @picked="close" /></AppDialog>
</template>
