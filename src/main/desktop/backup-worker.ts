import { Archive } from '../backups/archive'
import { serve } from './workers'

export const steps = serve({ backUp: (folder: string) => new Archive(folder).backUpMirror() })
