import type { Box, Layout } from './layout.ts';

/** A real `<input>` over the canvas, because only that lets an input method compose Hangul. */
export class TextField {
  readonly element = document.createElement('input');

  constructor(parent: HTMLElement, label: string, text: string) {
    Object.assign(this.element, {
      value: text,
      ariaLabel: label,
      autocomplete: 'off',
      spellcheck: false,
      enterKeyHint: 'done',
    });
    parent.append(this.element);
  }

  get text(): string {
    return this.element.value;
  }

  set text(text: string) {
    this.element.value = text;
  }

  place(layout: Layout, box: Box): void {
    const lengths = { left: box.x, top: box.y, width: box.width, height: box.height, 'font-size': box.height / 2 };
    for (const [name, length] of Object.entries(lengths))
      this.element.style.setProperty(name, `${layout.pagePixels(length)}px`);
  }

  remove(): void {
    this.element.remove();
  }
}
