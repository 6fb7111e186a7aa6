import { createHash } from 'node:crypto'
import { ask } from '../../support/electron'
import { aimAt, chooseOption, readPage, type Control, type Page } from './controls'
import { Curiosity } from './curiosity'
import { applicationMenu, takeTraffic, watchMainProcess, type Traffic } from './main-process'

/** A gesture is not kept waiting longer than this for a search or a print job. */
const LONGEST_WAIT_MS = 300
/** The explorer makes up to this many gestures in a dialog before it tries the dialog's main button. */
const GESTURES_IN_A_DIALOG = 2
/** After this many gestures in a read-only view or another campaign, the explorer goes back to the sample. */
const MOST_GESTURES_AWAY = 3
/** A fresh sample is opened now and then, as exploring uses the old one up. */
const GESTURES_PER_CAMPAIGN = 700

const WORDS = ['stim', '3 stim', 'pistol', '2 trooper', 'Rope', 'weapon', 'Item\tQty\nRope\t2', '<b>“Ü”', '']
const NUMBERS = ['1', '1', '2', '2', '3', '30', '0', '-1', '2.5', '999999999', '']

/** Uses the window by mouse alone, and lists what goes wrong. It knows no screen or dialog by name. */
export class Explorer {
  readonly faults: string[] = []
  readonly screens = new Set<string>()
  readonly dialogs = new Set<string>()
  readonly commands = new Set<string>()
  /** The addresses of the scripts that the page has fetched. */
  readonly files = new Set<string>()
  readonly trail: string[] = []
  changes = 0

  private readonly curiosity = new Curiosity()
  private menu: Control[]
  private now: Page
  /** The page as it last was with no dialog or menu over it. */
  private underneath: Page
  private draws = 0
  private gesturesInDialog = 0
  private hasDialogJustOpened = false
  private gesturesAway = 0
  private sampleOpenedAt = 0
  private homeTitle = ''
  private traffic: Traffic[] = []
  /** The number of calls that have outlasted a wait, which later gestures do not wait for. */
  private longCalls = 0
  private pendingFiles = new Set()

  constructor(
    private readonly stowage,
    private readonly seed: string,
  ) {}

  /** Returns the seed's next number from 0 up to 1. */
  private random = () => createHash('sha256').update(`${this.seed} ${this.draws++}`).digest().readUInt32BE() / 2 ** 32
  private oneOf = (things) => things[Math.floor(this.random() * things.length)]

  async explore(gestures: number): Promise<void> {
    const { app, page, folder } = this.stowage
    await watchMainProcess(app, folder)
    page.on('request', (request) => {
      this.pendingFiles.add(request)
      this.files.add(request.url())
    })
    for (const event of ['requestfinished', 'requestfailed'])
      page.on(event, (request) => this.pendingFiles.delete(request))
    // The second screen is closed again, as it would take the focus.
    app.on('window', async (other) => {
      other.on('pageerror', (error) => this.stowage.errors.push(String(error)))
      await other
        .waitForURL(/[?]table/)
        .then(() => other.waitForLoadState())
        .then(
          () => other.close(),
          () => {},
        )
    })
    this.menu = (await applicationMenu(app)).map((name) => ({ role: 'command', name, kind: 'command', opens: true }))
    this.now = this.underneath = await page.evaluate(readPage)
    this.homeTitle = this.now.title
    while (this.trail.length < gestures) await this.step()
  }

  private async step() {
    const before = this.now
    const control = this.choose()
    const startedAt = Date.now()
    const how = await this.use(control)
    await this.settle()
    this.now = await this.stowage.page.evaluate(readPage)

    this.trail.push(`${how} “${control.name}” in ${before.dialog ?? before.screen}`)
    this.curiosity.note(control, [...before.controls, ...this.underneath.controls], this.now.controls)
    if (!this.now.dialog && !this.now.inMenu) this.underneath = this.now
    this.screens.add(this.now.screen)
    if (this.now.dialog) this.dialogs.add(this.now.dialog)
    this.hasDialogJustOpened = this.now.dialog !== before.dialog
    this.gesturesInDialog = this.hasDialogJustOpened
      ? Math.floor(this.random() * GESTURES_IN_A_DIALOG)
      : this.gesturesInDialog + 1
    this.gesturesAway = this.now.isReadOnly || this.now.title !== this.homeTitle ? this.gesturesAway + 1 : 0
    await this.check(startedAt, control.repeats && how === 'double-clicked' ? 2 : 1)
  }

  private mostPromising(choices: Control[]) {
    const worths = this.curiosity.worthOf(choices).map((worth) => worth * (1 + 0.2 * this.random()))
    const worth = Math.max(...worths)
    return { control: choices[worths.indexOf(worth)], worth }
  }

  private choose(): Control {
    const { controls, dialog, inMenu, isReadOnly } = this.now
    if (inMenu) return this.mostPromising(controls).control
    if (dialog) return this.chooseInDialog(controls)
    const isTimeToReturn = this.gesturesAway > MOST_GESTURES_AWAY
    if (isReadOnly)
      return (isTimeToReturn && controls.find(({ name }) => name.startsWith('Back to'))) || this.oneOf(controls)
    if (isTimeToReturn || this.trail.length > this.sampleOpenedAt + GESTURES_PER_CAMPAIGN) {
      this.sampleOpenedAt = this.trail.length
      return this.menu.find(({ name }) => name === 'openSample')!
    }
    return this.mostPromising([...controls, ...this.menu]).control
  }

  /** Tries a few of a dialog's controls, then its last button or one of its options, and closes it if it still stands. */
  private chooseInDialog([close, ...controls]: Control[]): Control {
    const options = controls.filter(({ role }) => role === 'option')
    const finish = options.length > 0 ? this.oneOf(options) : controls.findLast(({ role }) => role === 'button')
    const others = controls.filter(
      (control) => control !== finish && control.role !== 'option' && control.name !== 'Cancel',
    )
    // Most dialogs do nothing until their first field is filled in.
    const field = others.find(({ role }) => role === 'textbox' || role === 'spinbutton')
    if (this.hasDialogJustOpened && field?.isEmptyField && this.random() < 0.8) return field
    const { control, worth } = this.mostPromising(others)
    if (control && (this.gesturesInDialog < GESTURES_IN_A_DIALOG || (control.opens && worth > 5))) return control
    const wasTried = this.gesturesInDialog > GESTURES_IN_A_DIALOG
    this.gesturesInDialog = Math.max(this.gesturesInDialog, GESTURES_IN_A_DIALOG)
    return finish && !wasTried ? finish : close
  }

  /** Makes one gesture on a control, and returns its name. */
  private async use(control: Control): Promise<string> {
    const { page } = this.stowage
    if (control.role === 'command') {
      this.commands.add(control.name)
      await this.stowage.menu(control.name)
      return 'chose'
    }
    const index = this.now.controls.indexOf(control)
    if (control.role === 'select') {
      await page.evaluate(chooseOption, [index, this.random()])
      return 'chose in'
    }
    const point = await page.evaluate(aimAt, index)
    if (!point) {
      // A click on the window's corner dismisses the pop-over that lies over the control.
      await page.mouse.click(1, 1)
      return 'could not reach'
    }
    await page.mouse.click(point.x, point.y, { button: control.role === 'context' ? 'right' : 'left' })
    if (control.role === 'context') return 'right-clicked'
    if (control.role === 'textbox' || control.role === 'spinbutton') return this.paste(control)
    if (this.random() < 0.5) return 'clicked'
    // Most second clicks wait for the first to do its work, as that is when they land on something else.
    if (this.random() < 0.7) await this.settle()
    await page.mouse.down({ clickCount: 2 })
    await page.mouse.up({ clickCount: 2 })
    return 'double-clicked'
  }

  /** Stands in for Select All and Paste, which would use the computer's clipboard. The field is left afterwards. */
  private async paste({ role }: Control) {
    const text = this.oneOf(role === 'spinbutton' ? NUMBERS : WORDS)
    await this.stowage.page.evaluate((text) => {
      const field = document.activeElement as HTMLInputElement
      field.select?.()
      document.execCommand('insertText', false, text)
      field.blur()
    }, text)
    return `pasted ${JSON.stringify(text)} into`
  }

  /** Waits until a frame has been drawn with no call begun or ended, and nothing quick is on its way. */
  private async settle() {
    const deadline = Date.now() + LONGEST_WAIT_MS
    for (;;) {
      await this.stowage.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))))
      const traffic = await takeTraffic(this.stowage.app)
      this.traffic.push(traffic)
      const isBusy = traffic.pending > this.longCalls || this.pendingFiles.size > 0
      if (traffic.events > 0 ? Date.now() < deadline + LONGEST_WAIT_MS : isBusy && Date.now() < deadline) continue
      this.longCalls = traffic.pending
      return
    }
  }

  private async check(startedAt: number, allowed: number) {
    const traffic = this.traffic.splice(0)
    const said = traffic.flatMap((part) => part.said)
    const faults = [
      ...this.stowage.errors.splice(0),
      ...traffic.flatMap((part) => part.refusals).filter((refusal) => refusal.includes('Something went wrong')),
    ]
    if (said.length > 0) {
      const { value: log = [] } = await ask(this.stowage.page, 'changeLog', { limit: 5 })
      const logged = log.filter(({ at }) => at >= startedAt).map(({ sentence }) => sentence)
      // A long task that an earlier gesture began may have logged its change during this one.
      const late = said.filter(({ askedAt }) => askedAt < startedAt).length
      if (logged.length - late > allowed)
        faults.push(`One gesture logged ${logged.length} changes: ${logged.join(' ')}`)
      this.changes += logged.length
    }
    for (const fault of faults)
      this.faults.push(`${fault}\n  at gesture ${this.trail.length}: ${this.trail.slice(-4).join('; ')}`)
  }
}
