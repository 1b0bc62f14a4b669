// Stands in for Node's global in the page.
export { Buffer } from "buffer";
