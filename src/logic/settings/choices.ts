import type { RecordStore } from '../storage/record-store.ts';
import { type Choice, type OptionsSchema, type OptionTexts, offered, spell, withDefaults } from './options.ts';
import { CHOICES } from './settings.ts';

type Options = Record<string, unknown>;

/** A game's options as one player last chose them from the menu. */
export class Choices {
  /** `fixed` has those that Settings holds. `nextRival` is for a game that has rivals. */
  constructor(
    private readonly records: RecordStore,
    private readonly id: string,
    private readonly schema: OptionsSchema<Options>,
    private readonly fixed: OptionTexts,
    private readonly nextRival?: number,
  ) {}

  get options(): Options {
    const texts = { ...this.texts, ...this.fixed };
    const options = withDefaults(this.schema, texts);
    for (const key of Object.keys(this.schema)) {
      const choice = this.choice(key);
      if (choice.suggested && spell(choice, options[key]) !== texts[choice.name ?? key])
        options[key] = choice.suggested(options);
    }
    return options;
  }

  /** The spellings of the values that can be chosen, if need be by changing another option too. */
  values(key: string): string[] {
    return this.choice(key).values.flatMap(([text]) => (this.textsWith(key, text) ? text : []));
  }

  /** Those that go with the other options as they are, numbers in order. */
  offered(key: string): string[] {
    return offered(this.choice(key), this.options)
      .map(([text]) => text)
      .sort((a, b) => Number(a) - Number(b));
  }

  chosen(key: string): string {
    return spell(this.choice(key), this.options[key]) ?? '';
  }

  /** The last value chosen that is not in the option's list. */
  custom(key: string): string | undefined {
    const text = this.texts[`custom-${key}`];
    return text !== undefined && this.choice(key).read(text) !== undefined ? text : undefined;
  }

  choose(key: string, text: string): void {
    const { nextRival } = this;
    this.records.put(CHOICES, this.id, {
      ...(this.textsWith(key, text) ?? this.texts),
      ...(!this.choice(key).values.some(([each]) => each === text) && { [`custom-${key}`]: text }),
      ...(nextRival && { nextRival: String(nextRival) }),
    });
  }

  /** A level that was chosen gives way to the next rival, once that is another. */
  private get texts(): OptionTexts {
    const { nextRival: whenChosen, ...stored } = this.records.get(CHOICES, this.id) ?? {};
    if (this.nextRival === undefined) return stored;
    const next = String(this.nextRival);
    const { opponent = next } = stored;
    return { ...stored, opponent: Number(opponent) && (whenChosen ?? next) !== next ? next : opponent };
  }

  private textsWith(key: string, text: string): OptionTexts | undefined {
    const option = this.choice(key);
    const wanted = { ...this.texts, [option.name ?? key]: text };
    const others = Object.keys(this.schema).filter((other) => other !== key && 'values' in this.choice(other));
    const gives = (texts: OptionTexts): boolean => spell(option, withDefaults(this.schema, texts)[key]) === text;
    if (gives(wanted)) return wanted;
    const ways = others.flatMap((other) =>
      this.choice(other).values.map(([each]) => ({ ...wanted, [this.choice(other).name ?? other]: each })),
    );
    return ways.find(gives);
  }

  private choice(key: string): Choice<unknown> {
    return this.schema[key] as Choice<unknown>;
  }
}
