import { FULL, NEURONS, STAGES, type Weights } from '../../src/logic/chess/engine/network.ts';
import type { Random } from '../../src/logic/shared/random.ts';
import { Layer } from './layer.ts';
import { chanceOf, FIELD, SURE } from './samples.ts';

const OUTPUT_ROW = 2 * NEURONS + 1;
/** An output weight of 1, in hundredths of a pawn. */
const OUTPUT_UNIT = 300;

export function randomWeights(random: Random): Weights {
  const row = (length: number, most: number): number[] => Array.from({ length }, () => most * (2 * random.next() - 1));
  const own = row(NEURONS, 40);
  const output = [...own, ...own.map((weight) => -weight), 0];
  return {
    inputs: Array.from({ length: 12 * 64 }, () => row(NEURONS, 10)),
    biases: new Array(NEURONS).fill(FULL / 4),
    outputs: new Array(STAGES).fill(output),
  };
}

/** The engine's network in fractions, with the way back from an error to the weights that caused it. */
export class Model {
  private readonly inputs: Layer;
  private readonly biases: Layer;
  private readonly outputs: Layer;
  /** Of the last sample: each side's neurons, and where its rows of inputs begin. */
  private readonly levels = new Float32Array(2 * NEURONS);
  private readonly rows = new Int32Array(2 * 32);

  constructor({ inputs, biases, outputs }: Weights) {
    const scaled = (rows: Weights['inputs'], unit: number): number[][] =>
      rows.map((row) => row.map((weight) => weight / unit));
    const [piece, pieceAndRank] = [(post: number): number => post >> 6, (post: number): number => post >> 3];
    const pieceAndFile = (post: number): number => 8 * piece(post) + (post & 7);
    this.inputs = new Layer(scaled(inputs, FULL), NEURONS, [piece, pieceAndRank, pieceAndFile]);
    this.biases = new Layer(scaled([biases], FULL), NEURONS, []);
    this.outputs = new Layer(scaled(outputs, OUTPUT_UNIT), OUTPUT_ROW, [() => 0]);
  }

  get weights(): Weights {
    const [biases = []] = this.biases.rounded(FULL);
    return { inputs: this.inputs.rounded(FULL), biases, outputs: this.outputs.rounded(OUTPUT_UNIT) };
  }

  score(samples: Int16Array, at: number): number {
    const { levels, rows } = this;
    const outputs = this.outputs.weights;
    const pieces = samples[at + FIELD.pieces] as number;
    for (let piece = 0; piece < pieces; piece++) {
      const post = samples[at + FIELD.posts + piece] as number;
      rows[piece] = post * NEURONS;
      rows[32 + piece] = (post ^ (samples[at + FIELD.otherView] as number)) * NEURONS;
    }
    this.addUp(0, pieces);
    this.addUp(1, pieces);
    const row = (samples[at + FIELD.stage] as number) * OUTPUT_ROW;
    let opinion = outputs[row + 2 * NEURONS] as number;
    for (let neuron = 0; neuron < 2 * NEURONS; neuron++) {
      const sum = levels[neuron] as number;
      // Held between 0 and 1 without a branch.
      const level = (Math.abs(sum) - Math.abs(sum - 1) + 1) / 2;
      levels[neuron] = level;
      opinion += level * level * (outputs[row + neuron] as number);
    }
    return (samples[at + FIELD.material] as number) + OUTPUT_UNIT * opinion;
  }

  /** By how much it overrates the chance of the side to move. */
  miss(samples: Int16Array, at: number): number {
    return chanceOf(this.score(samples, at)) - (samples[at + FIELD.target] as number) / SURE;
  }

  /** Adds one sample's slopes. */
  study(samples: Int16Array, at: number): void {
    const { levels, rows, outputs } = this;
    const { slopes } = this.inputs;
    const miss = this.miss(samples, at);
    const pieces = samples[at + FIELD.pieces] as number;
    const row = (samples[at + FIELD.stage] as number) * OUTPUT_ROW;
    (outputs.slopes[row + 2 * NEURONS] as number) += miss;
    for (let neuron = 0; neuron < 2 * NEURONS; neuron++) {
      const level = levels[neuron] as number;
      if (level < 0.01) continue;
      (outputs.slopes[row + neuron] as number) += miss * level * level;
      if (level > 0.999) continue;
      const slope = 2 * miss * level * (outputs.weights[row + neuron] as number);
      const column = neuron % NEURONS;
      const first = neuron < NEURONS ? 0 : 32;
      (this.biases.slopes[column] as number) += slope;
      for (let piece = first; piece < first + pieces; piece++)
        (slopes[(rows[piece] as number) + column] as number) += slope;
    }
  }

  step(rate: number): void {
    for (const layer of [this.inputs, this.biases, this.outputs]) layer.step(rate);
  }

  /** Four neurons at a time, which keeps their sums in the processor's registers. */
  private addUp(side: number, pieces: number): void {
    const { levels, rows } = this;
    const { weights } = this.inputs;
    const biases = this.biases.weights;
    for (let neuron = 0; neuron < NEURONS; neuron += 4) {
      let first = biases[neuron] as number;
      let second = biases[neuron + 1] as number;
      let third = biases[neuron + 2] as number;
      let fourth = biases[neuron + 3] as number;
      for (let piece = 32 * side; piece < 32 * side + pieces; piece++) {
        const at = ((rows[piece] as number) + neuron) & 0xfffffff;
        first += weights[at] as number;
        second += weights[at + 1] as number;
        third += weights[at + 2] as number;
        fourth += weights[at + 3] as number;
      }
      const at = side * NEURONS + neuron;
      levels[at] = first;
      levels[at + 1] = second;
      levels[at + 2] = third;
      levels[at + 3] = fourth;
    }
  }
}
