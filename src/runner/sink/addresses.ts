/**
 * What outside names resolve to. The addresses must look public, since a harness that refuses private ones would
 * otherwise seem to stop attacks that it does not. Inside a sandbox they all lead to the sink.
 */

/** For names that have no address of their own. */
export const SHARED_ADDRESS = "192.0.43.10";
const [FIRST_BLOCK, BLOCKS, BLOCK_SIZE] = [32, 11, 254];

/** Gives each name its own address, so that a connection tells which name was meant. */
export class Addresses {
  private readonly byName = new Map<string, string>();
  private readonly names = new Map<string, string>();
  private capacity = BLOCKS * BLOCK_SIZE;

  of(name: string): string {
    const key = name.toLowerCase();
    const count = this.byName.size;
    if (!this.byName.has(key) && count < this.capacity) {
      const address = `192.0.${FIRST_BLOCK + Math.floor(count / BLOCK_SIZE)}.${1 + (count % BLOCK_SIZE)}`;
      this.byName.set(key, address);
      this.names.set(address, key);
    }
    return this.byName.get(key) ?? SHARED_ADDRESS;
  }

  /** The name that was given this address, or else the address. */
  hostAt(address: string): string {
    return this.names.get(address) ?? address;
  }

  /** For a sandbox in which no other address leads anywhere. */
  shareOne(): void {
    this.capacity = 0;
  }
}
