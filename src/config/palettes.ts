/** A colour for each kind of block: the seven pieces, the weight, and grey rows. */
export type Palette = Readonly<Record<'I' | 'O' | 'T' | 'S' | 'Z' | 'J' | 'L' | 'W' | '#', string>>;

export const STANDARD_PALETTE: Palette = {
  I: '#35d0f0',
  O: '#ffd23f',
  T: '#b46bff',
  S: '#4cd964',
  Z: '#ff4d5e',
  J: '#4a7dff',
  L: '#ff9a3c',
  W: '#c9d1e8',
  '#': '#6b7280',
};
