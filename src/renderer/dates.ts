export const formatTime = (at: number): string =>
  new Date(at).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })

/** `day` is YYYY-MM-DD. */
export const formatDay = (day: string): string =>
  new Date(`${day}T12:00`).toLocaleDateString('en-GB', { dateStyle: 'medium' })
