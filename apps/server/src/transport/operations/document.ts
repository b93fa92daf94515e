import { MaxTokensParserWLexer } from '@escape.tech/graphql-armor-max-tokens';
import { isStorable, overLimit, type Rates, REQUEST_LIMITS, type Sender } from '@papayoo/guard';
import { giveWay } from '@papayoo/store';
import {
  type ArgumentNode,
  type DocumentNode,
  GraphQLError,
  type GraphQLSchema,
  Kind,
  MaxIntrospectionDepthRule,
  NoFragmentCyclesRule,
  type ObjectFieldNode,
  specifiedRules,
  validate,
  type ValidationRule,
  visit,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { BadRequest, withCode } from './errors';
import { type Operation, operationsIn } from './operation';
import { armor, SHAPE_RULES } from './shape';
import { unstorableText } from './variables';

/** A query that has been parsed and found valid. */
export interface ValidDocument {
  readonly operation: (name?: string | null) => Operation;
  /** About what it takes in memory, in tokens of some 400 bytes. */
  readonly weight: number;
}

const CACHED_TOKENS = 50_000;
const MOST_ERRORS = 20;
/** Each step of reading a text that is longer than this can take milliseconds, so moves are answered between them. */
const LONG_TEXT = 2000;

const storableTextRule: ValidationRule = () => ({
  StringValue({ value }) {
    if (!isStorable(value)) throw unstorableText();
  },
});

/** The cost limit takes the place of the rule on the depth of introspection. */
const LATER_RULES = specifiedRules.filter(
  (rule) => rule !== MaxIntrospectionDepthRule && rule !== NoFragmentCyclesRule,
);

function parseText(text: string): { document: DocumentNode; tokens: number } {
  if (text.length > REQUEST_LIMITS.queryLength) throw overLimit('queryLength', text.length);
  if (!isStorable(text)) throw unstorableText();
  try {
    const parser = new MaxTokensParserWLexer(text, armor('queryTokens'));
    return { document: parser.parseDocument(), tokens: parser.tokenCount };
  } catch (error) {
    if (error instanceof RangeError) throw overLimit('depth');
    if (!(error instanceof GraphQLError)) throw error;
    if (/Invalid Unicode escape sequence: "\\u\{?d[89a-f]/i.test(error.message)) throw unstorableText();
    throw new BadRequest([withCode(error, 'GRAPHQL_PARSE_FAILED')]);
  }
}

/** A number that is out of range gets the same code as a literal and as a variable. */
const isOutOfRange = ({ nodes, message }: GraphQLError) => nodes?.[0]?.kind === Kind.INT && message.includes('32-bit');

/** The innermost argument or input field that holds the value at fault. */
function fieldOf(document: DocumentNode, { positions }: GraphQLError): string | null {
  const at = positions?.[0] ?? -1;
  let field: string | null = null;
  const note = ({ name, loc }: ArgumentNode | ObjectFieldNode) => {
    if (loc && loc.start <= at && at < loc.end) field = name.value;
  };
  visit(document, { Argument: note, ObjectField: note });
  return field;
}

function check(schema: GraphQLSchema, document: DocumentNode, rules: readonly ValidationRule[]): void {
  const errors = validate(schema, document, rules, { maxErrors: MOST_ERRORS });
  if (errors.length === 0) return;
  throw new BadRequest(
    errors.map((error) =>
      withCode(error, isOutOfRange(error) ? 'BAD_USER_INPUT' : 'GRAPHQL_VALIDATION_FAILED', fieldOf(document, error)),
    ),
  );
}

/** Parses and validates each text once. */
export function createDocuments(schema: GraphQLSchema, rates: Rates) {
  const cache = new LRUCache<string, ValidDocument>({
    max: 1000,
    maxSize: CACHED_TOKENS,
    maxEntrySize: CACHED_TOKENS / 10,
    sizeCalculation: ({ weight }) => weight,
  });

  return {
    known: (text: string): ValidDocument | undefined => cache.get(text),

    /** Throws a `Refused` or a `BadRequest`. */
    async read(text: string, sender: Sender): Promise<ValidDocument> {
      const pause = () => (text.length > LONG_TEXT ? giveWay() : undefined);
      await pause();
      const { document, tokens } = parseText(text);
      await pause();
      check(schema, document, [NoFragmentCyclesRule]);
      check(schema, document, [...SHAPE_RULES, storableTextRule]);
      // The rest of validation can take time in the square of the length.
      await rates.take('newQueries', sender, Math.ceil((tokens / 100) ** 2));
      await pause();
      const readMeanwhile = cache.get(text);
      if (readMeanwhile) return readMeanwhile;
      check(schema, document, LATER_RULES);
      const comments = text.split('#').length;
      const valid = {
        operation: operationsIn(schema, document),
        weight: tokens + comments + Math.ceil(text.length / 100),
      };
      cache.set(text, valid);
      await pause();
      return valid;
    },
  };
}
