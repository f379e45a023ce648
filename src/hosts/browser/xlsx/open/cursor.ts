const [ZERO, CAPITAL_A] = [48, 65];
const [MINUS, POINT] = [Uint8Array.of(45), Uint8Array.of(46)];
const FIGURE = /^-?[\d.]+(?:[eE][-+]?\d+)?$/;
/** So many digits are exact as a whole number, and one division by a power of ten then rounds as `Number` does. */
const MOST_DIGITS = 15;

const decoder = new TextDecoder();

/** Reads the markup of a long sheet from its bytes, which spares a copy of it as text. */
export class Cursor {
  at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  /** Passes over a mark, if that comes next. */
  skip(mark: Uint8Array): boolean {
    const { bytes, at } = this;
    for (let place = 0; place < mark.length; place++) if (bytes[at + place] !== mark[place]) return false;
    this.at += mark.length;
    return true;
  }

  /** Passes on to the end of the next such mark, if there is one. */
  seek(mark: Uint8Array): boolean {
    while (!this.skip(mark)) {
      this.at = this.bytes.indexOf(mark[0] as number, this.at + 1);
      if (this.at < 0) return false;
    }
    return true;
  }

  /** What stands before the next such character, which it passes too. */
  upTo(character: string): string {
    const [from, found] = [this.at, this.bytes.indexOf(character.charCodeAt(0), this.at)];
    const end = found < 0 ? this.bytes.length : found;
    this.at = end + 1;
    return decoder.decode(this.bytes.subarray(from, end));
  }

  /** NaN where no digit comes next. */
  whole(): number {
    return this.run(ZERO, 10, 0);
  }

  /** A column's letters, as its number from 1. */
  letters(): number {
    return this.run(CAPITAL_A, 26, 1) || 0;
  }

  /** The number that stands before the next tag, or NaN. */
  number(): number {
    const from = this.at;
    const sign = this.skip(MINUS) ? -1 : 1;
    const whole = this.whole();
    const point = this.at + 1;
    const fraction = this.skip(POINT) ? this.whole() : 0;
    let scale = 1;
    for (let place = point; place < this.at; place++) scale *= 10;
    const isShort = this.at - from <= MOST_DIGITS && !Number.isNaN(whole + fraction);
    if (isShort && this.bytes[this.at] === "<".charCodeAt(0)) return (sign * (whole * scale + fraction)) / scale;
    this.at = from;
    const text = this.upTo("<");
    this.at--;
    return FIGURE.test(text) ? Number(text) : NaN;
  }

  private run(first: number, base: number, least: number): number {
    const { bytes, at: from } = this;
    let value = 0;
    let at = from;
    for (let digit; at < bytes.length && (digit = (bytes[at] as number) - first) >= 0 && digit < base; at++)
      value = value * base + digit + least;
    this.at = at;
    return at > from ? value : NaN;
  }
}
