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

/** Found by `npm run palette`. Any two differ by 12 or more in CIEDE2000 under each kind of colour blindness. */
export const COLOUR_BLIND_PALETTE: Palette = {
  I: '#5abdd6',
  O: '#fed323',
  T: '#7c43bf',
  S: '#a8ffab',
  Z: '#df003a',
  J: '#6180fd',
  L: '#e5872e',
  W: '#e7ebf9',
  '#': '#6b7280',
};
