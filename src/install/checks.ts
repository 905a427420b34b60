export * from '../core/base/checks.js'
