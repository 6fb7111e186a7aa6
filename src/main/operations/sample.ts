import type { Store } from '../store/store'
import { emptyCampaign, storeOf } from './whole-campaign'

export const sampleCampaign = (): Store => storeOf(emptyCampaign('The Salt Road'))
