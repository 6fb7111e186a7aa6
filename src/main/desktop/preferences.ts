import { app } from 'electron'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { replaceFile } from '../files/replace'

const schema = z.object({
  /** Campaign files, the latest first. */
  recent: z.array(z.string()).default([]),
  theme: z.enum(['system', 'light', 'dark']).default('system'),
  paper: z.enum(['A4', 'Letter']).optional(),
  window: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int(), maximized: z.boolean() }).optional(),
})

type Values = z.output<typeof schema>

/** What belongs to this computer and not to a campaign. Losing it costs little, so trouble with it stops nothing. */
export class Preferences {
  private readonly path = join(app.getPath('userData'), 'preferences.json')
  values: Readonly<Values>

  constructor() {
    try {
      this.values = schema.parse(JSON.parse(readFileSync(this.path, 'utf8')))
    } catch {
      this.values = schema.parse({})
    }
  }

  set(patch: Partial<Values>): void {
    this.values = { ...this.values, ...patch }
    try {
      mkdirSync(app.getPath('userData'), { recursive: true })
      writeFileSync(`${this.path}.partial`, JSON.stringify(this.values, null, 2))
      replaceFile(`${this.path}.partial`, this.path)
    } catch (error) {
      console.error('The preferences could not be saved:', error)
    }
  }
}
