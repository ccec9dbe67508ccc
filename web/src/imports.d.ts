declare module "game-icons/*" {
  /** The icon's path data, in a square of 512. */
  const path: string;
  export default path;
}
