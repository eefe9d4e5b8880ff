/** A font cut down at build time to the characters in use, as a data address. */
declare module '*?subset' {
  const url: string;
  export default url;
}
