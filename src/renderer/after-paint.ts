export const afterPaint = (action: () => unknown): void => void requestAnimationFrame(() => setTimeout(action))
