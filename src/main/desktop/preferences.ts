import { app, type Rectangle } from 'electron'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { replaceFile } from '../files/replace'

interface Values {
  /** Campaign files, the latest first. */
  recent: string[]
  theme: 'system' | 'light' | 'dark'
  paper?: 'A4' | 'Letter'
  window?: Rectangle & { maximized: boolean }
}

/** Keeps what is sound. Loading a schema library for these four values would hold up the window by about 10 ms. */
function soundValues({ recent, theme, paper, window }: Partial<Values>): Values {
  // These are passed on as the window's options, so no other key may come with them.
  const { x, y, width, height, maximized } = window ?? {}
  const isSound = [x, y, width, height].every(Number.isInteger) && typeof maximized === 'boolean'
  return {
    recent: Array.isArray(recent) ? recent.filter((path) => typeof path === 'string') : [],
    theme: theme === 'light' || theme === 'dark' ? theme : 'system',
    paper: paper === 'A4' || paper === 'Letter' ? paper : undefined,
    window: isSound ? ({ x, y, width, height, maximized } as Values['window']) : undefined,
  }
}

/** What belongs to this computer and not to a campaign. Losing it costs little, so trouble with it stops nothing. */
export class Preferences {
  private readonly path = join(app.getPath('userData'), 'preferences.json')
  values: Readonly<Values>

  constructor() {
    try {
      this.values = soundValues(JSON.parse(readFileSync(this.path, 'utf8')) as Partial<Values>)
    } catch {
      this.values = soundValues({})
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
