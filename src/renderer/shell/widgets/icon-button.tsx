export { IconButton } from '#widgets/icon-button'
