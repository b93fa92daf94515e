import type { PublicKey } from '@papayoo/keys';
import { Ctx, ObjectType, Query, Resolver } from 'type-graphql';
import type { Context } from '../context';
import { Always } from '../describe';
import { ForVisitors } from '../accounts/visitor-guard';

@ObjectType('SigningKey', {
  description: 'An Ed25519 key that this service signs receipts and games with, or once did.',
})
class SigningKeyType implements PublicKey {
  @Always(() => String, 'How a signature names it: the first 16 hex digits of its SHA-256.') keyId!: string;
  @Always(() => String, 'Its 32 bytes, in hex. Give this to `papayoo verify --key`.') publicKey!: string;
  @Always(() => Boolean, 'Whether this server signs with it now.') current!: boolean;
}

@Resolver()
export class SigningKeyResolver {
  @ForVisitors()
  @Query(() => [SigningKeyType], {
    description: 'The public keys, the current one first. None comes from the database.',
  })
  signingKeys(@Ctx() { services }: Context): readonly PublicKey[] {
    return services.keyring.publicKeys;
  }
}
