// What the bundler makes of files that are not code.

declare module "*.css";

declare module "*.xlsx" {
  const bytes: Uint8Array;
  export default bytes;
}
