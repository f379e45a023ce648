const ZERO = 48;

/** Gathers ASCII text as bytes, which for millions of short pieces is far quicker than joining and encoding them. */
export class Ascii {
  private bytes = new Uint8Array(1 << 16);
  private length = 0;

  mark(mark: Uint8Array): void {
    const bytes = this.room(mark.length);
    const from = this.length;
    for (let at = 0; at < mark.length; at++) bytes[from + at] = mark[at] as number;
    this.length += mark.length;
  }

  text(text: string): void {
    const bytes = this.room(text.length);
    for (let at = 0; at < text.length; at++) bytes[this.length++] = text.charCodeAt(at);
  }

  number(number: number): void {
    if (number !== (number | 0) || number < 0) return this.text(String(number));
    let digits = 1;
    for (let rest = number; rest >= 10; rest = (rest / 10) | 0) digits++;
    const bytes = this.room(digits);
    for (let at = this.length + digits - 1, rest = number; at >= this.length; at--, rest = (rest / 10) | 0)
      bytes[at] = ZERO + (rest % 10);
    this.length += digits;
  }

  /** All that was gathered since it was last taken. */
  take(): Uint8Array {
    const taken = this.bytes.slice(0, this.length);
    this.length = 0;
    return taken;
  }

  private room(more: number): Uint8Array {
    if (this.length + more > this.bytes.length) {
      const larger = new Uint8Array(2 * (this.length + more));
      larger.set(this.bytes);
      this.bytes = larger;
    }
    return this.bytes;
  }
}
