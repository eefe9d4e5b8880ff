/** Moves the cursor to each square in turn, and confirms there. */
export async function steerTo(arcade, device, ...squares) {
  for (const square of squares) {
    const { cursor, flipped } = (await arcade.state()).game;
    const [right, up] = [0, 1].map((at) => (square.charCodeAt(at) - cursor.charCodeAt(at)) * (flipped ? -1 : 1));
    const across = Array(Math.abs(right)).fill(right > 0 ? 'right' : 'left');
    await device.tap(...across, ...Array(Math.abs(up)).fill(up > 0 ? 'up' : 'down'), 'confirm');
  }
}
