import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readJson, SHIPPED_LOCK } from '../../build/setup.js'

test('the lock that ships is the one that is tested', () => {
  const isSame = readFileSync(SHIPPED_LOCK).equals(readFileSync('package-lock.json'))
  expect(isSame, `Copy package-lock.json to ${SHIPPED_LOCK}`).toBe(true)
})

test('the lock is of this package.json, and ties nobody to a registry', () => {
  const { dependencies, devDependencies } = readJson('package.json')
  const { packages } = readJson(SHIPPED_LOCK)
  expect([packages[''].dependencies, packages[''].devDependencies]).toEqual([dependencies, devDependencies])
  expect(Object.keys(packages).filter((path) => 'resolved' in packages[path])).toEqual([])
})
