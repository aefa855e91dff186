import { productName, version } from '../../package.json'

export const PRODUCT_NAME: string = productName
export const PRODUCT_VERSION: string = version
