// The cryptography of online play, for connect4.ui.browser.network. It is loaded only when needed.
// WebCrypto derives and encrypts. It lacks the signatures that Nostr uses, which noble provides.
import { etc, schnorr } from "@noble/secp256k1";

const { subtle } = crypto;
const IV_BYTES = 12;
const CURVE = { name: "ECDH", namedCurve: "P-256" };

const utf8 = (text) => new TextEncoder().encode(text);
const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

/** Returns the cipher's settings. They bind the event's other fields, so none can be changed. */
function cipherFor({ kind, created_at, tags }, iv) {
  return { name: "AES-GCM", iv, additionalData: utf8(JSON.stringify([kind, created_at, tags])) };
}

/** Returns the public key that a secret gives, and functions to seal and open events with it. */
export async function keysOf(secret) {
  const material = await subtle.importKey("raw", secret, "HKDF", false, [
    "deriveBits",
    "deriveKey",
  ]);
  const hkdf = (info) => ({
    name: "HKDF",
    hash: "SHA-256",
    salt: utf8("connect4"),
    info: utf8(info),
  });
  const aes = { name: "AES-GCM", length: 256 };
  const key = await subtle.deriveKey(hkdf("encrypt"), material, aes, false, ["encrypt", "decrypt"]);
  const seed = new Uint8Array(await subtle.deriveBits(hkdf("sign"), material, 384));
  const { secretKey, publicKey } = schnorr.keygen(seed);
  const pubkey = etc.bytesToHex(publicKey);

  /** Takes and returns an event as JSON. Its id and signature are those of NIP-01. */
  async function seal(json, data) {
    const { kind, created_at, tags } = JSON.parse(json);
    const iv = crypto.getRandomValues(new Uint8Array(IV_BYTES));
    const sealed = await subtle.encrypt(cipherFor({ kind, created_at, tags }, iv), key, data);
    const content = toBase64(etc.concatBytes(iv, new Uint8Array(sealed)));
    const signed = utf8(JSON.stringify([0, pubkey, created_at, kind, tags, content]));
    const hash = new Uint8Array(await subtle.digest("SHA-256", signed));
    const [id, sig] = [hash, await schnorr.signAsync(hash, secretKey)].map(etc.bytesToHex);
    return JSON.stringify({ id, pubkey, created_at, kind, tags, content, sig });
  }

  /** Returns an event's data, and fails if it is forged. That makes its signature needless here. */
  async function open(json) {
    const event = JSON.parse(json);
    const bytes = fromBase64(event.content);
    if (toBase64(bytes) !== event.content) throw new Error("a repeat, spelt in another way");
    const cipher = cipherFor(event, bytes.slice(0, IV_BYTES));
    return subtle.decrypt(cipher, key, bytes.slice(IV_BYTES));
  }

  return { author: pubkey, seal, open };
}

/** Returns a new public key, and a function from another's to the secret that both then have. */
export async function keyPair() {
  const { publicKey, privateKey } = await subtle.generateKey(CURVE, false, ["deriveBits"]);

  async function agree(text) {
    const theirs = await subtle.importKey("raw", fromBase64(text), CURVE, false, []);
    return subtle.deriveBits({ name: "ECDH", public: theirs }, privateKey, 256);
  }

  return { public: toBase64(new Uint8Array(await subtle.exportKey("raw", publicKey))), agree };
}
