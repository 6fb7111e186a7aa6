<script setup lang="ts">
import { DIFFICULTY_NAMES } from '@shared/dice'
import { stackName } from '@shared/words'
import { computed, ref } from 'vue'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import NumberField from '../components/NumberField.vue'
import PickList from '../components/PickList.vue'
import { useQuery } from '../use-query'

/** `most` is the size of the stack, where there is only one. */
const { ids, most } = defineProps<{ ids: string[]; most?: number }>()

const text = ref('')
const quantity = ref(most)
const { data: stacks } = useQuery('crateStacks', () => null)
const options = computed(() =>
  (stacks.value ?? [])
    .filter(({ id, name }) => !ids.includes(id) && name.toLowerCase().includes(text.value.toLowerCase()))
    .slice(0, 50)
    .map((stack) => ({ ...stack, key: stack.id })),
)
</script>

<template>
  <AppDialog v-slot="{ attempt, close }" title="Hide it among cargo" :width="640">
    <div v-if="(most ?? 1) > 1" class="fields">
      <NumberField v-model="quantity" :label="`How many of ${most}`" name="quantity" :min="1" :max="most" />
    </div>
    <PickList
      v-slot="{ option }"
      v-model="text"
      label="Among which stack"
      :options
      @pick="
        (option) =>
          option && attempt((force) => call('hideAmong', { ids, stackId: option.id, quantity }, { force }).then(close))
      "
    >
      <span class="grow"
        >{{ stackName(option.name, option.quantity) }} <span class="quiet small">{{ option.where }}</span></span
      >
      <span class="quiet small">{{ DIFFICULTY_NAMES[option.difficulty] }} to find · holds {{ option.room }}</span>
    </PickList>
    <p class="hint">
      {{
        stacks?.length === 0
          ? 'No hold has a stack of two or more to hide it in.'
          : 'It goes inside one of the stack. The more there are, the harder it is to find.'
      }}
    </p>
  </AppDialog>
</template>
