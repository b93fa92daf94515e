import { BlockList, isIP } from 'node:net';

function rangesOf(family: 'ipv4' | 'ipv6', ranges: string): BlockList {
  const list = new BlockList();
  for (const [network = '', bits] of ranges.split(/\s+/).map((range) => range.split('/'))) {
    list.addSubnet(network, Number(bits), family);
  }
  return list;
}

/** This machine, private networks, link-local and shared addresses, examples, multicast and the reserved rest. */
const SPECIAL_V4 = rangesOf(
  'ipv4',
  `0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24 192.0.2.0/24
   192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 224.0.0.0/3`,
);
const GLOBAL_V6 = rangesOf('ipv6', '2000::/3');
/** Examples, and the tunnels that lead to an IPv4 address of the caller's choice. */
const SPECIAL_V6 = rangesOf('ipv6', '2001::/23 2001:db8::/32 2002::/16 3fff::/20');

/** Whether an IP address is on the open internet. */
export function isPublicAddress(address: string): boolean {
  if (isIP(address) === 4) return !SPECIAL_V4.check(address, 'ipv4');
  return isIP(address) === 6 && GLOBAL_V6.check(address, 'ipv6') && !SPECIAL_V6.check(address, 'ipv6');
}

/** Null if the URL names its host in words. */
export function addressIn({ hostname }: URL): string | null {
  const bare = hostname.replace(/^\[|\]$/g, '');
  return isIP(bare) === 0 ? null : bare;
}

/** Null unless it is an HTTP or HTTPS address with no user name or password. */
export function parseAddress(text: string): URL | null {
  const url = URL.canParse(text) ? new URL(text) : null;
  return url && /^https?:$/.test(url.protocol) && url.username + url.password === '' ? url : null;
}

/** Whether a setting lists its host. An entry with no port stands for every port. */
export function isListed({ protocol, hostname, port }: URL, hosts: readonly string[]): boolean {
  return hosts.includes(hostname) || hosts.includes(`${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`);
}
