// The baseline: Phaser as published, on the renderer that the game chooses without a graphics card, drawing nothing.
import Phaser from 'phaser';

class Empty extends Phaser.Scene {
  create(): void {
    let presses = 0;
    // A key changes the background's colour, and a link starts the scene again.
    window.onkeydown = () => this.cameras.main.setBackgroundColor(++presses);
    window.onhashchange = () => this.scene.restart();
    Object.assign(window, { oraksil: { state: () => ({ scene: 'Empty', dialog: null, listening: true }) } });
  }
}

new Phaser.Game({
  type: Phaser.CANVAS,
  scale: { width: innerWidth * devicePixelRatio, height: innerHeight * devicePixelRatio, zoom: 1 / devicePixelRatio },
  banner: false,
  audio: { noAudio: true },
  scene: Empty,
});
