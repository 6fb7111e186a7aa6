/** What the application menu and the shortcuts can ask of the window. `keys` are Electron accelerators. */
export const COMMANDS = {
  newCampaign: { label: 'New Campaign…', keys: 'CmdOrCtrl+N' },
  openCampaign: { label: 'Open…', keys: 'CmdOrCtrl+O' },
  openSample: { label: 'New Sample Campaign' },
  saveCopy: { label: 'Save a Copy…', keys: 'CmdOrCtrl+Shift+S' },
  backups: { label: 'Backups…' },
  importGear: { label: 'Import Gear or Characters…', keys: 'CmdOrCtrl+I' },
  exportJson: { label: 'Export Campaign JSON…' },
  exportInventory: { label: 'Export Inventory (GM’s Copy)…' },
  exportCatalogue: { label: 'Export Catalogue…' },
  print: { label: 'Print…', keys: 'CmdOrCtrl+P' },
  undo: { label: 'Undo', keys: 'CmdOrCtrl+Z' },
  redo: { label: 'Redo', keys: 'CmdOrCtrl+Shift+Z' },
  find: { label: 'Find or Add Gear…', keys: 'CmdOrCtrl+K' },
  party: { label: 'Party', keys: 'CmdOrCtrl+1' },
  vehicles: { label: 'Vehicles', keys: 'CmdOrCtrl+2' },
  checkpoints: { label: 'Checkpoints', keys: 'CmdOrCtrl+3' },
  timeline: { label: 'Timeline', keys: 'CmdOrCtrl+4' },
  catalogue: { label: 'Catalogue', keys: 'CmdOrCtrl+5' },
  sheets: { label: 'Sheets', keys: 'CmdOrCtrl+6' },
  playerView: { label: 'Player View', keys: 'CmdOrCtrl+Shift+P' },
  newCharacter: { label: 'New Character…', keys: 'CmdOrCtrl+Shift+N' },
  newVehicle: { label: 'New Vehicle…' },
  newStash: { label: 'New Stash…' },
  lift: { label: 'Lift Something…', keys: 'CmdOrCtrl+L' },
  balance: { label: 'Balance the Load…', keys: 'CmdOrCtrl+B' },
  loadouts: { label: 'Loadouts…' },
  money: { label: 'Money…' },
  nextSession: { label: 'Start the Next Game Session…' },
  draft: { label: 'Try Things in a Draft' },
  settings: { label: 'Campaign Settings…', keys: 'CmdOrCtrl+,' },
  keys: { label: 'Keyboard Shortcuts', keys: 'F1' },
  about: { label: 'About Stowage' },
} as const satisfies Record<string, { label: string; keys?: string }>

export type CommandName = keyof typeof COMMANDS

export const NEEDS_NO_CAMPAIGN: CommandName[] = ['newCampaign', 'openCampaign', 'openSample', 'keys', 'about']
