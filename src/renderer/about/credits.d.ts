/** This module is made by build/credits.js. */
declare module 'virtual:credits' {
  const credits: {
    licence: string
    libraries: { name: string; version: string; licence: string; text: string }[]
  }
  export default credits
}
