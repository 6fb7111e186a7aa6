import { useEventListener } from '@vueuse/core'
import { act, refuse } from '../actions'
import { useView } from '../stores/view'

/** This many pixels are enough for a portrait on a television or on an item card. */
const LONGEST_SIDE = 320
const MOST_BYTES = 40 * 1024 * 1024

async function scaledDown(file: File): Promise<string> {
  const image = await createImageBitmap(file)
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height))
  const [width = 1, height = 1] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)))
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  const context = Object.assign(canvas.getContext('2d') as CanvasRenderingContext2D, { imageSmoothingQuality: 'high' })
  context.drawImage(image, 0, 0, width, height)
  image.close()
  return canvas.toDataURL('image/webp', 0.85)
}

export async function givePicture(file: File, id: string, isEntry = false, then?: () => void): Promise<void> {
  if (file.size > MOST_BYTES) return refuse(`${file.name} is too large: a picture may be at most 40 MB.`)
  const picture = await scaledDown(file).catch(() =>
    refuse(`${file.name} cannot be read as a PNG, JPEG, WebP, GIF or AVIF image.`),
  )
  if (picture) await act('setLooks', { id, isEntry, picture }, then)
}

/** An image dropped on a tile or a portrait becomes its picture. It never reaches the importer. */
export function listenForPictures(): void {
  const view = useView()

  function onDrag(event: DragEvent) {
    const files = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === 'file')
    if (files.length !== 1 || !files[0]?.type.startsWith('image/')) return
    event.stopPropagation()
    event.preventDefault()
    const { pictureOf, isEntry } = (event.target as Element).closest<HTMLElement>('[data-picture-of]')?.dataset ?? {}
    const file = event.type === 'drop' && files[0].getAsFile()
    if (!file || view.readOnly) return
    if (pictureOf) void givePicture(file, pictureOf, isEntry === 'true')
    else refuse('Drop a picture on a portrait or a tile.')
  }

  useEventListener(window, ['dragover', 'drop'], onDrag, { capture: true })
}
