/** A control that the mouse can use now, as found by its role. */
export interface Control {
  role: string
  name: string
  /** What the control has in common with others like it, such as all tiles or all the rows' Reverse buttons. */
  kind: string
  /** The control looks as if it leads somewhere: to a menu, a dialog or a screen. */
  opens: boolean
  /** The control is meant to act at each of two quick clicks. */
  repeats?: boolean
  isEmptyField?: boolean
}

export interface Page {
  screen: string
  dialog?: string
  inMenu: boolean
  isReadOnly: boolean
  title: string
  controls: Control[]
}

/** Runs in the page. Lists the controls of the front menu, or else of the front dialog, or else of the whole window. */
export function readPage(): Page {
  const ROLES = {
    '[role=button][aria-pressed]': 'tile',
    'button, summary, [role=button]': 'button',
    '[role=menuitem]': 'menuitem',
    '[role=option]': 'option',
    '[role=row][aria-selected], [role=slider]': 'row',
    '[type=checkbox], [type=radio]': 'checkbox',
    select: 'select',
    '[role=spinbutton]': 'spinbutton',
    'textarea, input:not([type=date], [type=file])': 'textbox',
  }
  const menu = document.querySelector('[role=menu]')
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1)
  const elements = [...(menu ?? dialog ?? document).querySelectorAll<HTMLElement>(Object.keys(ROLES).join())].filter(
    (element) => element.checkVisibility() && !element.matches(':disabled') && !element.closest('[inert]'),
  )
  // What can be selected may also have a context menu, so it is listed a second time for a right click.
  const selectable = elements.filter((element) => element.matches('[role=button][aria-pressed]'))
  Object.assign(window, { exploredElements: [...elements, ...selectable] })
  const controls = [...elements, ...selectable].map((element, index) => {
    const role =
      index < elements.length ? Object.entries(ROLES).find(([selector]) => element.matches(selector))![1] : 'context'
    const label = (element as HTMLInputElement).labels?.[0] ?? element
    const name = (element.ariaLabel || label.textContent.trim() || element.title).replace(/\s+/g, ' ').slice(0, 60)
    // Vue marks each element with the component that styles it. A menu is known by its first entry.
    const component = menu
      ? elements[0].textContent.trim()
      : element.getAttributeNames().find((attribute) => attribute.startsWith('data-v-'))

    return {
      role,
      name,
      kind: [role, component, element.classList[0], element.parentElement?.classList[role === 'context' ? 2 : 0]].join(
        ' ',
      ),
      opens:
        element.matches('nav *, main .primary') ||
        role === 'context' ||
        name.includes('…') ||
        (role === 'button' && element.ariaHasPopup !== null),
      repeats: element.hasAttribute('data-repeats'),
      isEmptyField: element.matches('input, textarea') && (element as HTMLInputElement).value === '',
    }
  })
  return {
    screen: document.querySelector('nav [aria-current]')?.textContent.trim() ?? '',
    dialog: dialog?.querySelector('h2')?.textContent,
    inMenu: menu !== null,
    isReadOnly: document.querySelector('footer:not(dialog *)') === null,
    title: document.title,
    controls,
  }
}

/** Runs in the page. Scrolls to a control that `readPage` listed, and returns its centre unless something covers it. */
export function aimAt(index: number): { x: number; y: number } | undefined {
  const element: HTMLElement = window['exploredElements'][index]
  element.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  const { left, top, width, height } = element.getBoundingClientRect()
  const [x, y] = [left + width / 2, top + height / 2]
  return element.contains(document.elementFromPoint(x, y)) ? { x, y } : undefined
}

/** Runs in the page. Picks an option of a drop-down, whose list is the system's and so cannot be clicked from here. */
export function chooseOption([index, fraction]: number[]): void {
  const select: HTMLSelectElement = window['exploredElements'][index]
  select.focus()
  select.selectedIndex = Math.floor(fraction * select.options.length)
  for (const type of ['input', 'change']) select.dispatchEvent(new Event(type, { bubbles: true }))
}
