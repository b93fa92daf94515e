import { generateKeyPairSync, sign, X509Certificate } from 'node:crypto';

const hex = (text: string) => Buffer.from(text, 'hex');

/** One value in DER: its tag, its length and its content. */
function der(tag: number, ...parts: Buffer[]): Buffer {
  const content = Buffer.concat(parts);
  const { length } = content;
  const size = length < 128 ? [length] : length < 256 ? [0x81, length] : [0x82, length >> 8, length & 255];
  return Buffer.concat([Buffer.from([tag, ...size]), content]);
}

const sequence = (...parts: Buffer[]) => der(0x30, ...parts);
const oid = (encoded: string) => der(0x06, hex(encoded));

/** A self-signed certificate for 127.0.0.1 (RFC 5280), made here so that tests need no openssl and store no key. */
export function loopbackCertificate(): { key: string; cert: string } {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const ecdsaWithSha256 = sequence(oid('2a8648ce3d040302'));
  const name = sequence(der(0x31, sequence(oid('550403'), der(0x0c, Buffer.from('Papayoo tests')))));
  const alternativeName = sequence(oid('551d11'), der(0x04, sequence(der(0x87, Buffer.from([127, 0, 0, 1])))));
  const [version3, serial] = [der(0xa0, der(0x02, hex('02'))), der(0x02, hex('01'))];
  const always = sequence(der(0x17, Buffer.from('000101000000Z')), der(0x18, Buffer.from('99991231235959Z')));
  const subjectKey = publicKey.export({ type: 'spki', format: 'der' });
  const signed = sequence(
    version3,
    serial,
    ecdsaWithSha256,
    name,
    always,
    name,
    subjectKey,
    der(0xa3, sequence(alternativeName)),
  );
  const whole = sequence(signed, ecdsaWithSha256, der(0x03, hex('00'), sign('sha256', signed, privateKey)));
  return {
    key: privateKey.export({ type: 'pkcs8', format: 'pem' }).toString(),
    cert: new X509Certificate(whole).toString(),
  };
}
