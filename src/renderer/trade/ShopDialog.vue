<script setup lang="ts">
import { shopDefaults } from '@shared/blanks'
import type { Recipe } from '@shared/model'
import { reactive, ref } from 'vue'
import { call, type Output } from '../api'
import AppDialog from '../components/AppDialog.vue'
import CheckField from '../components/CheckField.vue'
import TextField from '../components/TextField.vue'
import ShopFields from '../editors/ShopFields.vue'
import { useBoard } from '../stores/board'
import RecipeFields from './RecipeFields.vue'

/** Makes a new shop or, given `existing`, rolls new stock for that shop. */
const { choices, prep, existing } = defineProps<{
  choices: Output<'rollingChoices'>
  prep?: string
  existing?: { id: string; name: string; recipe?: Recipe }
}>()

const { presets, source, seed } = choices
const chosen = ref<(typeof presets)[number] | undefined>()
const name = ref('')
const shop = reactive(shopDefaults())
const recipe = reactive<Recipe>({ kinds: [], rarity: 5, legality: 'legal', size: 20, source, seed })
const clear = ref(true)

function take(preset?: (typeof presets)[number]) {
  chosen.value = preset
  Object.assign(shop, preset?.shop)
  Object.assign(recipe, preset && { ...preset.recipe, kinds: [...preset.recipe.kinds] })
}

take(presets[0])
Object.assign(recipe, existing?.recipe, { seed })

async function submit() {
  if (existing) return call('restockShop', { id: existing.id, recipe, clear: clear.value })
  const id = await call('createShop', {
    name: name.value || (chosen.value?.name ?? 'Shop'),
    shop: { ...shop, recipe: chosen.value && recipe },
    prep,
  })
  useBoard().show(id)
}
</script>

<template>
  <AppDialog
    :title="existing ? `New stock for ${existing.name}` : 'New shop'"
    :submit
    :submit-label="chosen ? 'Roll the stock' : 'Add'"
    :width="820"
  >
    <div class="sides">
      <div class="stack grow">
        <TextField v-if="!existing" v-model="name" label="Name" name="name" :placeholder="chosen?.name ?? 'Shop'" />
        <ShopFields v-if="!existing" :model-value="shop" />
        <RecipeFields v-if="chosen" :model-value="recipe" />
        <CheckField v-if="existing" v-model="clear" label="Clear the shelves first" />
      </div>
      <fieldset class="presets">
        <legend class="unseen">What sort of shop</legend>
        <label v-for="preset in existing ? presets : [...presets, undefined]" :key="preset?.name ?? ''" class="row">
          <input type="radio" name="preset" :checked="preset?.name === chosen?.name" @change="take(preset)" />
          <span
            ><strong>{{ preset?.name ?? 'Empty shelves' }}</strong
            ><span class="hint">{{ preset?.about ?? 'Stock it by hand, from the catalogue.' }}</span></span
          >
        </label>
      </fieldset>
    </div>
  </AppDialog>
</template>

<style scoped>
.sides {
  display: flex;
  flex-direction: row-reverse;
  gap: 20px;
}

.presets {
  flex: 0 0 280px;
}

.presets label {
  padding: 4px 6px;
  border-radius: 6px;
}

.presets label:has(:checked) {
  background: var(--accent-wash);
}

.presets .hint {
  display: block;
}
</style>
