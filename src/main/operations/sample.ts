import { sampleBeginning } from '../content/sample'
import { campaignFrom } from '../formats/campaign-json'
import type { Store } from '../store/store'
import { storeOf } from './whole-campaign'

export const sampleCampaign = (): Store => storeOf(campaignFrom(sampleBeginning()))
